//! The markup's sentences, asked for with no display.

mod rows;
mod verdicts;

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use engine::analysis::Moment;
use engine::formats::position::{Dimensions, PositionError};
use engine::formats::{
    HexFlaw, Inconsistency, Limit, LinkFlaw, ReadError, UnsupportedMode, WriteError,
};
use engine::rules::{Action, Board, Cell, Deal, Dice, Entry, Game, Origin, Rules};
use engine::solver::{self, Hint};
use markup::{Do, MainWindow};
use regex_lite::Regex;
use slint::platform::software_renderer::MinimalSoftwareWindow;
use slint::platform::{Platform, WindowAdapter};
use slint::{PlatformError, SharedString};

use super::{Wording, positions, reasons};
use crate::app::ProofCursor;
use crate::store::{Cause, Failure, ImportError, Notice};

struct NoDisplay;

impl Platform for NoDisplay {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(MinimalSoftwareWindow::new(Default::default()))
    }
}

/// Slint keeps its platform and its language for each thread, so each test has its own.
pub fn without_display() -> Wording {
    crate::gui::desktop::keyboard::pretend_mac(false);
    slint::platform::set_platform(Box::new(NoDisplay)).unwrap();
    Wording::of(&MainWindow::new().unwrap())
}

pub(super) fn wording() -> Wording {
    let wording = without_display();
    wording.global::<Do>().on_find_keys(|_| "H".into());
    slint::select_bundled_translation("en").unwrap();
    wording
}

/// These languages have scripts of their own, in which a word of English stands out.
const NOT_LATIN: [&str; 2] = ["ru", "zh_CN"];

#[track_caller]
fn assert_translated(sentences: &[SharedString]) {
    let names = Regex::new(
        r"Surefoot|Minesweeper|minesweeper\.online|Deflate|MiB|zip|\.(evf|rawvf|mbf|gif)",
    )
    .unwrap();
    let flaw = Regex::new(r"[a-z]{2}|[{}]").unwrap();
    for sentence in sentences {
        assert!(
            !sentence.is_ascii() && !flaw.is_match(&names.replace_all(sentence, "")),
            "{sentence}"
        );
    }
}

const INCONSISTENCIES: [Inconsistency; 20] = {
    use Inconsistency::*;
    [
        NoCells,
        NoCellSize,
        MineCountDiffers,
        MineOutside,
        MineTwice,
        TooManyMines,
        TrailingBytes,
        FlagOutside,
        UnknownEvent,
        FalseWin,
        ShortSection,
        MemberNotEvf,
        MemberZeros,
        BadNumber,
        BadOption,
        BadLives,
        RowWidthDiffers,
        TooFewRows,
        TooManyRows,
        BadGridSign,
    ]
};

const UNSUPPORTED_MODES: [UnsupportedMode; 6] = {
    use UnsupportedMode::*;
    [Recursive, FreePlay, Marathon, SeveralBoards, DealtAgain, Unknown]
};

const LINK_FLAWS: [LinkFlaw; 7] = {
    use LinkFlaw::*;
    [NoMines, NoSize, SecondBoard, BadCharacter, BadSize, TooShort, TooLong]
};

const CAUSES: [Cause; 11] = {
    use Cause::*;
    [
        DiskFull,
        NoPermission,
        ReadOnly,
        Missing,
        IsFolder,
        FileInTheWay,
        NotPlainFile,
        Locked,
        TooManyWindows,
        NewerHistory,
        CannotSetAside,
    ]
};

fn read_errors() -> Vec<ReadError> {
    use ReadError::*;
    let mut errors = vec![Empty, Foreign, CutOff, BadLine(7), MinesweeperX];
    errors.extend([
        IsPosition,
        OnlineGame,
        WebAddress,
        BadGrid(PositionError::TooWide { line: 1 }),
    ]);
    errors.push(UnsupportedVersion { format: "EVF", version: 9 });
    errors.extend(INCONSISTENCIES.map(Inconsistent));
    errors.extend(UNSUPPORTED_MODES.map(ReadError::UnsupportedMode));
    errors.extend(
        [Limit::Bytes, Limit::Events, Limit::Time, Limit::Side, Limit::CellPixels].map(Beyond),
    );
    errors.extend(LINK_FLAWS.map(BadLink));
    errors.extend([HexFlaw::HalfByte, HexFlaw::StrayCharacter, HexFlaw::MinesCutOff].map(BadHex));
    errors.extend(INCONSISTENCIES.map(|flaw| BadHex(HexFlaw::Board(flaw))));
    errors
}

