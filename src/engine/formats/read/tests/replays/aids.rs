//! RAWVF's options that change the rules.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::rawvf::text;
use crate::analysis::Replay;
use crate::formats::probe::probe;
use crate::formats::read;
use crate::formats::read::tests::sample::*;
use crate::rules::{Cell, Game, Status};

fn play(option: &str, steps: &[SampleEvent]) -> Replay {
    read(text(&format!("{option}\n"), steps).as_bytes(), None, "").unwrap()
}

fn game(option: &str, steps: &[SampleEvent]) -> Game {
    Game::from_record(&play(option, steps).record)
}

/// Makes whole clicks, 100 ms apart, each from the event of the press, the column and the row.
fn clicks(clicks: &[(u8, i16, i16)]) -> Vec<SampleEvent> {
    let click = |(n, &(down, x, y)): (u32, &(u8, i16, i16))| {
        [down, down + 1].map(|kind| (kind, n * 100, x * 16 + 8, y * 16 + 8))
    };
    (0..).zip(clicks).flat_map(click).collect()
}

#[test]
fn super_click_chords_with_the_left_button() {
    let steps = chorded_by(&[LC, LR]);
    won(text("SuperClick: On\n", &steps).as_bytes());
    assert_eq!(figures(&play("SuperClick: Off", &steps)).3, [3, 1, 0]);
}

#[test]
fn a_destructive_opening_spreads_through_a_flag() {
    let steps = clicks(&[(RC, 1, 0), (LC, 0, 0)]);
    assert_eq!(game("", &steps).flagged(), [Cell::new(1, 0)]);
    assert_eq!(game("DestructiveOpenings: On", &steps).view(), game("", &WIN[..2]).view());
}

#[test]
fn mines_are_flagged_for_the_player() {
    // The 1 at 2,0 then has one closed neighbour, and the 1 at 0,1 has two.
    let opened = clicks(&[(LC, 0, 0), (LC, 3, 1)]);
    let flagged =
        |option, x, y| game(option, &[opened.clone(), clicks(&[(RC, x, y)])].concat()).flagged();
    assert_eq!(flagged("SuperFlag: On", 2, 0), [Cell::new(3, 0)]);
    assert_eq!([flagged("SuperFlag: On", 0, 1), flagged("", 2, 0)], [[]; 2]);
    assert_eq!(game("Autoflag: On", &opened[..2]).flagged(), []);
    assert_eq!(game("Autoflag: On", &opened).flagged(), [Cell::new(3, 0)]);
    assert_eq!(game("Lawnmower: On", &opened[..2]).flagged(), MINES.map(Cell::from));
}

#[test]
fn the_left_button_clicks_on_its_way_down_and_when_dragged() {
    let drag =
        [(LC, 0, 8, 8), (MV, 100, 8, 40), (MV, 150, 9, 41), (MV, 200, 56, 40), (LR, 300, 56, 40)];
    assert_eq!(figures(&play("", &drag)), (false, 0, 1, [1, 0, 0]));
    assert_eq!(figures(&play("ElmarTechnique: On", &drag)), (false, 300, 2, [2, 0, 0]));
    assert_eq!(figures(&play("NonoMouse: On", &drag)), (true, 200, 3, [3, 0, 0]));
}

#[test]
fn only_the_last_life_ends_the_game() {
    let steps = clicks(&[(LC, 0, 0), (LC, 3, 0), (LC, 1, 2), (LC, 0, 2), (LC, 3, 2)]);
    let end = |option| (game(option, &steps).status(), play(option, &steps).time_ms);
    let ends = ["Lives: 1", "Lives: 2", "Lives: 3"].map(end);
    assert_eq!(ends, [(Status::Lost, 100), (Status::Lost, 200), (Status::Won, 400)]);
    // A chord by a wrong flag still opens its safe cells.
    let chord = game("Lives: 2", &clicks(&[(LC, 0, 0), (RC, 0, 2), (MC, 1, 1)]));
    assert!(chord.status() == Status::Playing && chord.square(Cell::new(2, 2)).is_open());
}

const OPTIONS: [&str; 9] = [
    "Marks: On\n",
    "SuperClick: On\n",
    "DestructiveOpenings: On\n",
    "SuperFlag: On\n",
    "Autoflag: On\n",
    "Lawnmower: On\n",
    "ElmarTechnique: On\n",
    "NonoMouse: On\n",
    "Lives: 2\n",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_options_give_a_sound_game(
        options in prop::sample::subsequence(&OPTIONS, 0..=9),
        events in prop::collection::vec((1..=8_u8, -4..68_i16, -4..52_i16), 0..60),
    ) {
        let steps: Vec<SampleEvent> =
            (0..).zip(events).map(|(n, (kind, x, y))| (kind, n * 10, x, y)).collect();
        let file = text(&options.concat(), &steps);
        read(file.as_bytes(), None, "").unwrap();
        probe(file.as_bytes(), "rawvf");
    }
}
