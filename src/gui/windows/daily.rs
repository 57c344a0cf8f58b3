//! The calendar of daily boards.

use engine::analysis::{Category, DailyMark, Summary, seconds};
use engine::generate::daily::BOARDS;
use engine::rules::Day;
use jiff::Span;
use markup::{CalendarDay, DailyBoard, DailyDialog, DailyStatus, DayFill, MonthFilled};
use slint::{PlatformError, Timer};

use super::results::{self, ResultsVersion};
use crate::app::{Dailies, DailyState, Library, Table, ToDailies, ToLibrary};
use crate::dates::today;
use crate::gui::desktop::clipboard;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists;
use crate::gui::mailbox::{self, change};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::{daily, model};

struct DailyPane {
    view: DailyDialog,
    drawn: LastDrawn<Drawn>,
    _refresh: Timer,
    /// It is absent for today, whichever day that is by now.
    picked: Option<Day>,
}

#[derive(PartialEq)]
struct Drawn {
    results: ResultsVersion,
    medal_times: usize,
    picked: Day,
    today: Day,
    states: [DailyState; 3],
}

pub fn open() {
    mailbox::open::<DailyPane>(());
}

fn status(state: DailyState) -> DailyStatus {
    match state {
        DailyState::Unplayed => DailyStatus::Unplayed,
        DailyState::Seen => DailyStatus::Seen,
        DailyState::UnderWay => DailyStatus::UnderWay,
        DailyState::Played { mark, .. } => daily::status(mark),
    }
}

/// The time of a board that was solved without help.
fn solved_ms(state: DailyState) -> Option<u32> {
    match state {
        DailyState::Played { mark: DailyMark::Failed | DailyMark::Helped, .. } => None,
        DailyState::Played { time_ms, .. } => Some(time_ms),
        _ => None,
    }
}

/// The board to play next: one under way, or else a new one, or else any that is not solved.
fn next_board(states: [DailyState; 3]) -> Option<usize> {
    let first = |wanted| states.iter().position(|&state| state == wanted);
    let unsolved = states.iter().position(|&state| solved_ms(state).is_none());
    first(DailyState::UnderWay).or(first(DailyState::Unplayed)).or(unsolved)
}

fn calendar_day(day: Day, today: Day, dailies: &Dailies, table: &Table) -> CalendarDay {
    let has_win = |games: [Option<Summary>; 3]| games.iter().flatten().any(Summary::is_win);
    let fill = if has_win(dailies.calendar().tries(day)) {
        DayFill::OnTime
    } else if has_win(dailies.calendar().best(day)) {
        DayFill::Later
    } else {
        DayFill::None
    };
    let states = dailies.states(day, today, table).into_iter().filter(|_| day <= today);
    CalendarDay {
        number: day.day().into(),
        is_today: day == today,
        is_future: day > today,
        fill,
        boards: model(states.map(status)),
    }
}

impl DailyPane {
    fn draw_month(&self, picked: Day, today: Day, dailies: &Dailies, table: &Table) {
        let (view, month) = (&self.view, dailies.calendar().month(picked));
        let blanks = picked.first_of_month().weekday().to_monday_zero_offset();
        view.set_days(model((1..=42).map(|place| {
            let day = Day::new(picked.year(), picked.month(), place - blanks);
            day.map(|day| calendar_day(day, today, dailies, table)).unwrap_or_default()
        })));
        view.set_current((blanks + picked.day() - 1).into());
        view.set_year(picked.year().into());
        view.set_month(picked.month().into());
        view.set_has_next_month(picked.last_of_month() < today);
        view.set_filled(MonthFilled {
            days: month.days as i32,
            solved_days: month.solved_days as i32,
            solved_boards: month.solved_boards as i32,
            badge: daily::badge(month.badge()),
        });
    }

    fn draw_boards(&self, day: Day, states: [DailyState; 3], dailies: &Dailies, cx: &Context) {
        self.view.set_boards(model(states.into_iter().zip(BOARDS).map(|(state, board)| {
            let times = dailies.medal_times(day, board);
            DailyBoard {
                name: cx.wording.category(Some(Category::classic(board))),
                status: status(state),
                time: solved_ms(state).map(seconds).unwrap_or_default().into(),
                gold: times.map_or(0, |times| times.gold as i32),
                silver: times.map_or(0, |times| times.silver as i32),
                bronze: times.map_or(0, |times| times.bronze as i32),
            }
        })));
        self.view.set_next_board(next_board(states).map_or(-1, |level| level as i32));
    }
}

impl Pane for DailyPane {
    type View = DailyDialog;
    type Shows<'a> = (&'a Library, (&'a Dailies, &'a Table));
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
                if let Some(&board) = lists::item_at(&BOARDS, level).filter(|_| library.is_loaded())
                {
                    let day = this.picked.unwrap_or_else(today);
                    mailbox::close::<Self>();
                    mailbox::send(ToLibrary::PlayDaily { day, board });
                }
            });
        });
        view.on_copy(|result| clipboard::write_text(&result));
        Self { view, drawn: LastDrawn::default(), _refresh: results::keep_fresh(), picked: None }
    }

    fn render(&mut self, (library, (dailies, table)): Self::Shows<'_>, cx: &Context) {
        let (today, view, calendar) = (today(), &self.view, dailies.calendar());
        let picked = self.picked.unwrap_or(today);
        let (results, medal_times) = (ResultsVersion::of(library, cx), dailies.revision());
        let states = dailies.states(picked, today, table);
        if !self.drawn.update(Drawn { results, medal_times, picked, today, states }) {
            return;
        }
        mailbox::send(ToDailies::Show(picked));
        self.draw_month(picked, today, dailies, table);
        self.draw_boards(picked, states, dailies, cx);
        view.set_result(daily::copied(&cx.wording, dailies, picked, today));
        view.set_streak(calendar.streak(today) as i32);
        view.set_longest_streak(calendar.longest_streak() as i32);
        view.set_badges(calendar.badges() as i32);
        view.set_loaded(library.is_loaded());
    }
}

#[test]
fn enter_plays_the_board_under_way_then_a_new_one_then_one_not_solved() {
    use DailyState::{Seen, UnderWay, Unplayed};
    let [solved, failed] =
        [DailyMark::Later, DailyMark::Failed].map(|mark| DailyState::Played { mark, time_ms: 1 });
    assert_eq!(next_board([Unplayed, failed, UnderWay]), Some(2));
    assert_eq!(next_board([Seen, failed, Unplayed]), Some(2));
    assert_eq!(next_board([solved, failed, solved]), Some(1));
    assert_eq!(next_board([solved; 3]), None);
}
