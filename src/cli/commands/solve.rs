//! `surefoot solve`

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use clap::Args;
use encoding_rs_io::DecodeReaderBytes;
use engine::formats::position::{self, PositionError};
use engine::rules::{Cell, Dice, Sketch, View};
use engine::solver::{self, Budget, Chance, Sampler, Solution};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::cli::{complain, explain, json_line, whole_number};

/// A line of JSON may have this many bytes.
const MOST_BYTES: u64 = position::MAX_TEXT_BYTES as u64;

#[derive(Args)]
pub struct Options {
    /// A screenshot, a .mine or .board file, or rows of digits, F for a flag, and . ? or # for a covered cell [default: standard input]
    file: Option<PathBuf>,
    /// The number of mines on the whole board, flagged ones included [default: as the file states, or a screenshot's counter shows]
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    mines: Option<u64>,
    /// Read lines like {"mines": 2, "rows": ["..", "12"]}, and answer each with one
    #[arg(long)]
    json: bool,
    /// Add "best" to each answer: a safe cell, or else the guess most likely to win
    #[arg(long, requires = "json")]
    best: bool,
    /// Add "proofs" to each answer: for each certain cell, the steps that prove it
    #[arg(long, requires = "json")]
    explain: bool,
    /// Add "layouts" to each answer: up to 1000000 that fit, each drawn from all with equal chance
    #[arg(long, value_name = "N", requires = "json", value_parser = clap::value_parser!(u32).range(0..=1_000_000), allow_negative_numbers = true)]
    sample: Option<u32>,
    /// Draw them from this seed [default: random]
    #[arg(long, value_name = "S", requires = "sample", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,
}

#[derive(Deserialize)]
struct PositionLine {
    mines: Option<u64>,
    rows: Vec<String>,
}

/// What was read from a picture.
#[derive(Serialize)]
struct Reading {
    rows: Vec<String>,
    doubtful: Vec<Cell>,
    total_mines: Option<usize>,
}

#[derive(Serialize)]
struct Unsolved {
    error: String,
    #[serde(flatten)]
    reading: Reading,
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let (input, name): (Box<dyn Read>, _) =
        match options.file.as_ref().filter(|file| file.as_os_str() != "-") {
            Some(file) => {
                let name = file.display().to_string();
                let opened =
                    File::open(file).map_err(|error| match position::refusal_of_address(&name) {
                        Some(advice) => anyhow!(advice),
                        None => anyhow!(error).context(format!("cannot read {name}")),
                    });
                (Box::new(opened?), name)
            }
            None => (Box::new(io::stdin()), "standard input".into()),
        };
    let mut input = BufReader::new(input);
    // At most one line is read, since a program that asks in JSON waits for each answer.
    let mut start = Vec::new();
    input.by_ref().take(64).read_until(b'\n', &mut start).context(name.clone())?;
    let is_json = options.json && !position::is_whole(&start);
    let input = start.chain(input);
    if is_json {
        answer_lines(BufReader::new(DecodeReaderBytes::new(input)), options, out)
    } else {
        answer_whole(input, options, out).context(name)
    }
}

/// The input is one position.
fn answer_whole(input: impl Read, options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    input.take(position::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let sketch = position::read_with_mines(&bytes, options.mines.map(|mines| mines as usize))?;
    let mines = options.mines.map(|mines| mines as usize).or(sketch.mines);
    let is_picture = position::is_picture(&bytes);
    warn_of_doubt(&sketch);
    let view = mines.map(|mines| sketch.view(mines));
    let view = view.context(
        "the number of mines is not stated; give it with --mines N, flagged mines included",
    );
    let view = check_that_whole(&sketch).and(view);
    if !options.json {
        let Some(total) = mines.filter(|_| options.mines.is_none()) else {
            return show(view?, sketch.flags(), out);
        };
        if is_picture {
            writeln!(out, "The number of mines is the picture's counter plus its flags.\n")?;
        }
        return show(view?, sketch.flags(), out).context(format!("with {total} mines in all"));
    }
    let reading = is_picture.then(|| Reading {
        rows: sketch.rows(),
        doubtful: sketch.doubtful,
        total_mines: mines,
    });
    match view.and_then(|view| Ok((solver::solve(&view)?, view))) {
        Ok((solution, view)) => write_answer(&view, &solution, reading, options, out),
        Err(error) => {
            // With the rows, a program can mend the reading and ask again.
            if let Some(reading) = reading {
                json_line(out, &Unsolved { error: format!("{error:#}"), reading })?;
                out.flush()?;
            }
            Err(error)
        }
    }
}

/// Fails for a picture of a part of a board, whose chances depend on what is out of sight.
fn check_that_whole(sketch: &Sketch) -> anyhow::Result<()> {
    if sketch.crop.has_any_side() {
        ensure!(
            !sketch.crop.is_evident && solver::conflict(&sketch.view(0)).is_empty(),
            "the board goes on beyond the picture; give a picture of all of it, or open this one \
             on the analysis board, which shows what is certain in a part"
        );
        complain(format_args!(
            "warning: the picture ends at the cells, and is taken for the whole board"
        ));
    }
    Ok(())
}

fn warn_of_doubt(sketch: &Sketch) {
    let rows = sketch.rows();
    let name = |&Cell { x, y }: &Cell| {
        format!("{x},{y} as {}", char::from(rows[usize::from(y)].as_bytes()[usize::from(x)]))
    };
    let cells: Vec<String> = sketch.doubtful.iter().map(name).collect();
    if !cells.is_empty() {
        complain(format_args!("warning: these cells may be misread: {}", cells.join("; ")));
    }
}

fn answer_lines(
    mut input: impl BufRead,
    options: &Options,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(MOST_BYTES + 1).read_until(b'\n', &mut line)? > 0 {
        if line.len() as u64 > MOST_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        // Files that were joined each bring their own byte order mark.
        let text = line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&line);
        if !text.trim_ascii().is_empty() {
            match answer(text, options.mines) {
                Ok((view, solution)) => write_answer(&view, &solution, None, options, out)?,
                Err(error) => json_line(out, &json!({ "error": format!("{error:#}") }))?,
            }
            out.flush()?;
        }
        line.clear();
    }
    Ok(())
}

