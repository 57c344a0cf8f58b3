//! `surefoot export`

use anyhow::Context;
use clap::Args;
use engine::analysis::{Id, Origins};

use super::files::Output;
use super::{DataDir, warn};
use crate::store::{self, Player};

#[derive(Args)]
pub struct Options {
    /// The game's id, as `surefoot history` shows it
    #[arg(value_parser = parse_id)]
    id: Id,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    data: DataDir,
}

fn parse_id(text: &str) -> Result<Id, &'static str> {
    Id::try_from(text.trim().to_owned())
        .map_err(|_| "an id is 16 hexadecimal digits, as `surefoot history` shows it")
}

pub fn run(&Options { id, ref output, ref data }: &Options) -> anyhow::Result<()> {
    let results = data.results()?;
    let has_it =
        |player: &&Player| results.games(player.id, Origins::Both).iter().any(|game| game.id == id);
    let player = (results.players().iter().find(has_it))
        .with_context(|| format!("there is no game {id}; `surefoot history` lists the ids"))?;
    let mut notices = Vec::new();
    let replay = store::read_own_replay(&data.path()?, player, id, &mut notices);
    warn(&notices);
    output.write(&replay.with_context(|| format!("the replay of game {id} is missing or damaged"))?)
}