fn position_errors() -> Vec<PositionError> {
    use PositionError::*;
    let size = Dimensions { width: 3, height: 2 };
    vec![
        NotText,
        Empty,
        Symbol { line: 1, column: 2, symbol: '!' },
        TooWide { line: 1 },
        TooTall { line: 256 },
        Ragged { line: 2, cells: 3, width: 4 },
        SizeDiffers { stated: size, found: size },
        MinesDiffer { stated: 3, found: 2 },
        WrongNumber { line: 1, column: 2 },
        EmptyField { line: 1, column: 2 },
        LongField { line: 1, column: 2 },
        ZeroOrCovered { line: 1, sign: '.', other: '#' },
        LabelsOrCells { line: 1 },
        RuleOrCells { line: 1 },
        SecondGrid { line: 4 },
        BadJson { line: 1 },
        IsLayout,
        OnlineGame,
        WebAddress,
        TooManyBytes { mebibytes: 4 },
        TooManyPixels { width: 9000, height: 8000 },
        BadPicture,
        NoBoard,
    ]
}

/// Words every error in every sentence that can hold it.
fn refusals(wording: &Wording) -> Vec<SharedString> {
    let (mut all, path) = (Vec::new(), PathBuf::from("1"));
    let mut failures = CAUSES.map(Failure::from).to_vec();
    for error in [io::Error::other("in English"), io::Error::from_raw_os_error(4321)] {
        failures.push(Failure::from(&error));
    }
    for cause in failures {
        all.push(wording.write_failure(cause.cause));
        all.push(wording.refusal(&path, &ImportError::Unreadable(cause.clone())));
        all.push(
            wording.notice(&Notice::Unreadable { file: path.clone(), cause: cause.clone() }, &[]),
        );
        all.push(wording.notice(&Notice::Unwritable { folder: path.clone(), cause }, &[]));
    }
    all.push(wording.notice(&Notice::JobFailed { cause: "in English".into() }, &[]));
    for error in read_errors() {
        all.push(wording.text_refusal(error.clone()));
        all.push(wording.refusal(&path, &error.into()));
    }
    let no_game = ImportError::NoSuchGame { number: 5, count: 3 };
    for error in [
        no_game,
        ImportError::IsABackup,
        ImportError::ZipDamaged,
        ImportError::ZipLimit,
        ImportError::ZipMethod,
    ] {
        all.push(wording.refusal(&path, &error));
    }
    for error in [
        WriteError::NoExtension,
        WriteError::Format("7".into()),
        WriteError::NoLayout,
        WriteError::NoMoves,
        WriteError::TooLargeToAnimate { cells: 7 },
        WriteError::TooLongToAnimate { minutes: 7 },
    ] {
        all.push(wording.write_refusal(&error));
    }
    all.extend(position_errors().iter().map(|error| positions::refusal(wording, error)));
    all
}

#[test]
fn every_error_has_words_of_its_own_and_no_english_once_translated() {
    let wording = wording();
    let english = refusals(&wording);
    assert_eq!(BTreeSet::from_iter(&english).len(), english.len());
    for language in NOT_LATIN {
        slint::select_bundled_translation(language).unwrap();
        assert_translated(&refusals(&wording));
    }
}

#[test]
fn a_refusal_has_the_numbers_of_its_error() {
    let wording = wording();
    let refusal = |error| wording.refusal(Path::new("set"), &error);
    assert_eq!(
        refusal(ImportError::NoSuchGame { number: 5, count: 3 }),
        "The file set cannot be opened: it has no game 5; the first is 1 and the last 3."
    );
    assert_eq!(
        refusal(ReadError::Beyond(Limit::Events).into()),
        "The file set cannot be opened: it is beyond the limit of 2000000 events."
    );
    assert_eq!(
        wording.write_failure(Cause::Other { code: Some(-2_147_024_891) }),
        "The file cannot be written: the system reports error -2147024891."
    );
}

