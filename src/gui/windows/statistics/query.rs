//! What the window asks of the games, and the answer as plain data, which a job can work out.

use std::collections::BTreeMap;

use engine::analysis::{Category, Milestones, Origins, PlayerId, Summary, categories};
use engine::rules::Day;

use super::games::GamesFigures;
use super::listing::GamesQuery;
use super::losses;
use super::records::{RecordBook, RecordsQuery};
use super::summary::SummaryFigures;
use crate::gui::windows::figures::Query;
use crate::gui::windows::results;
use crate::results::Results;

#[derive(Clone, PartialEq)]
pub struct StatisticsQuery {
    /// `None` stands for all boards.
    pub category: Option<Category>,
    /// Until the player chooses a board, the window moves to one that has games.
    pub is_board_chosen: bool,
    /// The board that is on the table.
    pub playing: Category,
    pub origins: Origins,
    pub is_detailed: bool,
    pub page: PageQuery,
}

/// The page in view, with the values that no other page depends on.
#[derive(Clone, PartialEq)]
pub enum PageQuery {
    Summary { today: Day },
    Milestones { today: Day },
    Games(GamesQuery),
    Records(RecordsQuery),
    Losses,
}

pub enum Answer {
    /// The board that was asked for has no games, and this one has the most.
    MoveTo(Category),
    Page {
        boards: Vec<Category>,
        page: PageFigures,
    },
}

pub enum PageFigures {
    Summary(Box<SummaryFigures>, Box<Milestones>),
    Milestones(Box<Milestones>),
    Games(Box<GamesFigures>),
    Records(Box<RecordBook>),
    /// The games that the coach is to look at.
    Losses(Vec<Summary>),
}

fn most_played(games: &[Summary]) -> Option<Category> {
    let mut counts = BTreeMap::new();
    for game in games {
        *counts.entry(game.category()).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(category, _)| category)
}

impl Query for StatisticsQuery {
    type Answer = Answer;

    fn answer(&self, results: &Results, player: PlayerId) -> Answer {
        let Self { category, origins, .. } = *self;
        let games = results.games(player, origins);
        let others = match origins {
            Origins::Played => &[],
            _ => results.imported_from_others(player),
        };
        if !self.is_board_chosen
            && !games.iter().any(|game| Some(game.category()) == category)
            && let Some(better) = most_played(if games.is_empty() { others } else { &games })
            && Some(better) != category
        {
            return Answer::MoveTo(better);
        }
        let milestones = |today| Box::new(Milestones::of(results.history(player), today));
        let page = match &self.page {
            &PageQuery::Summary { today } => {
                PageFigures::Summary(SummaryFigures::of(&games, category).into(), milestones(today))
            }
            &PageQuery::Milestones { today } => PageFigures::Milestones(milestones(today)),
            PageQuery::Games(query) => {
                PageFigures::Games(GamesFigures::of(results, player, origins, query).into())
            }
            &PageQuery::Records(query) => {
                PageFigures::Records(RecordBook::of(&games, query).into())
            }
            PageQuery::Losses => PageFigures::Losses(losses::latest_games(&games, category)),
        };
        let played = categories(games.iter().chain(others));
        let boards = results::boards(played, category.into_iter().chain([self.playing]));
        Answer::Page { boards, page }
    }
}
