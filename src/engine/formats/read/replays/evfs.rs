//! Metasweeper's EVFS: the EVF games of one data, one after another.

use super::evf;
use crate::analysis::Replay;
use crate::formats::read::fields::bytes::Bytes;
use crate::formats::read::{Inconsistency, Likeness, ReadError, Result};

const VERSION: u8 = 0;
/// A set is known by a sound game among this many, so that damage to the first hides no others.
const TELLING_GAMES: usize = 64;

pub fn likeness(file: &[u8]) -> Likeness {
    let is_game = |game| evf::likeness(game) == Likeness::Likely || evf::read(game).is_ok();
    Likeness::of(file.first() == Some(&VERSION), || {
        members(file).take(TELLING_GAMES).flatten().any(is_game)
    })
}

/// Reads the first game of the set.
pub fn read(file: &[u8]) -> Result<Replay> {
    games(file).next().unwrap_or(Err(ReadError::CutOff))
}

pub fn games(file: &[u8]) -> impl Iterator<Item = Result<Replay>> {
    members(file).map(|member| match member? {
        game if evf::likeness(game) != Likeness::Unlike => evf::read(game),
        _ => Err(Inconsistency::MemberNotEvf.into()),
    })
}

/// Yields each game's bytes. An error is the last item, as only a member's length leads to the
/// next.
pub fn members(file: &[u8]) -> impl Iterator<Item = Result<&[u8]>> {
    let (checksum, mut bytes) = match *file {
        [_, high, low, ref rest @ ..] => (u16::from_be_bytes([high, low]), Bytes(rest)),
        _ => (0, Bytes(&[])),
    };
    std::iter::from_fn(move || {
        let member = (!bytes.0.is_empty()).then(|| member(&mut bytes))?;
        // A cut in the last checksum takes nothing of a game.
        if member.is_err() || bytes.skip(checksum.into()).is_err() {
            bytes.0 = &[];
        }
        Some(member)
    })
}

fn member<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8]> {
    match (bytes.cstr()?, bytes.u32()?) {
        // A crash leaves zeros, which would otherwise count as a damaged game for every few bytes.
        ([], 0) => Err(Inconsistency::MemberZeros.into()),
        (_name, length) => bytes.take(length as usize),
    }
}
