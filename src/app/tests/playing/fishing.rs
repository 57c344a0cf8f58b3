//! What a player who fishes for openings is told of those guesses.

use engine::analysis::{Finding, LossCause, LossReport, Verdict};

use super::*;
use crate::store::PlayStyle;

/// Each safe cell of the top row touches a mine, and only the bottom rows hold an opening.
const CROWDED: &str =
    ".*.*.*.*.*.*.*../................/*.*.*.*.*.*.*.*./................/................";

/// Loses with a guess after so many safe clicks, none of which finds an opening.
fn fish(style: PlayStyle, clicks: u8) -> App {
    let mut app = App::on(CROWDED);
    app.send(ToLibrary::SetStyle(style));
    for click in 0..clicks {
        app.left(2 * click, 0);
    }
    app.left(14, 2);
    app.think();
    assert_eq!(app.game().status(), Status::Lost);
    app
}

fn is_fishing(finding: &Finding) -> bool {
    matches!(finding, Finding::Fishing { .. })
}

#[test]
fn under_speed_neither_the_verdict_nor_the_review_blames_a_guess_before_the_opening() {
    for (style, clicks) in [(PlayStyle::Speed, 1), (PlayStyle::Speed, 7), (PlayStyle::Classic, 7)] {
        let (mut app, is_excused) = (fish(style, clicks), style == PlayStyle::Speed);
        app.send(ToCoach::Hint);
        let Some(Advice::Verdict(loss, _)) = app.parts().picture().advice() else { panic!() };
        assert_eq!(is_fishing(&loss.finding), is_excused);
        if is_excused {
            assert_eq!((loss.lesson(), app.parts().picture().marks()), (None, vec![]));
        }

        app.send(ToViewer::WatchLast);
        app.think();
        let moments = &app.playback().review.as_ref().unwrap().moments;
        assert!(!moments.is_empty());
        assert!(moments.iter().all(|moment| is_fishing(&moment.finding) == is_excused));
    }
}

#[test]
fn where_i_lose_follows_the_option_and_the_history_keeps_the_plain_verdict() {
    let mut app = fish(PlayStyle::Speed, 7);
    let game = app.parts().library.history()[0];
    assert!(matches!(game.verdict, Some(Verdict::NeedlessGuess | Verdict::PoorGuess)));
    app.send(ToDigests::Want(vec![game.id]));
    let look = |app: &mut App| {
        app.think();
        let digests = &app.parts().digests;
        let report = LossReport::of(&[(&game, digests.digest(game.id).unwrap())]);
        ((report.avoidable, report.cause(LossCause::Opening).games.len()), digests.revision())
    };
    let (excused, revision) = look(&mut app);
    app.send(ToLibrary::SetStyle(PlayStyle::Classic));
    let (blamed, next_revision) = look(&mut app);
    assert_eq!((excused, blamed), ((0, 1), (1, 0)));
    assert_ne!(revision, next_revision);
}

#[test]
fn a_mistake_is_still_called_one() {
    let mut app = App::lose_by_mistake();
    app.send(ToLibrary::SetStyle(PlayStyle::Speed));
    app.think();
    let Some(Advice::Verdict(loss, _)) = app.parts().picture().advice() else { panic!() };
    assert_eq!(loss.finding, Finding::Mistake);
}
