//! The strip: the one place for a hint, a loss's verdict, a win's card, a question or a notice. It
//! is a part of the window, which grows downward for it.

mod name;
mod room;
mod text;
mod toast;

use std::time::Duration;

use engine::analysis::Station;
use markup::{
    Action, MainWindow, NameProblem, Offer, SettingsPage, Topic, WindowName, WinnerName, Words,
};
use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::ModifiersState;
use slint::{ComponentHandle, Timer, TimerMode};

use super::frame::Sizer;
use crate::app::{Cue, Marks, Parts, Phase, Picking, ToCoach, ToLibrary, ToTable, ToViewer};
use crate::dates::today;
use crate::gui::command::Command;
use crate::gui::copying::copy;
use crate::gui::desktop::Rect;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, Request, ToMain, ToStrip, send};
use crate::gui::pane::Context;
use crate::gui::windows;
use crate::gui::wording::win::Won;
use crate::gui::wording::{daily, places};
use room::Room;
use text::Text;
use toast::Toast;

/// Most boards are found sooner than this, and then the search is not mentioned.
const SLOW_DEAL: Duration = Duration::from_millis(400);

pub struct Strip {
    main: MainWindow,
    toast: Toast,
    /// The win that is told, until it is dismissed or its game leaves the table.
    won: Option<Won>,
    /// A first start's greeting stays until it is dismissed, or something else is to be said.
    is_welcome_due: bool,
    /// This timer starts when a search for a board does.
    deal: Option<Timer>,
    text: Text,
    marks: LastDrawn<Marks>,
    room: Room,
    /// Where it lies in the main window.
    pub area: Rect,
}

fn post(message: ToStrip) {
    mailbox::to_main(ToMain::Strip(message));
}

impl Strip {
    pub fn new(main: MainWindow, is_first_start: bool) -> Self {
        main.on_accepted(|offer| post(ToStrip::Accept(offer)));
        // This is called while a picture is being prepared, when nothing may change, and several
        // times before the heights have settled.
        let report = Timer::default();
        main.on_strip_measured(move |note, toast| {
            let tell = move || post(ToStrip::Measured { note, toast });
            report.start(TimerMode::SingleShot, Duration::ZERO, tell);
        });
        main.global::<WinnerName>().on_edited(|| post(ToStrip::NameEdited));
        main.global::<WinnerName>().on_confirmed(|| post(ToStrip::NameConfirmed));
        Self {
            main,
            toast: Toast::default(),
            won: None,
            is_welcome_due: is_first_start,
            deal: None,
            text: Text::default(),
            marks: LastDrawn::default(),
            room: Room::default(),
            area: Rect::default(),
        }
    }

    pub fn show_toast(&mut self, text: slint::SharedString) {
        self.toast.show(text);
    }

    pub fn update(&mut self, message: ToStrip, parts: &Parts, cx: &Context) {
        match message {
            ToStrip::Accept(offer) => self.accept(offer, parts, cx),
            ToStrip::Measured { note, toast } => {
                let pixels = |length: f32| (length * cx.appearance.scale).ceil() as i32;
                self.room.measured(self.text.topic, pixels(note), pixels(toast));
            }
            ToStrip::NameEdited => drop(name::check(&self.main.global(), &parts.library)),
            ToStrip::NameConfirmed => {
                if let Some((name, won)) =
                    name::give(&self.main.global(), &parts.library).zip(self.won.as_mut())
                {
                    won.win.asks_for_a_name = false;
                    // The card is drawn anew, without its field.
                    self.text = Text::default();
                    self.main.invoke_focus_board();
                    self.toast
                        .show(cx.wording.global::<Words>().invoke_named(name.as_str().into()));
                }
            }
        }
    }

    /// Keeps a name that the player has typed before turning to something else. A single letter was
    /// more likely meant as a shortcut.
    pub fn keep_name(&self, parts: &Parts) {
        let field = self.main.global::<WinnerName>();
        if self.asks_for_a_name() && field.get_text().chars().count() > 1 {
            name::give(&field, &parts.library);
        }
    }

    pub fn accept(&mut self, offer: Offer, parts: &Parts, cx: &Context) {
        let daily = self.won.as_ref().and_then(|won| won.daily);
        match offer {
            Offer::Why | Offer::Next => send(ToCoach::Hint),
            Offer::Back => send(ToCoach::StepBack),
            Offer::Undo => send(ToCoach::Undo),
            Offer::Hold | Offer::Resume => send(ToCoach::ToggleHold),
            Offer::Step => send(ToCoach::StepSolver),
            Offer::Slower => send(ToCoach::ChangeSpeed(-1)),
            Offer::Faster => send(ToCoach::ChangeSpeed(1)),
            Offer::Lesson => {
                if let Some(lesson) = parts.coach.lesson() {
                    windows::path::open_at(Station::Lesson(lesson));
                }
            }
            Offer::NewGame | Offer::PlayAgain => send(ToTable::NewGame(None)),
            Offer::SecondTry => send(ToTable::Retry),
            Offer::TakeBack => send(ToTable::TakeBack),
            Offer::Watch => send(ToViewer::WatchLast),
            Offer::Scores => windows::open(WindowName::Scores),
            Offer::Calendar => windows::open(WindowName::Daily),
            Offer::ChangeFilter => windows::open(WindowName::Custom),
            Offer::FilterOff => send(ToLibrary::configure(|all| all.filtered = false)),
            Offer::Course => windows::open(WindowName::Path),
            Offer::Styles => windows::settings::open_at(SettingsPage::Style),
            Offer::Skins => windows::settings::open_at(SettingsPage::Look),
            Offer::NextDaily => {
                if let Some((day, board)) = daily.and_then(|it| Some((it.day, it.next_board?))) {
                    send(ToLibrary::PlayDaily { day, board });
                }
            }
            Offer::CopyResult => {
                if let Some(won) = daily {
                    let result = daily::copied(&cx.wording, &parts.dailies, won.day, today());
                    let done = cx.wording.global::<Words>().get_result_copied();
                    self.toast.show(copy(&result, done, &cx.wording));
                }
            }
            Offer::Agree | Offer::Decline | Offer::Dismiss if parts.table.has_a_question() => {
                send(ToTable::Answer { gives_up: offer == Offer::Agree })
            }
            Offer::Agree => send(ToCoach::Agree),
            Offer::Decline | Offer::Dismiss => {
                (self.won, self.is_welcome_due) = (None, false);
                send(ToCoach::Dismiss);
            }
        }
    }

