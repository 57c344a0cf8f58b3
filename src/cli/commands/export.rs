//! `surefoot export`

use anyhow::Context;
use clap::Args;
use engine::analysis::{GameId, Origins};

use crate::cli::files::OutputFile;
use crate::cli::{DataDir, warn};
use crate::store::{self, Name, Player};

#[derive(Args)]
pub struct Options {
    /// The game's id, as `surefoot history` shows it
    #[arg(value_parser = parse_id)]
    id: GameId,
    #[command(flatten)]
    output: OutputFile,
    /// The name to put in the file [default: the player's, if they chose it themselves]
    #[arg(long)]
    name: Option<Name>,
    #[command(flatten)]
    data: DataDir,
}

fn parse_id(text: &str) -> Result<GameId, &'static str> {
    GameId::try_from(text.trim().to_owned())
        .map_err(|_| "an id is 16 hexadecimal digits, as `surefoot history` shows it")
}

pub fn run(&Options { id, ref name, ref output, ref data }: &Options) -> anyhow::Result<()> {
    let results = data.results()?;
    let has_it = |player: &&Player| {
        results.games_by_anyone(player.id, Origins::Both).iter().any(|game| game.id == id)
    };
    let player = (results.players().iter().find(has_it))
        .with_context(|| format!("there is no game {id}; `surefoot history` lists the ids"))?;
    let (folder, mut notices) = (data.path()?, Vec::new());
    let replay = store::read_own_replay(&folder, player, id, &mut notices);
    warn(&notices);
    let mut replay =
        replay.with_context(|| format!("the replay of game {id} is missing or damaged"))?;
    if let Some(name) = name {
        replay.remove_name();
        replay.player = Some(name.to_string());
    } else if replay.source.is_none() && !player.is_name_confirmed {
        replay.remove_name();
    }
    output.write(&replay, || store::settings_of(&folder, player.id))
}
