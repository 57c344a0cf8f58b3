//! A board as a link of PTTACG's ZiNi calculator, `?b=SIZE&m=MINES`. It is only text.

use crate::analysis::Replay;
use crate::formats::read::fields::board;
use crate::formats::read::playback::event::MouseEvents;
use crate::formats::read::playback::play::Recording;
use crate::formats::read::{LinkFlaw, ReadError, Result};
use crate::formats::write::{LINK_CELLS, LINK_LEVELS};
use crate::rules::{Layout, Size};

/// The `m` of a Beginner board has no fewer characters, and that of an unrelated address few.
const TELLING_LENGTH: usize = 13;

pub fn read(text: &str) -> Result<Replay> {
    let (mut sizes, mut mines) = (values(text, ["b=", "B="]), values(text, ["m=", "M="]));
    let (size, bits) = match (sizes.next(), mines.next()) {
        (Some(size), Some(bits)) => (size, bits),
        (Some(size), None) if is_number(size) => return damaged(LinkFlaw::NoMines),
        (None, Some(bits)) if bits.len() >= TELLING_LENGTH && digits(bits).is_some() => {
            return damaged(LinkFlaw::NoSize);
        }
        _ => return Err(ReadError::Foreign),
    };
    if sizes.any(|other| other != size) || mines.any(|other| other != bits) {
        return damaged(LinkFlaw::SecondBoard);
    }
    Recording::new(layout(size, bits)?, MouseEvents::default()).play()
}

fn damaged<T>(flaw: LinkFlaw) -> Result<T> {
    Err(ReadError::BadLink(flaw))
}

/// Parts end at what a URL parts them by, `&amp;` included, and at what people put around one.
fn values<'a>(text: &'a str, keys: [&str; 2]) -> impl Iterator<Item = &'a str> {
    let parts = text.split(|c: char| c.is_whitespace() || "?&;#\"'`<>()[]“”‘’".contains(c));
    let values = parts.filter_map(move |part| keys.iter().find_map(|key| part.strip_prefix(key)));
    values.map(|value| value.trim_end_matches(['.', ',', '!', '/', '。', '，']))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn digits(bits: &str) -> Option<Vec<u8>> {
    bits.chars().map(|c| c.to_digit(32).map(|digit| digit as u8)).collect()
}

fn layout(size: &str, bits: &str) -> Result<Layout> {
    let Some(digits) = digits(bits) else {
        return damaged(LinkFlaw::BadCharacter);
    };
    let length = |size: &Size| size.area().div_ceil(LINK_CELLS);
    let sizes = sizes(size);
    let Some(&size) = sizes.iter().find(|size| length(size) == digits.len()) else {
        return damaged(match sizes.first() {
            None => LinkFlaw::BadSize,
            Some(size) if digits.len() < length(size) => LinkFlaw::TooShort,
            Some(_) => LinkFlaw::TooLong,
        });
    };
    let is_mine = |index: usize| digits[index / LINK_CELLS] & (0x10 >> (index % LINK_CELLS)) != 0;
    Ok(Layout::new(size, size.cells().filter(|&cell| is_mine(size.index(cell)))))
}

/// Lists the sizes that `b` may stand for, with the usual reading first.
fn sizes(text: &str) -> Vec<Size> {
    if let Some(&(_, size)) = LINK_LEVELS.iter().find(|&&(level, _)| level == text) {
        return vec![size];
    }
    let parted = |at| {
        let (width, height) = text.split_at_checked(at).filter(|_| is_number(text))?;
        board::size(width.parse().ok()?, height.parse().ok()?).ok()
    };
    // LlamaSweeper writes 9 by 120 as 9120, which only the length of the mines tells from 91 by 20.
    [text.len() / 2].into_iter().chain((text.len() == 4).then_some(1)).filter_map(parted).collect()
}