fn answer(line: &[u8], mines: Option<u64>) -> anyhow::Result<(View, Solution)> {
    ensure!(line.len() as u64 <= MOST_BYTES, "the line is longer than {} MiB", MOST_BYTES >> 20);
    ensure!(!line.contains(&0), PositionError::NotText);
    let question: PositionLine = serde_json::from_slice(line).map_err(|error| {
        match position::refusal_of_address(&String::from_utf8_lossy(line)) {
            Some(advice) => anyhow!(advice),
            None => anyhow!(error).context("the line is no JSON object with `mines` and `rows`"),
        }
    })?;
    let sketch = position::read_rows(question.rows.iter().map(String::as_str))
        .map_err(|error| anyhow!(error.describe("row")))?;
    let view = sketch.view(question.mines.or(mines).context("the line has no `mines`")? as usize);
    let solution = solver::solve(&view)?;
    Ok((view, solution))
}

fn write_answer(
    view: &View,
    solution: &Solution,
    reading: Option<Reading>,
    options: &Options,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut text = b"{\"p\":[[".to_vec();
    // Most cells share one chance, and spelling it is the slowest part of the answer.
    let (mut last, mut spelt) = (0.0, Vec::new());
    for cell in view.size().cells() {
        text.extend(if cell.x > 0 {
            &b","[..]
        } else if cell.y > 0 {
            &b"],["[..]
        } else {
            &[]
        });
        text.extend(match solution.chance(cell) {
            None => &b"null"[..],
            Some(Chance::Safe) => b"0",
            Some(Chance::Mine) => b"1",
            Some(Chance::Maybe(chance)) => {
                if std::mem::replace(&mut last, chance) != chance {
                    spelt.clear();
                    serde_json::to_writer(&mut spelt, &chance)?;
                }
                &spelt
            }
        });
    }
    text.extend(b"]]");
    for (name, wanted) in [("safe", Chance::Safe), ("mines", Chance::Mine)] {
        let cells: Vec<Cell> = solution
            .covered()
            .filter(|&(_, chance)| chance == wanted)
            .map(|(cell, _)| cell)
            .collect();
        write!(text, ",\"{name}\":")?;
        serde_json::to_writer(&mut text, &cells)?;
    }
    if let Some(Reading { rows, doubtful, total_mines }) = reading {
        let (rows, doubtful, total) = (json!(rows), json!(doubtful), json!(total_mines));
        write!(text, ",\"rows\":{rows},\"doubtful\":{doubtful},\"total_mines\":{total}")?;
    }
    if options.best {
        text.extend(b",\"best\":");
        let best = solver::best_guess(view, solution).map(|guess| guess.cell);
        serde_json::to_writer(&mut text, &best)?;
    }
    match options.explain.then(|| crate::cli::proofs::all(view, solution)) {
        Some(Ok(proofs)) => write!(text, ",\"proofs\":{proofs}")?,
        Some(Err(error)) => {
            return Ok(json_line(out, &json!({ "error": error.to_string() }))?);
        }
        None => {}
    }
    out.write_all(&text)?;
    if let Some(count) = options.sample {
        // The sampler counts just as the solution did, within the same budget.
        let sampler = Sampler::new(view, &[], &mut { Budget::POSITION })?;
        let mut dice = Dice::seeded(options.seed.unwrap_or_else(rand::random), 0);
        write!(out, ",\"layouts\":[")?;
        for index in 0..count {
            write!(out, "{}{}", if index == 0 { "" } else { "," }, json!(sampler.draw(&mut dice)))?;
        }
        write!(out, "]")?;
    }
    Ok(writeln!(out, "}}")?)
}

fn show(view: View, flags: Vec<Cell>, out: &mut impl Write) -> anyhow::Result<()> {
    let (size, hint) = (view.size(), solver::hint(&view, &flags, Cell::new(0, 0))?);
    // A simple step may be known where the odds are too hard.
    let solution = solver::solve(&view);

    let header: String = (0..size.width).map(|x| format!("{x:>4}")).collect();
    writeln!(out, "y\\x{header}")?;
    for y in 0..size.height {
        let symbol = |cell| match (
            view.number(cell),
            solution.as_ref().ok().and_then(|all| all.chance(cell)),
        ) {
            (Some(number), _) => number.to_string(),
            (_, Some(Chance::Safe)) => "ok".into(),
            (_, Some(Chance::Mine)) => "*".into(),
            (_, Some(Chance::Maybe(chance))) => format!("{}%", solver::whole_percent(chance)),
            (_, None) => ".".into(),
        };
        let row: String =
            (0..size.width).map(|x| format!("{:>4}", symbol(Cell::new(x, y)))).collect();
        writeln!(out, "{y:>3}{row}")?;
    }
    writeln!(out, "\nMines in all, flagged ones included: {}", view.mines())?;
    match solution {
        Ok(_) => writeln!(
            out,
            "ok is safe, * is a mine, and a percentage is the chance of a mine. Cells are x,y."
        )?,
        Err(error) => writeln!(out, "No chances are shown: {error}. Cells are x,y.")?,
    }
    Ok(writeln!(out, "\n{}", explain::hint(&hint, &flags))?)
}
