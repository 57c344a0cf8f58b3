use std::collections::BTreeSet;

use markup::{MenuId, Switches};
use slint::Model;

use super::menus::Entry;
use super::*;
use crate::gui::wording::Wording;
use crate::gui::wording::tests::without_display;

fn names(wording: &Wording) -> Vec<String> {
    menus::commands(wording).into_iter().map(|(command, _)| command.name()).collect()
}

#[test]
fn four_menus_hold_about_45_entries_with_submenus_one_deep() {
    let bar = menus::entries(MenuId::Bar, &without_display());
    let rows: Vec<&Entry> = bar.iter().flat_map(|title| &title.children).collect();
    let below: Vec<&Entry> = rows.iter().flat_map(|row| &row.children).collect();
    assert!(below.iter().all(|row| row.children.is_empty()));
    let is_entry = |row: &&&Entry| row.command.is_some() || !row.children.is_empty();
    assert_eq!((bar.len(), rows.iter().chain(&below).filter(is_entry).count()), (4, 48));
}

#[test]
fn every_command_of_an_earlier_release_is_listed_once_under_its_stored_name() {
    let earlier = [
        (
            "do",
            "NewGame Retry TakeBack Pause Save Exit CopyCode CopyLink Hint StepBack Analyse Overlay \
             Solver Undo ZoomIn ZoomOut ZoomReset FullScreen OpenCell Flag Chord Left Right Up Down \
             LeftEdge RightEdge TopEdge BottomEdge",
        ),
        (
            "show",
            "About Analysis Backup Code Custom Daily Drills Help Import Keys Open Players Scores \
             Statistics Viewer",
        ),
        (
            "toggle",
            "marks opening click_chords wheel_flags win_by_flags hold_to_flag chord_flags \
             reduce_numbers dim_numbers auto_flags no_flags keep_pointer pace win_dialog verdict \
             panel animation mute tick",
        ),
        ("board", "9x9/10 16x16/40 30x16/99 8x8/10 14x14/35 20x20/70 10x10/12 10x10/24 10x10/36"),
        ("no-guess", "off any single pair chain count"),
        ("guesses", "classic forgiving strict"),
        ("volume", "25 50 75 100"),
        ("skin", "classic blue dark high-contrast modern"),
        ("language", "system en es ru zh_CN"),
    ];
    let names = names(&without_display());
    assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len());
    for (kind, values) in earlier {
        for name in values.split(' ').map(|value| format!("{kind} {value}")) {
            assert!(names.contains(&name), "{name}");
        }
    }
}

#[test]
fn the_markup_offers_every_switch_and_names_no_other() {
    let wording = without_display();
    for row in wording.global::<Switches>().invoke_all().iter() {
        assert!(Switch::named(&row.option).is_some(), "{}", row.option);
    }
    let names = names(&wording);
    for option in json!(Settings::default()).as_object().unwrap().keys() {
        let is_offered = Switch::named(option).is_some_and(|it| it != Switch::WarnedOfHelp);
        assert_eq!(names.contains(&format!("toggle {option}")), is_offered, "{option}");
    }
}

#[test]
fn every_option_and_board_that_the_markup_names_exists() {
    let markup = [
        include_str!("../../../ui/menus.slint"),
        include_str!("../../../ui/settings/pages.slint"),
        include_str!("../../../ui/windows/help.slint"),
    ]
    .concat();
    let named = |call| markup.split(call).skip(1).map(|rest| rest.split(')').next().unwrap());
    let options = named("Do.toggle(").map(|name| Order {
        kind: OrderKind::Option,
        option: name.trim_matches('"').into(),
        ..Order::default()
    });
    let boards = named("Do.board(").map(|numbers| {
        let [width, height, mines] = serde_json::from_str(&format!("[{numbers}]")).unwrap();
        Order { kind: OrderKind::Board, width, height, mines, ..Order::default() }
    });
    let orders: Vec<_> = options.chain(boards).collect();
    assert!(orders.len() > 20);
    for order in &orders {
        assert!(Command::of(order).is_some(), "{order:?}");
    }
}

#[test]
fn a_key_is_shown_in_the_players_language_and_stored_in_english() {
    let wording = without_display();
    slint::select_bundled_translation("es").unwrap();
    for (stored, shown) in [("Space", "Espacio"), ("Ctrl+Page Up", "Ctrl+Re Pág"), ("Ñ", "Ñ")] {
        let key = Shortcut::named(stored).unwrap();
        assert_eq!([key.to_string(), key.shown(&wording)], [stored, shown]);
    }
}

#[test]
fn a_mac_shows_cmd_where_ctrl_is_stored() {
    let wording = without_display();
    crate::gui::desktop::keyboard::pretend_mac(true);
    let key = Shortcut::named("Ctrl+S").unwrap();
    assert_eq!([key.to_string(), key.shown(&wording)], ["Ctrl+S", "Cmd+S"]);
}

#[test]
fn evil_is_named_only_where_it_needs_no_guess() {
    use engine::analysis::Category;
    use engine::rules::Deal;
    let wording = without_display();
    slint::select_bundled_translation("en").unwrap();
    let ordinary = Category::classic(Board::EVIL);
    let evil = Category { deal: Deal::NoGuess, ..ordinary };
    let strict = Category { guesses: Guesses::Strict, ..evil };
    let names = [ordinary, evil, strict].map(|it| wording.category(Some(it)));
    assert_eq!(names, ["30×20, 130 mines", "Evil", "Evil, strict"]);
}