    /// The offer that takes over a command's key while it is shown.
    pub fn offer_for(&self, command: Command) -> Option<Offer> {
        let offers: &[Offer] = match command {
            Command::Do(Action::OpenCell) => &[Offer::NextDaily, Offer::SecondTry],
            Command::Do(Action::CopyCode | Action::Chord) => &[Offer::CopyResult],
            Command::Do(Action::Pause) => &[Offer::Hold, Offer::Resume],
            Command::Do(Action::Agree) => &[Offer::FilterOff],
            Command::Do(Action::Hint) => &[Offer::Step],
            _ => &[],
        };
        offers.iter().copied().find(|offer| self.text.offers.contains(offer))
    }

    /// Tells whether the key is for the win card's name field, which then has the focus.
    pub fn takes_key(&self, event: &KeyEvent, modifiers: ModifiersState) -> bool {
        let field = self.main.global::<WinnerName>();
        self.asks_for_a_name() && name::takes(&field, event, modifiers)
    }

    fn asks_for_a_name(&self) -> bool {
        self.text.topic == Topic::Win && self.won.as_ref().is_some_and(|it| it.win.asks_for_a_name)
    }

    /// Gives the name field the focus back, which a click elsewhere may have taken.
    pub fn focus_name(&self) {
        if self.asks_for_a_name() {
            let field = self.main.global::<WinnerName>();
            field.set_focus_requests(field.get_focus_requests() + 1);
        }
    }

    /// Whether Escape has something to put away.
    pub fn can_be_dismissed(&self) -> bool {
        !matches!(self.text.topic, Topic::None | Topic::Notice)
    }

    pub fn hear(&mut self, cue: &Cue, parts: &Parts, cx: &Context) {
        match cue {
            Cue::Replaced => self.toast.next_offer = cx.wording.global::<Words>().invoke_replaced(),
            Cue::PassedOver => self.toast.offer(cx.wording.global::<Words>().invoke_replaced()),
            Cue::NewGame => {
                self.toast.new_game();
                self.won = None;
            }
            Cue::Won(win) => {
                let has_card = parts.library.settings().win_dialog;
                self.won = Some(Won::new(*win, parts)).filter(|won| has_card || won.is_news());
                let field = self.main.global::<WinnerName>();
                field.set_text("".into());
                field.set_problem(NameProblem::None);
            }
            _ => {}
        }
    }

    /// Chooses the one thing to say, from the most urgent.
    fn text(&mut self, parts: &Parts, cx: &Context) -> Text {
        let (table, wording) = (&parts.table, &cx.wording);
        let is_dealing =
            table.phase() == Phase::Dealing || table.picking() == Some(Picking::Searching);
        self.deal = is_dealing.then(|| {
            self.deal.take().unwrap_or_else(|| {
                let timer = Timer::default();
                timer.start(TimerMode::SingleShot, SLOW_DEAL, || mailbox::post(Request::Render));
                timer
            })
        });
        let is_deal_slow = self.deal.as_ref().is_some_and(|timer| !timer.running());
        let text = text::question(parts, wording)
            .or_else(|| Some(text::of_win(self.won.as_ref()?, parts, wording)))
            .or_else(|| text::of_advice(parts.picture(), wording))
            .or_else(|| text::notice(table, is_deal_slow, wording));
        self.is_welcome_due &= text.is_none() && table.phase() != Phase::Over;
        text.or_else(|| self.is_welcome_due.then(|| text::welcome(wording))).unwrap_or_default()
    }

    pub fn render(&mut self, parts: &Parts, sizer: &mut Sizer, cx: &Context) {
        let (picture, text, toast) = (parts.picture(), self.text(parts, cx), self.toast.text());
        self.main.set_outcome(text::outcome(picture, &cx.wording));
        if text != self.text {
            if self.text.topic == Topic::Win && text.topic != Topic::Win {
                self.main.invoke_focus_board();
            }
            if let Some(won) = self.won.as_ref().filter(|_| text.topic == Topic::Win) {
                self.main.set_victory(won.card(&cx.wording, parts).into());
            }
            self.main.set_note(text.note());
            self.text = text;
            self.marks.forget();
        }
        if self.text.topic != Topic::None && self.marks.update(picture.marks()) {
            self.main.set_places(places::of(&cx.wording, &picture.marks()));
        }
        if self.text.topic == Topic::None && toast.is_empty() {
            self.room.measured(Topic::None, 0, 0);
        }
        self.main.set_toast(toast);
        self.area = self.room.make(sizer, picture);
        let length = |pixels: i32| pixels as f32 / cx.appearance.scale;
        self.main.set_strip_y(length(self.area.y));
        self.main.set_strip_height(length(self.area.height));
        self.main.set_foot(length(sizer.frame.foot()));
    }
}
