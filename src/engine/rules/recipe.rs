//! All that it takes to deal one board again, and the short code that spells it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::board::narrow;
use super::{Board, Cell, Deal};

/// The hardest reasoning that a board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// One number at a time.
    Single,
    Pair,
    /// Three or more numbers at once.
    Chain,
    /// The number of mines that are left.
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Recipe {
    pub board: Board,
    pub deal: Deal,
    /// The grade asked of a no-guess board.
    pub grade: Option<Grade>,
    pub start: Cell,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a board code is 26 letters and digits")]
    Shape,
    #[error("the board code has a mistake in it")]
    Mistyped,
    #[error("the board code is from a newer version of Surefoot")]
    Newer,
}

/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code's signs have five bits each: 1 is for the kind, 23 for board, start and seed, and 2 check them.
const LENGTH: usize = 26;
const KINDS: [(Deal, Option<Grade>); 7] = [
    (Deal::Classic, None),
    (Deal::Opening, None),
    (Deal::NoGuess, None),
    (Deal::NoGuess, Some(Grade::Single)),
    (Deal::NoGuess, Some(Grade::Pair)),
    (Deal::NoGuess, Some(Grade::Chain)),
    (Deal::NoGuess, Some(Grade::Count)),
];

/// The modulus is prime, so any one wrong character and any swap of two neighbours shows.
fn check(digits: &[u8]) -> [u8; 2] {
    let sum = digits.iter().fold(1, |sum, &digit| (sum * 32 + u32::from(digit)) % 1021);
    [(sum / 32) as u8, (sum % 32) as u8]
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Its place among `KINDS`.
        let kind = match self.deal {
            Deal::Classic => 0,
            Deal::Opening => 1,
            Deal::NoGuess => self.grade.map_or(2, |grade| 3 + grade as u8),
        };
        let (size, mines) = (self.board.size(), (self.board.mines() as u16).to_be_bytes());
        let head = [0, 0, size.width, size.height, mines[0], mines[1], self.start.x, self.start.y];
        let bits = u128::from(u64::from_be_bytes(head)) << 64 | u128::from(self.seed);
        let mut digits = vec![kind];
        digits.extend((0..23).rev().map(|place| (bits >> (5 * place)) as u8 & 31));
        digits.extend(check(&digits));
        digits
            .iter()
            .try_for_each(|&digit| write!(f, "{}", char::from(ALPHABET[usize::from(digit)])))
    }
}

impl FromStr for Recipe {
    type Err = CodeError;

    /// Letter case, spaces, hyphens and quotes do not matter, and O, I and L are read as digits.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let text = narrow(text).to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        let digit =
            |c: char| ALPHABET.iter().position(|&known| char::from(known) == c).map(|at| at as u8);
        let digits: Option<Vec<u8>> =
            text.chars().filter(|c| c.is_alphanumeric()).map(digit).collect();
        let digits = digits.filter(|digits| digits.len() == LENGTH).ok_or(CodeError::Shape)?;
        let (digits, sum) = digits.split_at(LENGTH - 2);
        if check(digits) != sum {
            return Err(CodeError::Mistyped);
        }
        let &(deal, grade) = KINDS.get(usize::from(digits[0])).ok_or(CodeError::Newer)?;
        let bits = digits[1..].iter().fold(0, |bits, &digit| bits << 5 | u128::from(digit));
        let [_, spare, width, height, high, low, x, y] = ((bits >> 64) as u64).to_be_bytes();
        let board = Board::new(width.into(), height.into(), u16::from_be_bytes([high, low]).into());
        let start = Cell::new(x, y);
        let board = board.ok().filter(|board| spare == 0 && board.size().contains(start));
        Ok(Self { board: board.ok_or(CodeError::Mistyped)?, deal, grade, start, seed: bits as u64 })
    }
}

impl TryFrom<String> for Recipe {
    type Error = CodeError;

    fn try_from(text: String) -> Result<Self, CodeError> {
        text.parse()
    }
}

impl From<Recipe> for String {
    fn from(recipe: Recipe) -> Self {
        recipe.to_string()
    }
}

#[test]
fn a_code_survives_copying_and_shows_any_one_slip() {
    for (deal, grade) in KINDS {
        let board = "255x255/65024".parse().unwrap();
        let recipe = Recipe { board, deal, grade, start: Cell::new(254, 1), seed: u64::MAX - 9 };
        let code = recipe.to_string();
        let typed =
            format!(" \"{}-{}\"\r\n", code[..13].to_lowercase(), &code[13..]).replace('0', "o");
        assert_eq!(typed.parse(), Ok(recipe));
        assert_eq!(code[1..].parse::<Recipe>(), Err(CodeError::Shape));
        for at in 0..LENGTH {
            for &other in ALPHABET.iter().filter(|&&other| other != code.as_bytes()[at]) {
                let slip = format!("{}{}{}", &code[..at], char::from(other), &code[at + 1..]);
                assert_eq!(slip.parse::<Recipe>(), Err(CodeError::Mistyped));
            }
        }
    }
}
