//! The calendar of daily boards.

use engine::analysis::{Calendar, Category, Outcome, Summary, seconds};
use engine::generate::daily::BOARDS;
use engine::rules::Day;
use jiff::Span;
use markup::{CalendarDay, DailyDialog, Tried, Try};
use slint::{PlatformError, Timer};

use super::results::{self, ResultsVersion};
use crate::app::{Library, Table, ToLibrary};
use crate::dates::today;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists;
use crate::gui::mailbox::{self, ToMain, change};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::model;

struct DailyPane {
    view: DailyDialog,
    drawn: LastDrawn<(ResultsVersion, Dates)>,
    _refresh: Timer,
    /// It is absent for today, whichever day that is by now.
    picked: Option<Day>,
}

#[derive(PartialEq)]
struct Dates {
    picked: Day,
    today: Day,
}

pub fn open() {
    mailbox::open::<DailyPane>(());
}

fn first_try(game: Option<Summary>) -> Try {
    let tried = match game.map(|game| game.result) {
        None => Tried::No,
        Some(Outcome::Won) => Tried::Solved,
        Some(Outcome::Helped) => Tried::Helped,
        Some(Outcome::Lost | Outcome::Abandoned) => Tried::Failed,
    };
    Try { tried, time: game.map(|game| seconds(game.time_ms)).unwrap_or_default().into() }
}

impl Pane for DailyPane {
    type View = DailyDialog;
    type Shows<'a> = (&'a Library, &'a Table);
    type Given = ();
    const NEW: fn() -> Result<DailyDialog, PlatformError> = DailyDialog::new;
    const KIND: PaneKind = PaneKind::Modal;
    const TAKES_TEXT: bool = false;

    fn open(view: DailyDialog, (): (), _: Self::Shows<'_>, _: &Context) -> Self {
        view.on_step(|months, days| {
            change(move |this: &mut Self, _, _| {
                let day = this
                    .picked
                    .unwrap_or_else(today)
                    .saturating_add(Span::new().months(months).days(days));
                this.picked = (day < today()).then_some(day);
            });
        });
        view.on_play(|level| {
            change(move |this: &mut Self, (library, _), _| {
                let Some(&board) = lists::item_at(&BOARDS, level).filter(|_| library.is_loaded())
                else {
                    return;
                };
                let day = this.picked.unwrap_or_else(today);
                mailbox::close::<Self>();
                mailbox::send(ToLibrary::PlayDaily { day, board });
            });
        });
        view.on_copy(|line| mailbox::to_main(ToMain::Copy(line)));
        Self { view, drawn: LastDrawn::default(), _refresh: results::keep_fresh(), picked: None }
    }

    fn render(&mut self, (library, table): Self::Shows<'_>, cx: &Context) {
        let (today, view) = (today(), &self.view);
        let picked = self.picked.unwrap_or(today);
        if !self.drawn.update((ResultsVersion::of(library, cx), Dates { picked, today })) {
            return;
        }
        let calendar = Calendar::of(library.history());
        let blanks = picked.first_of_month().weekday().to_monday_zero_offset();
        let days =
            (1..=42).map(|place| match Day::new(picked.year(), picked.month(), place - blanks) {
                Ok(day) => CalendarDay {
                    number: day.day().into(),
                    is_today: day == today,
                    is_future: day > today,
                    tries: model(calendar.tries(day).into_iter().zip(BOARDS).map(
                        |(game, board)| match table.daily_in_play() == Some((day, board)) {
                            true => Try { tried: Tried::UnderWay, ..Try::default() },
                            false => first_try(game),
                        },
                    )),
                },
                Err(_) => CalendarDay::default(),
            });
        view.set_levels(model(
            BOARDS.map(|board| cx.wording.category(Some(Category::classic(board)))),
        ));
        view.set_days(model(days));
        view.set_current((blanks + picked.day() - 1).into());
        view.set_year(picked.year().into());
        view.set_month(picked.month().into());
        view.set_date(picked.to_string().into());
        view.set_has_next_month(picked.last_of_month() < today);
        view.set_streak(calendar.streak(today) as i32);
        view.set_longest_streak(calendar.longest_streak() as i32);
        view.set_loaded(library.is_loaded());
    }
}
