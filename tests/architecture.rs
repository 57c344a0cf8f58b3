//! The layers of `docs/architecture.md`, checked against the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;
use syn::{ImplItem, Item, Type, UseTree};

type Name = Vec<String>;

struct Module {
    /// Without its tests.
    text: String,
    items: Vec<Item>,
}

fn read(folder: &Path, name: &[String], all: &mut BTreeMap<Name, Module>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own =
            if stem == "mod" || stem == "lib" { name.into() } else { [name, &[stem]].concat() };
        let skipped = ["tests", "main", "corpus", "build", "Cargo"];
        if own.last().is_some_and(|last| skipped.contains(&last.as_str())) {
        } else if path.is_dir() {
            read(&path, &own, all);
        } else {
            let text = fs::read_to_string(path).unwrap();
            let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            all.insert(own, Module { items: syn::parse_file(&text).unwrap().items, text });
        }
    }
}

fn modules() -> BTreeMap<Name, Module> {
    let mut all = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut all);
    all
}

fn paths(tree: &UseTree, before: &[String]) -> Vec<Name> {
    let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => paths(&path.tree, &with(&path.ident)),
        UseTree::Name(name) => vec![with(&name.ident)],
        UseTree::Rename(name) => vec![with(&name.ident)],
        UseTree::Glob(_) => vec![before.into()],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| paths(tree, before)).collect(),
    }
}

fn imports(module: &Module) -> impl Iterator<Item = Name> {
    module.items.iter().flat_map(|item| match item {
        Item::Use(import) => paths(&import.tree, &[]),
        _ => Vec::new(),
    })
}

/// The module that defines what `path` names in `from`, through any re-exports.
fn home(all: &BTreeMap<Name, Module>, from: &Name, path: &[String]) -> Name {
    let Some((first, rest)) = path.split_first() else { return from.clone() };
    let child = [from, &path[..1]].concat();
    let next = match first.as_str() {
        "crate" if from.first().is_some_and(|root| root == "engine") => from[..1].into(),
        "crate" => Vec::new(),
        "engine" => path[..1].into(),
        "self" => from.clone(),
        "super" => from[..from.len() - 1].into(),
        _ if all.contains_key(&child) => child,
        _ => {
            let import = imports(&all[from]).find(|it| it.last() == Some(first) && it[0] != *first);
            return import.map_or(from.clone(), |import| home(all, from, &import));
        }
    };
    home(all, &next, rest)
}

/// Who uses whom, at the level where their paths part. A module and its children are one.
fn uses() -> BTreeSet<(Name, Name)> {
    let (all, mut found) = (modules(), BTreeSet::new());
    let inline = Regex::new(r"\b(?:crate|super|engine)(?:::\w+)+").unwrap();
    for (from, module) in &all {
        let code = module.text.lines().filter(|line| !line.trim_start().starts_with("use "));
        let written = code.flat_map(|line| inline.find_iter(line));
        let written = written.map(|path| path.as_str().split("::").map(String::from).collect());
        for to in imports(module).chain(written).map(|path| home(&all, from, &path)) {
            let fork = from.iter().zip(&to).position(|(a, b)| a != b);
            found.extend(fork.map(|at| (from[..=at].into(), to[..=at].into())));
        }
    }
    found
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut left = uses();
    assert!(left.len() > 200);
    loop {
        let (users, used): (BTreeSet<Name>, BTreeSet<Name>) = left.iter().cloned().unzip();
        let before = left.len();
        left.retain(|(from, to)| used.contains(from) && users.contains(to));
        if left.len() == before {
            break;
        }
    }
    let left: Vec<_> = left.iter().map(|(a, b)| a.join("::") + " > " + &b.join("::")).collect();
    assert!(left.is_empty(), "{left:#?}");
}

fn layer(module: &str) -> u8 {
    match module {
        "rules" => 0,
        "solver" | "generate" | "analysis" | "formats" | "phrases" | "engine" => 1,
        "art" | "animation" | "rect" => 2,
        "store" | "audio" | "dates" | "results" | "sample_proofs" => 3,
        "app" => 4,
        "gui" | "cli" => 5,
        _ => panic!("{module} is in no layer"),
    }
}

#[test]
fn a_layer_uses_only_earlier_ones_and_the_front_ends_not_each_other() {
    for (from, to) in uses() {
        let top = usize::from(from[0] == "engine" && from.len() > 1);
        if from.len() == top + 1 {
            assert!(layer(&to[top]) <= layer(&from[top]).min(4), "{from:?} uses {to:?}");
        }
    }
}

/// The text without the arguments of the calls that run them on a job's thread.
fn outside_jobs(text: &str) -> String {
    let starts_a_job =
        Regex::new(r"(turn\.start(_or_recover)?|backups\.run|storage\.visit| open| export)\(")
            .unwrap();
    let Some(call) = starts_a_job.find(text) else { return text.into() };
    let mut depth = 1;
    let length = text[call.end()..].find(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        depth == 0
    });
    text[..call.start()].to_owned() + &outside_jobs(&text[call.end() + length.unwrap()..])
}

#[test]
fn below_the_front_ends_only_the_runner_its_jobs_and_the_outside_world_act() {
    let acts = r"thread::|mpsc|::now\(|\.elapsed\(|SystemTime|rand::r(andom|ng)\(|\bfs::|\bFile::|\b(store|dates)::[a-z]";
    let acts = Regex::new(acts).unwrap();
    for (name, module) in modules().iter().filter(|(name, _)| !name.is_empty()) {
        let may_act = matches!(layer(&name[0]), 3 | 5) || name.contains(&"runner".into());
        let text = if name[0] == "app" { outside_jobs(&module.text) } else { module.text.clone() };
        assert!(may_act || !acts.is_match(&text), "{name:?}: {:?}", acts.find(&text));
        assert!(name[0] == "gui" || !module.text.contains("slint::"), "{name:?}");
    }
}

#[test]
fn no_type_has_more_than_45_methods() {
    let (all, mut counts) = (modules(), BTreeMap::<_, usize>::new());
    for (name, item) in all.iter().flat_map(|(name, it)| it.items.iter().map(move |it| (name, it)))
    {
        if let Item::Impl(block) = item
            && let Type::Path(of) = &*block.self_ty
        {
            let of = [of.path.segments[0].ident.to_string()];
            let methods = block.items.iter().filter(|item| matches!(item, ImplItem::Fn(_)));
            *counts.entry((home(&all, name, &of), of)).or_default() += methods.count();
        }
    }
    assert!(counts.values().any(|&count| count > 20));
    counts.retain(|_, count| *count > 45);
    assert!(counts.is_empty(), "{counts:?}");
}
