//! The mouse events of a file survive its conversion, and our figures are those of ms_toollib.

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, Event, EvfVideo, GameBoardState, MvfVideo, RmvVideo};

use super::{peer, text};
use crate::analysis::{Metrics, Replay};
use crate::formats::{read, write};
use crate::rules::{Button, ButtonChange, Dice};

type Video = BaseVideo<Vec<Vec<i32>>>;

const HEADER: &str = "Width: 4\nHeight: 3\nMines: 2\nBoard:\n*000\n0000\n000*\nEvents:\n";
const START: &str = "0.000 lc 2 2 (20 21)\n0.000 lr 2 2 (20 21)\n0.000 start\n";

fn played(events: &str) -> Replay {
    read(format!("{HEADER}{events}").as_bytes(), None, "").unwrap()
}

fn exported_events(replay: &Replay) -> String {
    text(replay).split_once("Events:\n").unwrap().1.into()
}

#[test]
fn overlapping_buttons_and_clicks_outside_are_written_as_they_came() {
    let events = format!(
        "{START}0.000 mv 2 2 (19 20)\n0.010 rc 1 1 (9 9)\n0.011 mv 2 1 (17 15)\n\
        0.020 lc (-20 5)\n0.030 rr 1 1 (3 3)\n0.040 rc 1 1 (3 3)\n0.050 lr 1 1 (3 3)\n\
        0.060 rr 1 1 (3 3)\n0.070 mc 2 2 (20 20)\n0.080 mr 2 2 (21 20)\nwon\n"
    );
    let replay = played(&events);
    assert_eq!(exported_events(&replay), events);
    peer::check(&replay, true, "overlapping");
}

#[test]
fn buttons_that_would_play_another_game_give_way_to_rebuilt_clicks() {
    let replay = played(&format!(
        "{START}0.010 rc 1 1 (9 9)\n0.020 rr 1 1 (9 9)\n0.030 sc (20 20)\n0.040 lr (20 20)\n"
    ));
    let chord = "0.030 lc 2 2 (20 20)\n0.030 rc 2 2 (20 20)\n0.040 lr 2 2 (20 20)\n";
    assert!(exported_events(&replay).contains(chord), "{}", exported_events(&replay));
    peer::check(&replay, true, "a chord with Shift");
}

#[test]
fn any_run_of_buttons_reads_back_as_the_same_game() {
    let names = ["lc", "lr", "rc", "rr", "mc", "mr"];
    for seed in 0..2000 {
        let (mut dice, mut events, mut held) = (Dice::seeded(seed, 0), String::new(), [false; 3]);
        for step in 0..40 {
            let button = [0, 0, 1, 1, 2][dice.below(5)];
            let name = names[2 * button + usize::from(held[button])];
            held[button] = !held[button];
            let (x, y) = (dice.below(80) as i32 - 8, dice.below(60) as i32 - 6);
            events += &format!("{step}.5 {name} ({x} {y})\n");
        }
        // ms_toollib counts half a chord as a right click until the chord is finished.
        if held[0] {
            events += "40.5 lr (-1 -1)\n";
        }
        let replay = played(&events);
        if replay.time_ms == 0 {
            continue;
        }
        // It also counts a right button that is idly down when the middle one ends the game.
        let last = replay.track.samples.last().unwrap().change;
        peer::check(&replay, last != Some(ButtonChange::Up(Button::Middle)), &events);
        for extension in ["evf", "rawvf"] {
            let back = read(&write(&replay, extension).unwrap(), None, "").unwrap();
            let later = |replay: &Replay| {
                let changes = replay.track.samples.iter().filter(|it| it.ms > 0);
                let changes = changes.filter_map(|it| Some((it.ms, it.change?)));
                let is_middle = |change| {
                    matches!(
                        change,
                        ButtonChange::Down(Button::Middle) | ButtonChange::Up(Button::Middle)
                    )
                };
                changes.filter(|&(_, change)| !is_middle(change)).collect::<Vec<_>>()
            };
            assert_eq!(later(&back), later(&replay), "{events}");
            assert_eq!(Metrics::of(&back).clicks, Metrics::of(&replay).clicks, "{events}");
        }
    }
}

