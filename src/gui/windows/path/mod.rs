//! The path: its map, or one lesson or level of it.

mod lesson;
mod level;
mod map;

use engine::analysis::Station;
use markup::{LevelData, PathPage, PathWay, PathWindow};
use slint::{ComponentHandle, PlatformError};

use crate::app::{Library, Page, Path, ToPath};
use crate::gui::board::Pencil;
use crate::gui::mailbox::{self, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use lesson::LessonPage;
use level::LevelPage;
use map::MapPage;

struct PathPane {
    view: PathWindow,
    map: MapPage,
    lesson: LessonPage,
    level: LevelPage,
}

pub fn open() {
    mailbox::open::<PathPane>(None);
}

pub fn open_at(station: Station) {
    mailbox::open::<PathPane>(Some(station));
}

impl Pane for PathPane {
    type View = PathWindow;
    type Shows<'a> = (&'a Path, &'a Library);
    type Given = Option<Station>;
    const NEW: fn() -> Result<PathWindow, PlatformError> = PathWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((780.0, 560.0));
    const TAKES_TEXT: bool = false;

    fn open(view: PathWindow, station: Self::Given, _: Self::Shows<'_>, _: &Context) -> Self {
        view.global::<PathWay>().on_show_map(|| send(ToPath::ShowMap));
        view.global::<PathWay>().on_go_on(|| send(ToPath::GoOn));
        send(ToPath::Open(station));
        let pencil = Pencil::new(view.global());
        let (lesson, level) =
            (LessonPage::new(&view, pencil.clone()), LevelPage::new(&view, pencil));
        Self { map: MapPage::new(&view), lesson, level, view }
    }

    fn open_again(&mut self, station: Self::Given) -> Option<Self::Given> {
        send(ToPath::Open(station));
        None
    }

    fn render(&mut self, (path, library): Self::Shows<'_>, cx: &Context) {
        let view = &self.view;
        view.set_player(library.player().name.as_str().into());
        view.global::<LevelData>().set_is_animated(library.settings().animation);
        let Some(deck) = path.deck() else {
            self.map.leave();
            return view.set_page(PathPage::None);
        };
        if let Some(station) = path.station() {
            self.map.leave();
            let following = map::title(view, station.following(deck), &cx.wording);
            view.global::<PathWay>().set_following(following);
        }
        view.set_page(match path.page() {
            Page::Map => {
                self.map.render(view, deck, cx);
                PathPage::Map
            }
            Page::Lesson(run) => {
                self.lesson.render(view, run, cx);
                PathPage::Lesson
            }
            Page::Level(run) => {
                self.level.render(view, run, cx);
                PathPage::Level
            }
        });
    }

    fn close(&mut self) {
        send(ToPath::Close);
    }
}