/// Plays a game by its hints, and words each slide of each hint and the verdict on a loss.
fn advice(wording: &Wording, seed: u64) -> Vec<SharedString> {
    let (board, start) = (Board::new(8, 6, 12).unwrap(), Cell::new(3, 3));
    let mut game = Game::on(
        Deal::Opening.lay(board, start, &mut Dice::seeded(seed, 0)),
        Rules::default(),
        Origin::File,
    );
    let (mut all, mut to_open, mut mines) = (Vec::new(), vec![start], Vec::new());
    loop {
        for cell in to_open.drain(..) {
            game.apply(Entry { ms: 0, action: Action::Open(Some(cell)) });
        }
        if game.status().is_over() {
            let loss = Moment::of_loss(game.record());
            all.extend(loss.map(|loss| reasons::moment(wording, &loss, ProofCursor::default())));
            return all;
        }
        match solver::hint(&game.view(), &mines, start).unwrap() {
            Hint::Proof(proof) => {
                for slide in [None].into_iter().chain((0..ProofCursor::length(&proof)).map(Some)) {
                    all.push(reasons::hint(wording, &proof, ProofCursor(slide), false));
                }
                to_open.extend(proof.safe);
                mines.extend(proof.mines);
            }
            Hint::Guess(guess) => {
                all.push(reasons::guess(wording, &guess));
                to_open.push(guess.cell);
            }
            Hint::Cleared => unreachable!("the game would be won"),
        }
    }
}

#[test]
fn the_advice_in_real_games_is_whole_sentences_in_every_language() {
    let wording = wording();
    let advice = || (0..30).flat_map(|seed| advice(&wording, seed)).collect::<Vec<_>>();
    let (english, sentence) = (advice(), Regex::new(r"^[A-Z][^{}]*[\w%]\.$").unwrap());
    for words in &english {
        assert!(sentence.is_match(words) && !words.contains("  "), "{words}");
    }
    for words in ["Look at the", "1-2 pattern", "That leaves", "best guess", "Bad luck"] {
        assert!(english.iter().any(|sentence| sentence.contains(words)), "{words}");
    }
    for language in NOT_LATIN {
        slint::select_bundled_translation(language).unwrap();
        assert_translated(&advice());
    }
}

#[test]
fn a_slide_is_a_few_short_sentences_in_every_language() {
    let (wording, proofs) = (wording(), crate::sample_proofs::all());
    let heading = Regex::new(r"^(Step|Paso|Шаг|第) [^:：.。]*[:：] ?").unwrap();
    for language in ["en", "es", "ru", "zh_CN"] {
        slint::select_bundled_translation(language).unwrap();
        let mut slides = BTreeSet::new();
        for proof in &proofs {
            for slide in [None].into_iter().chain((0..ProofCursor::length(proof)).map(Some)) {
                let text = reasons::hint(&wording, proof, ProofCursor(slide), false);
                slides.insert(SharedString::from(&*heading.replace(&text, "")));
            }
        }
        assert!(slides.len() > 300, "only {} differ", slides.len());
        for slide in &slides {
            let sentences: Vec<&str> = slide.split_terminator(['.', '。']).collect();
            assert!(sentences.len() <= 4, "{slide}");
            for sentence in sentences {
                // A word of Chinese has between one and two characters.
                let signs = sentence.chars().filter(|sign| !sign.is_whitespace()).count();
                let words = sentence.split_whitespace().count();
                assert!(if language == "zh_CN" { signs <= 40 } else { words <= 25 }, "{sentence}");
            }
        }
        if NOT_LATIN.contains(&language) {
            assert_translated(&Vec::from_iter(slides));
        }
    }
}

#[test]
fn a_copied_daily_result_has_a_line_for_each_board_that_was_played() {
    use engine::analysis::DailyMark;
    use engine::generate::medals::Medal;

    use crate::app::DailyState::{self, Unplayed};

    let (wording, day) = (wording(), engine::rules::Day::constant(2027, 1, 31));
    let lines = |results, streak| super::daily::lines(&wording, day, results, streak);
    let played = |mark| DailyState::Played { mark, time_ms: 8120 };
    assert_eq!(
        lines([played(DailyMark::Medal(Medal::Gold)), Unplayed, played(DailyMark::Failed)], 12),
        [
            "Surefoot daily 2027-01-31",
            "🥇 Beginner · 8.120 s",
            "💥 Expert · Not solved",
            "🔥 12 days in a row"
        ]
    );
    assert_eq!(
        lines([DailyMark::Solved, DailyMark::Later, DailyMark::Helped].map(played), 0)[1..],
        ["✅ Beginner · 8.120 s", "🔁 Intermediate · Solved later", "💡 Expert · With help"]
    );
    assert!(lines([Unplayed; 3], 12).is_empty());
}
