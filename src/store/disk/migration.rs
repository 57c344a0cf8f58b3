//! The steps by which each kind of record goes from one version to the next. A step never changes
//! once it is released, and a kind's version rises by gaining one.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub type Step = fn(&mut Map<String, Value>) -> Option<()>;

pub const RESULT: &[Step] = &[name_the_origin];
pub const GAME: &[Step] = &[give_the_record_an_origin];
pub const DRILLS: &[Step] = &[join_the_lessons, finish_the_lessons_passed];
pub const LISTED: &[Step] = &[mark_as_outdated];
/// An older index is not read but made again, so its steps only count its versions.
pub const INDEX: &[Step] = &[|_| None, |_| None, |_| None];

pub fn read<T: DeserializeOwned>(json: &[u8], steps: &[Step]) -> Option<T> {
    if steps.is_empty() {
        return serde_json::from_slice(json).ok();
    }
    let mut fields = serde_json::from_slice(json).ok()?;
    steps.iter().try_for_each(|step| step(&mut fields))?;
    serde_json::from_value(Value::Object(fields)).ok()
}

fn name_the_origin(fields: &mut Map<String, Value>) -> Option<()> {
    let origin = if fields.get("practice")?.as_bool()? { "unknown" } else { "fresh" };
    fields.insert("origin".into(), origin.into());
    Some(())
}

fn give_the_record_an_origin(game: &mut Map<String, Value>) -> Option<()> {
    let record = game.get_mut("record")?.as_object_mut()?;
    name_the_origin(record)?;
    record.remove("practice");
    record.insert("given".into(), 0.into());
    Some(())
}

/// Version 1 lacks the name, which is read from the game's own file.
fn mark_as_outdated(listed: &mut Map<String, Value>) -> Option<()> {
    listed.insert("is_outdated".into(), true.into());
    Some(())
}

/// Version 1 had a lesson for each of twelve positions, and no rating.
fn join_the_lessons(deck: &mut Map<String, Value>) -> Option<()> {
    let progress = deck.get_mut("progress")?.as_object_mut()?;
    let joined = [
        ("1-1-hole", "1-1"),
        ("reduced-1-1", "reduction"),
        ("reduced-1-2-1", "reduction"),
        ("count-safe", "count"),
        ("count-mines", "count"),
    ];
    for (old, new) in joined {
        let Some(mut own) = progress.remove(old) else { continue };
        for field in ["tries", "misses"] {
            let other = progress.get(new).and_then(|it| it[field].as_u64()).unwrap_or(0);
            *own.get_mut(field)? =
                own[field].as_u64()?.saturating_add(other).min(u32::MAX.into()).into();
        }
        progress.insert(new.into(), own);
    }
    deck.insert("missed".into(), Value::Array(Vec::new()));
    deck.extend(["rated", "best_rush"].map(|field| (field.into(), 0.into())));
    Some(())
}

/// One right answer used to pass a lesson of the first release, and the course went on from its
/// `place`. The path goes on from the first lesson that has fewer than four.
fn finish_the_lessons_passed(deck: &mut Map<String, Value>) -> Option<()> {
    let course = "full satisfied 1-1 1-2 1-2-1 1-2-2-1 reduction pair chain count guess";
    let places = "full satisfied one_one one_two one_two_one one_two_two_one reduction pair chain count guess";
    let place = deck.get("place").and_then(Value::as_str);
    let passed = places.split(' ').take_while(|&it| Some(it) != place).count();
    let progress = deck.get_mut("progress")?.as_object_mut()?;
    for lesson in course.split(' ').take(passed) {
        let Some(card) = progress.get_mut(lesson) else { continue };
        let misses = card["misses"].as_u64()?;
        if (1..4).contains(&card["tries"].as_u64()?.saturating_sub(misses)) {
            card["tries"] = misses.saturating_add(4).min(u32::MAX.into()).into();
        }
    }
    Some(())
}

#[test]
fn a_lesson_that_was_passed_with_one_answer_stays_passed() {
    use engine::analysis::{Deck, Lesson};
    use serde_json::json;
    let card = |tries, misses| json!({"tries": tries, "misses": misses, "streak": 0, "due": 0});
    let progress = json!({"full": card(3, 2), "satisfied": card(1, 1), "1-1": card(1, 0)});
    for (place, solved) in [(json!(null), [4, 0, 4]), (json!("one_one"), [4, 0, 1])] {
        let old =
            json!({"answered": 5, "progress": progress, "own": [], "searched": [], "place": place});
        let deck: Deck = read(old.to_string().as_bytes(), DRILLS).unwrap();
        let lessons = [Lesson::Full, Lesson::Satisfied, Lesson::OneOne];
        assert_eq!(lessons.map(|it| it.solved(&deck)), solved);
    }
}

#[test]
fn the_lessons_of_version_1_add_up() {
    use engine::analysis::{Deck, Theme};
    let card = |tries, misses| serde_json::json!({"tries": tries, "misses": misses, "streak": 0, "due": 0});
    let progress = serde_json::json!({"full": card(1, 0), "1-1": card(2, 1), "1-1-hole": card(3, 1), "count-safe": card(1, 0)});
    let old = serde_json::json!({"answered": 7, "progress": progress, "own": [], "searched": []});
    let deck: Deck = read(old.to_string().as_bytes(), &DRILLS[..1]).unwrap();
    assert_eq!([Theme::Full, Theme::OneOne, Theme::Count].map(|it| deck.solved(it)), [1, 3, 1]);
    assert_eq!((deck.solved(Theme::Satisfied), deck.rating()), (0, 800));
}

#[test]
fn version_1_gains_an_origin_and_what_is_not_version_1_is_refused() {
    use serde_json::json;
    let step = |value: Value, steps| read::<Value>(value.to_string().as_bytes(), steps);
    for (practice, origin) in [(false, "fresh"), (true, "unknown")] {
        let old = json!({"practice": practice});
        assert_eq!(
            step(old.clone(), RESULT),
            Some(json!({"practice": practice, "origin": origin}))
        );
        let new = json!({"record": {"origin": origin, "given": 0}});
        assert_eq!(step(json!({"record": old}), GAME), Some(new));
    }
    assert_eq!((step(json!([]), RESULT), step(json!({"record": {}}), GAME)), (None, None));
}
