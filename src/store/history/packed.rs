//! Games in the few bytes that the index keeps of each, which are far quicker to read than JSON.

use engine::analysis::{GameId, Handling, Outcome, Pattern, Summary, Verdict};
use engine::rules::{Board, BoardFilter, Day, Deal, Guesses, Origin, Size};
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
pub struct Packed(#[serde(with = "Fields")] pub Summary);

/// Fields and variants are known only by their places, so any change needs a new version of the index.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Summary")]
struct Fields {
    #[serde(with = "Number")]
    id: GameId,
    ended: i64,
    undated: bool,
    #[serde(serialize_with = "pack_board", deserialize_with = "unpack_board")]
    board: Board,
    deal: Deal,
    result: Outcome,
    origin: Origin,
    practice: bool,
    time_ms: u32,
    bbbv: u32,
    paused: bool,
    chord_aid: bool,
    assisted: bool,
    guesses: Guesses,
    daily: Option<Day>,
    filter: Option<BoardFilter>,
    verdict: Option<Verdict>,
    missed: Option<Pattern>,
    handling: Option<Handling>,
    solved: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameId")]
struct Number(#[serde(with = "postcard::fixint::le")] u64);

fn pack_board<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
    let Size { width, height } = board.size();
    (width, height, board.mines() as u32).serialize(to)
}

fn unpack_board<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
    let (width, height, mines) = <(u8, u8, u32)>::deserialize(from)?;
    // A board that came from a file may not be playable.
    Board::new(width.into(), height.into(), mines)
        .or_else(|_| Board::recorded(format!("{width}x{height}/{mines}").into_deserializer()))
}
