//! `surefoot stats`, `scores` and `history`

use std::io::Write;

use clap::Args;
use engine::analysis::{
    Category, GameId, Origins, Outcome, Pattern, Statistics, Style, Summary, Verdict, categories,
    duration, percent_done, seconds, top_scores,
};
use engine::rules::{Board, BoardFilter, Day, Deal, Guesses, Origin};
use serde::Serialize;

use crate::cli::{BOARD_HELP, DataDir, json_line, named, table, text, word};
use crate::dates::{date_of, local_time};
use crate::results::{Label, Results};
use crate::store::{Name, Player};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    data: DataDir,
    /// Only this player [default: all]
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
    #[arg(long, value_name = "B", help = BOARD_HELP)]
    board: Option<Board>,
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct OriginOption {
    /// Which games: played, imported or both
    #[arg(long, value_name = "O", value_parser = origins, default_value = "both")]
    pub origin: Origins,
}

fn origins(text: &str) -> Result<Origins, &'static str> {
    named(text).ok_or("the origins are played, imported and both")
}

#[derive(Serialize)]
struct GameLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<usize>,
    player: &'a Name,
    board: Board,
    deal: Deal,
    result: Outcome,
    practice: bool,
    time_ms: u32,
    bbbv: u32,
    bbbv_per_second: Option<f64>,
    paused: bool,
    chord_aid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<Pattern>,
    date: String,
    id: GameId,
    origin: Origin,
    guesses: Guesses,
    assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Day>,
    clicks: Option<u32>,
    style: Option<Style>,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<&'a str>,
    recorded_by: Option<&'a str>,
    own: bool,
    bbbv_solved: Option<u32>,
    share_done: Option<f64>,
    estimated_time_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    filter: Option<BoardFilter>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    undated: bool,
}

#[derive(Serialize)]
struct StatsLine<'a> {
    player: &'a Name,
    board: String,
    deal: Option<Deal>,
    #[serde(flatten)]
    figures: Statistics,
    guesses: Option<Guesses>,
    daily: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    filter: Option<BoardFilter>,
}

impl<'a> GameLine<'a> {
    fn new(rank: Option<usize>, player: &'a Name, game: &Summary) -> Self {
        Self {
            rank,
            player,
            board: game.board,
            deal: game.deal,
            result: game.result,
            practice: game.practice,
            time_ms: game.time_ms,
            bbbv: game.bbbv,
            bbbv_per_second: game.bbbv_per_second(),
            paused: game.paused,
            chord_aid: game.chord_aid,
            verdict: game.verdict,
            missed: game.missed,
            date: local_time(game.ended, "%FT%T%:z"),
            id: game.id,
            origin: game.origin,
            guesses: game.guesses,
            assisted: game.assisted,
            daily: game.daily,
            clicks: game.handling.map(|it| it.clicks),
            style: game.style(),
            program: None,
            recorded_by: None,
            own: true,
            bbbv_solved: game.bbbv_solved(),
            share_done: game.share_done(),
            estimated_time_ms: game.estimated_time_ms(),
            filter: game.filter,
            undated: game.undated,
        }
    }

    fn with_label(self, label: Option<&'a Label>) -> Self {
        let Some(Label { program, recorded_by, is_own }) = label else { return self };
        Self {
            program: program.as_deref(),
            recorded_by: recorded_by.as_deref(),
            own: *is_own,
            ..self
        }
    }
}

fn or_dash<T>(value: Option<T>, show: impl FnOnce(T) -> String) -> String {
    value.map_or("-".into(), show)
}

fn rate(rate: Option<f64>) -> String {
    or_dash(rate, |rate| format!("{rate:.2}"))
}

fn label(Category { board, deal, guesses, is_daily, filter }: Category) -> String {
    let deal = if is_daily { "daily".into() } else { word(deal) };
    let words = [board.to_string(), deal, word(guesses)];
    let words = words.into_iter().chain(filter.map(String::from));
    words.filter(|word| word != "classic").collect::<Vec<_>>().join(" ")
}

fn notes(game: &Summary) -> String {
    let notes = [
        (game.is_imported(), "imported"),
        (game.practice, "practice"),
        (game.paused, "paused"),
        (game.chord_aid, "chord aid"),
        (game.assisted, "assist"),
        (game.is_win() && game.is_too_easy(), "3BV too low for a record"),
    ];
    notes
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, note)| *note)
        .collect::<Vec<_>>()
        .join(", ")
}

impl Options {
    fn results(&self) -> anyhow::Result<Results> {
        let results = self.data.results()?;
        if let Some(name) = self.player.as_ref().filter(|name| results.named(name).is_none()) {
            let names: Vec<&str> =
                results.players().iter().map(|player| player.name.as_str()).collect();
            let known = if names.is_empty() { "none yet".into() } else { names.join(", ") };
            anyhow::bail!("there is no player named {name} (players: {known})");
        }
        Ok(results)
    }

    fn wants_player(&self, name: &Name) -> bool {
        self.player.as_ref().is_none_or(|wanted| wanted.folded() == name.folded())
    }

    fn wants_game(&self, game: &Summary) -> bool {
        self.board.is_none_or(|board| board == game.board)
    }