/// The real files that ms_toollib can read, which leaves out RAWVF and MVF other than 0.97.
fn real_files() -> Vec<(String, Replay, Video)> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(crate::corpus::path("replays")).unwrap() {
        let path = entry.unwrap().path();
        let (name, bytes) = (path.display().to_string(), std::fs::read(&path).unwrap());
        if let Some(video) = video(bytes.clone(), name.rsplit('.').next().unwrap()) {
            files.push((name, read(&bytes, None, "").unwrap(), video));
        }
    }
    assert_eq!(files.len(), 14);
    files
}

fn video(bytes: Vec<u8>, extension: &str) -> Option<Video> {
    macro_rules! parsed {
        ($format:ident) => {{
            let mut video = $format::new(bytes, "");
            video.parse().unwrap();
            video.data
        }};
    }
    let mut video = match extension {
        "avf" => parsed!(AvfVideo),
        "evf" => parsed!(EvfVideo),
        "mvf" => parsed!(MvfVideo),
        "rmv" => parsed!(RmvVideo),
        _ => return None,
    };
    video.board.first()?;
    video.analyse();
    video.game_board_state = GameBoardState::Display;
    let events = &video.video_action_state_recorder;
    video.current_event_id =
        events.iter().rposition(|it| matches!(it.event, Some(Event::Mouse(_))))?;
    Some(video)
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_files_have_the_metrics_that_ms_toollib_gives_them() {
    for (name, replay, mut peer) in real_files() {
        // The time of MVF 0.97 differs on purpose, and has its own test.
        let ours = Metrics { time_ms: peer.get_rtime_ms().unwrap(), ..Metrics::of(&replay) };
        peer.current_time = peer.get_rtime().unwrap();
        let (clicks, board) = (ours.clicks, &peer.static_params);
        let counts = [
            ("3BV", ours.bbbv, board.bbbv),
            ("solved 3BV", ours.bbbv_solved, peer.get_bbbv_solved().unwrap()),
            ("openings", ours.openings, board.op),
            ("islands", ours.islands, board.isl),
            ("ZiNi", ours.zini, board.zini),
            ("human ZiNi", ours.hzini, board.hzini),
            ("left", clicks.left, peer.get_left()),
            ("right", clicks.right, peer.get_right()),
            ("double", clicks.double, peer.get_double()),
            ("effective", clicks.effective, peer.get_ce().unwrap()),
        ];
        for (metric, ours, theirs) in counts {
            assert_eq!(ours as usize, theirs, "{metric} of {name}");
        }
        let rates = [
            ("3BV/s", ours.bbbv_per_second(), peer.get_bbbv_s()),
            ("estimated time", ours.estimated_time(), peer.get_etime()),
            ("efficiency", ours.efficiency(), peer.get_ioe()),
            ("correctness", ours.correctness(), peer.get_corr()),
            ("throughput", ours.throughput(), peer.get_thrp()),
            ("RQP", ours.rqp(), peer.get_rqp()),
            ("QG", ours.qg(), peer.get_qg()),
            ("STNB", ours.stnb().or(Some(0.0)), peer.get_stnb()),
            ("path", ours.path, Ok(peer.get_path())),
        ];
        for (metric, ours, theirs) in rates {
            let (ours, theirs) = (ours.unwrap(), theirs.unwrap());
            assert!((ours - theirs).abs() < 1e-6, "{metric} of {name}: {ours}, not {theirs}");
        }
        assert_eq!(ours.is_nf(), peer.is_completed && peer.nf, "{name}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs SUREFOOT_CORPUS")]
fn real_files_keep_their_buttons_and_their_path_when_converted() {
    let buttons = |video: &Video| {
        let events = &video.video_action_state_recorder;
        let start = events.iter().position(|it| it.useful_level >= 2).unwrap();
        let end = events.iter().rposition(|it| it.useful_level >= 2).unwrap();
        let mouse = events[start..=end].iter().filter_map(|it| match &it.event {
            Some(Event::Mouse(event)) if event.mouse != "mv" => {
                Some((it.mouse_state, event.x, event.y))
            }
            _ => None,
        });
        mouse.collect::<Vec<_>>()
    };
    for (name, replay, original) in real_files() {
        let copy = video(write(&replay, "evf").unwrap(), "evf").unwrap();
        assert!(buttons(&copy) == buttons(&original), "{name}");
        assert!((copy.get_path() - original.get_path()).abs() < 1e-6, "{name}");
    }
}
