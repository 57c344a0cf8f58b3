//! What is said of real games: verdicts, the best guess and reviews.

use engine::analysis::{Finding, Review};
use engine::phrases::VerdictPhrase;
use engine::rules::Guesses;
use engine::solver::{Guess, percent};

use super::*;
use crate::gui::wording::loss;

const MOST_WORDS: usize = 25;

/// Plays by the hints, but opens any cell instead now and then, and at most guesses.
fn careless_game(seed: u64) -> (Review, Vec<Guess>) {
    let (board, start) = (Board::new(6, 5, 7).unwrap(), Cell::new(0, 0));
    let mut dice = Dice::seeded(seed, 0);
    let layout = Deal::Classic.lay(board, start, &mut dice);
    let mut game = Game::on(layout, Rules::default(), Origin::File);
    let (mut to_open, mut mines, mut guesses) = (vec![start], Vec::new(), Vec::new());
    loop {
        for cell in to_open.drain(..) {
            let ms = 2500 * game.record().entries.len() as u32;
            game.apply(Entry { ms, action: Action::Open(Some(cell)) });
        }
        if game.status().is_over() {
            return (Review::of(game.record()), guesses);
        }
        let covered: Vec<_> =
            board.size().cells().filter(|&cell| game.square(cell).can_open()).collect();
        let any = covered[dice.below(covered.len())];
        match solver::hint(&game.view(), &mines, start).unwrap() {
            Hint::Proof(_) if dice.below(20) == 0 => to_open.push(any),
            Hint::Proof(proof) => {
                to_open.extend(proof.safe);
                mines.extend(proof.mines);
            }
            Hint::Guess(guess) => {
                to_open.push(if dice.below(3) == 0 { guess.cell } else { any });
                guesses.push(guess);
            }
            Hint::Cleared => unreachable!("the game would be won"),
        }
    }
}

/// Chinese has no spaces, and about three characters to two words.
fn words_in(sentence: &str) -> usize {
    let is_han = |letter: &char| ('\u{4E00}'..='\u{9FFF}').contains(letter);
    let is_word = |word: &&str| word.contains(char::is_alphanumeric);
    sentence.split_whitespace().filter(is_word).count()
        + sentence.chars().filter(is_han).count() * 2 / 3
}

#[test]
fn no_sentence_about_a_real_game_is_long_in_any_language() {
    let (wording, games) = (wording(), Vec::from_iter((0..80).map(careless_game)));
    for language in ["en", "es", "ru", "zh_CN"] {
        slint::select_bundled_translation(language).unwrap();
        let mut said = Vec::new();
        for (review, guesses) in &games {
            said.extend([reasons::headline(&wording, review), reasons::summary(&wording, review)]);
            said.extend(guesses.iter().map(|guess| reasons::guess(&wording, guess)));
            for moment in &review.moments {
                said.push(reasons::moment(&wording, moment, ProofCursor::default()));
            }
            said.extend(review.loss().map(|it| loss::message(&wording, it, Guesses::Strict).1));
        }
        for sentence in said.iter().flat_map(|it| it.split(". ")).flat_map(|it| it.split('。')) {
            assert!(words_in(sentence) <= MOST_WORDS, "{sentence}");
        }
        if language == "en" {
            for words in ["Lost to a mistake", "Won", "A poor guess", "If safe", "shows a safe"] {
                assert!(said.iter().any(|it| it.contains(words)), "{words}");
            }
        }
    }
}

#[test]
fn every_figure_about_a_real_poor_guess_favours_the_better_cell() {
    let is_less = |a: f64, b: f64| a < b && percent(a) != percent(b);
    let mut seen = [0; 3];
    for moment in (0..80).flat_map(|seed| careless_game(seed).0.moments) {
        let mut reasons = 0;
        for phrase in VerdictPhrase::of_moment(&moment) {
            let (kind, is_in_favour) = match phrase {
                VerdictPhrase::PoorGuess { risk, better_risk, .. } => {
                    (0, is_less(better_risk, risk))
                }
                VerdictPhrase::PoorEndgame { win, better_win, .. } => (1, is_less(win, better_win)),
                VerdictPhrase::BetterCellHelps { chance, own_chance } => (2, own_chance < chance),
                _ => continue,
            };
            assert!(is_in_favour, "{moment:?}");
            seen[kind] += 1;
            reasons += 1;
        }
        assert_eq!(reasons > 0, matches!(moment.finding, Finding::Poor { .. }), "{moment:?}");
    }
    assert!(!seen.contains(&0), "{seen:?}");
}
