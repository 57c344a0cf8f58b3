//! `surefoot generate`

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::{BOARD_HELP, json_line, whole_number};
use crate::rules::{Board, Cell, Deal, Dice};

#[derive(Args)]
pub struct Options {
    #[arg(long, value_name = "B", help = BOARD_HELP)]
    board: Board,
    /// The first click, from 0,0 at the top left [default: the centre]
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    start: Option<Cell>,
    /// Make the first click open an area, where there is room
    #[arg(long)]
    opening: bool,
    /// Deal from this seed; the first board is the one the window deals [default: random]
    #[arg(long, value_name = "N", value_parser = whole_number, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = whole_number, allow_negative_numbers = true)]
    count: u64,
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    rows: Vec<String>,
    start: Cell,
    bbbv: u32,
}

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let cell = || {
        let (x, y) = text.split_once(',')?;
        Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    };
    cell().ok_or("a cell is X,Y with both from 0 to 254, like 3,4")
}

pub fn run(options: &Options, out: &mut impl Write) -> anyhow::Result<()> {
    let board = options.board;
    let size = board.size();
    let start = options.start.unwrap_or(size.centre());
    let Cell { x, y } = start;
    anyhow::ensure!(
        size.contains(start),
        "--start {x},{y} is off the board, which runs from 0,0 to {},{}",
        size.width - 1,
        size.height - 1
    );
    let deal = if options.opening { Deal::Opening } else { Deal::Classic };
    let seed = options.seed.unwrap_or_else(rand::random);
    for index in 0..options.count {
        let layout = deal.lay(board, start, &mut Dice::seeded(seed, index));
        let line = Line { rows: layout.rows(), start, bbbv: layout.bbbv() };
        if options.json {
            json_line(out, &line)?;
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            writeln!(out, "{gap}{board}  seed {seed}  start {x},{y}  3BV {}", line.bbbv)?;
            writeln!(out, "{}", line.rows.join("\n"))?;
        }
    }
    Ok(())
}
