//! The strip: a hint's sentence, the verdict on a loss, or a win in brief. It never changes the
//! window: it hangs below it where the desktop allows, and else lies where it hides the least.

mod text;

use std::rc::Rc;

use engine::rules::{Cell, Status};
use markup::{MainWindow, Offer, StripPopup, WindowName};
use slint::{ComponentHandle, PhysicalPosition};

use super::frame::Frame;
use crate::app::{Marks, Parts, Picture, ToCoach, ToTable, ToViewer, Win};
use crate::gui::appearance::{Appearance, OnScreen, Themed};
use crate::gui::desktop::backend::{self, Role};
use crate::gui::desktop::{self, Desktop, Rect};
use crate::gui::dialogs::win::WinPane;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, ToMain, send};
use crate::gui::pane::Context;
use crate::gui::windows;
use crate::gui::wording::{model, places};
use text::Text;

// These lengths are in theme units.
const LEAST_WIDTH: f32 = 340.0;
const MOST_WIDTH: f32 = 720.0;
const GAP_BELOW_WINDOW: f32 = 8.0;

pub struct Strip {
    main: MainWindow,
    desktop: Rc<dyn Desktop>,
    /// A win that is told here, because its dialog is off or has no room.
    pub win: Option<Win>,
    is_shown: bool,
    drawn: LastDrawn<Circumstances>,
    popup: Option<(StripPopup, OnScreen)>,
    /// Where it lies in the main window, if it does.
    pub area: Rect,
}

/// All that decides what the strip says and where it lies.
#[derive(PartialEq)]
struct Circumstances {
    text: Text,
    marks: Marks,
    grid: Rect,
    origin: Cell,
    appearance: Appearance,
    has_focus: bool,
}

impl Strip {
    pub fn new(main: MainWindow, desktop: Rc<dyn Desktop>) -> Self {
        main.on_accepted(|offer| mailbox::to_main(ToMain::Accept(offer)));
        Self {
            main,
            desktop,
            win: None,
            is_shown: false,
            drawn: LastDrawn::default(),
            popup: None,
            area: Rect::default(),
        }
    }