    fn players<'a>(&self, results: &'a Results) -> impl Iterator<Item = &'a Player> {
        results.players().iter().filter(|player| self.wants_player(&player.name))
    }

    fn histories<'a>(
        &self,
        results: &'a Results,
    ) -> impl Iterator<Item = (&'a Name, &'a [Summary])> {
        self.players(results).map(|player| (&player.name, results.history(player.id)))
    }

    /// Prints the items as JSON lines or as a table.
    fn print<T, J: Serialize>(
        &self,
        out: &mut impl Write,
        items: &[T],
        json: impl Fn(&T) -> J,
        titles: &[&str],
        row: impl Fn(&T) -> Vec<String>,
    ) -> anyhow::Result<()> {
        if self.json {
            for item in items {
                json_line(out, &json(item))?;
            }
        } else if items.is_empty() {
            writeln!(out, "No such games yet.")?;
        } else {
            table::write(out, titles, &items.iter().map(row).collect::<Vec<_>>())?;
        }
        Ok(())
    }
}

pub fn history(
    options: &Options,
    origins: Origins,
    csv: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let results = options.results()?;
    let all: Vec<_> =
        options.players(&results).map(|it| (it, results.games_by_anyone(it.id, origins))).collect();
    let mut games = Vec::new();
    for (player, own) in &all {
        let wanted = own.iter().filter(|game| options.wants_game(game));
        games.extend(wanted.map(|game| (&player.name, game, results.label(player.id, game.id))));
    }
    games.sort_by_key(|(_, game, _)| game.ended);
    if csv {
        return Ok(crate::results::write_csv(
            out,
            games.iter().map(|&(name, game, label)| (name.as_str(), game, label)),
        )?);
    }
    let titles = [
        "Id",
        "Date",
        "Player",
        "Board",
        "Result",
        ">Time",
        ">3BV",
        ">3BV/s",
        ">Done",
        ">Estimate",
        "Notes",
    ];
    options.print(
        out,
        &games,
        |&(name, game, source)| GameLine::new(None, name, game).with_label(source),
        &titles,
        |&(name, game, source)| {
            vec![
                game.id.to_string(),
                date_of(game, "%F %R"),
                name.to_string(),
                label(game.category()),
                word(game.result),
                seconds(game.time_ms),
                game.bbbv.to_string(),
                rate(game.bbbv_per_second()),
                or_dash(game.share_done(), percent_done),
                or_dash(game.estimated_time_ms(), seconds),
                match source.filter(|source| !source.is_own) {
                    Some(Label { recorded_by: Some(name), .. }) => {
                        format!("{}, by {}", notes(game), text::plain(name))
                    }
                    Some(_) => format!("{}, unclaimed", notes(game)),
                    None => notes(game),
                },
            ]
        },
    )
}

pub fn scores(options: &Options, best_only: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let results = options.results()?;
    let games = options.histories(&results).flat_map(|(_, history)| history);
    let tables = categories(games.filter(|game| options.wants_game(game))).into_iter();
    let scores: Vec<_> = tables
        .flat_map(|category| {
            (1..).zip(top_scores(options.histories(&results), category, best_only))
        })
        .collect();
    let titles = ["Board", ">Rank", "Player", ">Time", ">3BV/s", "Date", "Notes"];
    options.print(
        out,
        &scores,
        |(rank, score)| GameLine::new(Some(*rank), score.player, &score.game),
        &titles,
        |(rank, score)| {
            let game = &score.game;
            vec![
                label(game.category()),
                rank.to_string(),
                score.player.to_string(),
                seconds(game.time_ms),
                rate(game.bbbv_per_second()),
                local_time(game.ended, "%F"),
                notes(game),
            ]
        },
    )
}

pub fn stats(options: &Options, origins: Origins, out: &mut impl Write) -> anyhow::Result<()> {
    let results = options.results()?;
    let mut lines = Vec::new();
    for Player { id, name: player, .. } in options.players(&results) {
        let history = &*results.games(*id, origins);
        let played =
            categories(history.iter().filter(|game| !game.practice && options.wants_game(game)));
        let total = (options.board.is_none() && !played.is_empty()).then_some(None);
        let categories = played.into_iter().map(Some).chain(total);
        lines.extend(
            categories.map(|category| (player, category, Statistics::of(history, category))),
        );
    }
    let json = |&(player, category, ref figures): &(_, Option<Category>, Statistics)| StatsLine {
        player,
        board: category.map_or("all".into(), |category| category.board.to_string()),
        deal: category.map(|category| category.deal),
        figures: figures.clone(),
        guesses: category.map(|category| category.guesses),
        daily: category.map(|category| category.is_daily),
        filter: category.and_then(|category| category.filter),
    };
    let titles = [
        "Player",
        "Board",
        ">Games",
        ">Won",
        ">Lost",
        ">Helped",
        ">Abandoned",
        ">Rate",
        ">Streak",
        ">Longest",
        ">Best",
        ">Average",
        ">3BV/s",
        ">Played",
    ];
    options.print(out, &lines, json, &titles, |(player, category, all)| {
        let mut row = vec![player.to_string(), category.map_or("all".into(), label)];
        row.extend(
            [all.games, all.wins, all.losses, all.helped, all.abandoned].map(|n| n.to_string()),
        );
        row.push(or_dash(all.win_rate, |rate| format!("{:.1}%", rate * 100.0)));
        row.extend([all.current_streak, all.longest_streak].map(|n| n.to_string()));
        row.extend([all.best_time_ms, all.average_time_ms].map(|ms| or_dash(ms, seconds)));
        row.extend([rate(all.best_bbbv_per_second), duration(all.time_played_ms)]);
        row
    })
}