    pub fn accept(&mut self, offer: Offer) {
        match offer {
            Offer::Why | Offer::Next => send(ToCoach::Hint),
            Offer::Back => send(ToCoach::StepBack),
            Offer::Review => send(ToViewer::WatchLast),
            Offer::TryAgain => send(ToCoach::Undo),
            Offer::NewGame => send(ToTable::NewGame(None)),
            Offer::Scores => windows::open(WindowName::Scores),
            Offer::Calendar => windows::open(WindowName::Daily),
            Offer::Details | Offer::Name => {
                if let Some(win) = self.win.take() {
                    mailbox::open::<WinPane>(win);
                }
            }
            Offer::Dismiss => {
                self.win = None;
                send(ToCoach::Dismiss);
            }
        }
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// Has the strip placed again, after the main window has moved.
    pub fn forget_place(&mut self) {
        self.drawn.forget();
    }

    pub fn render(&mut self, parts: &Parts, frame: &Frame, has_focus: bool, cx: &Context) {
        let picture = parts.picture();
        self.main.set_outcome(text::outcome(picture, &cx.wording));
        let won = self.win.as_ref().map(|won| text::of_win(won, &parts.library, &cx.wording));
        let Some(text) = won.or_else(|| text::of_advice(picture, &cx.wording)) else {
            self.is_shown = false;
            self.popup = None;
            self.drawn.forget();
            self.main.set_advice("".into());
            return self.lay_inside(Rect::default(), cx.appearance);
        };
        self.is_shown = true;
        let circumstances = Circumstances {
            text: text.clone(),
            marks: picture.marks(),
            grid: frame.geometry().grid,
            origin: frame.viewport.origin(),
            appearance: cx.appearance,
            has_focus,
        };
        if !self.drawn.update(circumstances) {
            return;
        }
        self.main.set_advice(text.sentence);
        self.main.set_offers(model(text.offers));
        self.main.set_places(places::of(&cx.wording, &picture.marks()));
        let (window, units) =
            (desktop::inside(self.main.window()), |n| (n * cx.appearance.unit) as i32);
        let size =
            self.measure(window.width.clamp(units(LEAST_WIDTH), units(MOST_WIDTH)), cx.appearance);
        let usable = frame.screen().usable;
        let below = Rect { y: window.bottom() + units(GAP_BELOW_WINDOW), ..window.centred(size) };
        let place = below.kept_within(usable);
        if self.desktop.has_popups() && place.y == below.y {
            // Without the focus it is hidden, or it would lie over other programs' windows too.
            self.popup = if has_focus { self.hang(place, cx) } else { None };
            return self.lay_inside(Rect::default(), cx.appearance);
        }
        self.popup = None;
        let room = window.width - frame.geometry().scale.panel();
        let size = self.measure(room.min(units(MOST_WIDTH)), cx.appearance);
        let place = least_in_the_way(
            Rect::new(((room - size.0) / 2, 0), size),
            window.height,
            picture,
            frame,
        );
        self.lay_inside(place, cx.appearance);
    }

    fn measure(&self, width: i32, appearance: Appearance) -> (i32, i32) {
        self.main.set_strip_width(width as f32 / appearance.scale);
        (width, (self.main.get_strip_height() * appearance.scale).ceil() as i32)
    }

    fn lay_inside(&mut self, area: Rect, appearance: Appearance) {
        self.area = area;
        self.main.set_strip_x(area.x as f32 / appearance.scale);
        self.main.set_strip_y(area.y as f32 / appearance.scale);
        self.main.set_strip_room(area.height as f32 / appearance.scale);
        self.main.set_has_strip(area.height > 0);
    }

    fn hang(&mut self, place: Rect, cx: &Context) -> Option<(StripPopup, OnScreen)> {
        let at = PhysicalPosition::new(place.x, place.y);
        let (popup, shown) = self.popup.take().unzip();
        let popup = popup.or_else(|| backend::create(Role::Menu, StripPopup::new).ok())?;
        popup.set_appearance(cx.appearance);
        cx.name_keys(popup.global());
        popup.set_advice(self.main.get_advice());
        popup.set_offers(self.main.get_offers());
        popup.set_strip_width(place.width as f32 / cx.appearance.scale);
        popup.set_strip_height(place.height as f32 / cx.appearance.scale);
        popup.window().set_position(at);
        let desktop = self.desktop.clone();
        let show = || {
            popup.on_accepted(|offer| mailbox::to_main(ToMain::Accept(offer)));
            OnScreen::new(Rc::new(popup.clone_strong()), move |window, _| {
                desktop.keep_pixels(window);
                at
            })
        };
        Some((popup.clone_strong(), shown.unwrap_or_else(show)))
    }
}

/// Places the strip over the header, or at the top or the foot of the board. It keeps clear first
/// of the face after a loss, then of the cells that it speaks of, and then of the board.
fn least_in_the_way(strip: Rect, foot: i32, picture: Picture, frame: &Frame) -> Rect {
    let (at, game) = (frame.geometry(), picture.table.game());
    let is_lost = game.status() == Status::Lost;
    let marked = picture
        .marks()
        .into_iter()
        .map(|(cell, _)| cell)
        .chain(game.last_cell().filter(|_| is_lost));
    let side = at.scale.cell;
    let cells: Vec<Rect> = (marked.filter_map(|cell| frame.viewport.place_of(cell)))
        .map(|Cell { x, y }| {
            Rect::new(
                (at.grid.x + side * i32::from(x), at.grid.y + side * i32::from(y)),
                (side, side),
            )
        })
        .collect();
    let top = at.scale.menu_height();
    let places = [foot - strip.height, top, at.grid.y]
        .map(|y| Rect { y: y.min(foot - strip.height).max(top), ..strip });
    let cost = |place: &Rect| {
        let hidden = |part: Rect| place.intersection(part).map_or(0, Rect::area);
        (
            is_lost && hidden(at.face) > 0,
            cells.iter().map(|&cell| hidden(cell)).sum::<i32>(),
            hidden(at.grid),
        )
    };
    let place = places.into_iter().min_by_key(cost).unwrap_or(strip);
    // Half a counter would look like a fault.
    let cuts = (at.counters.y + 1..at.header.bottom()).contains(&place.bottom());
    if cuts { Rect { height: at.header.bottom() - place.y, ..place } } else { place }
}
