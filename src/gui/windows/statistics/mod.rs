//! A player's games on three pages. Only the page in view is worked out.

mod asked;
mod cloud;
mod games;
mod records;
mod summary;

use slint::{ComponentHandle, PlatformError};

use super::results::{self, Filled};
use crate::analysis::{Category, Filter, Id, Origins, Summary, categories};
use crate::app::{Cue, Exported, Library, ToLibrary, ToViewer, Viewer};
use crate::gui::command::Command;
use crate::gui::dialogs::{export, message};
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::plot;
use crate::gui::ui::{GamesPage, Notices, RecordsPage, StatisticsWindow, WindowName};
use games::Listing;
use records::Holders;
use summary::Overall;

/// In the order of their list.
const ORIGINS: [Origins; 3] = [Origins::Both, Origins::Played, Origins::Imported];

/// With all that only it depends on.
#[derive(PartialEq)]
enum Page {
    Summary,
    Games { filter: Filter, order: (i32, bool), measure: i32 },
    Records { style: i32 },
}

struct Overview {
    view: StatisticsWindow,
    filled: Filled<(Option<Category>, Category, Origins, Page)>,
    /// `None` is all boards.
    category: Option<Category>,
    boards: Vec<Option<Category>>,
    overall: Overall,
    listing: Listing,
    holders: Holders,
}

pub fn open() {
    mailbox::open::<Overview>(());
}

fn watch(game: Id) {
    change(move |_: &mut Overview, (library, _), _| {
        send(ToViewer::Watch { player: library.player().id, game })
    });
}

impl Pane for Overview {
    type View = StatisticsWindow;
    type Shows<'a> = (&'a Library, (Category, &'a Viewer));
    type Given = ();
    const NEW: fn() -> Result<StatisticsWindow, PlatformError> = StatisticsWindow::new;
    const KIND: Kind = Kind::Window;
    const SIZE: Option<(f32, f32)> = Some((880.0, 620.0));

    fn open(
        view: StatisticsWindow,
        (): (),
        (_, (playing, _)): Self::Shows<'_>,
        cx: &Context,
    ) -> Self {
        let render = || mailbox::post(Request::Render);
        plot::wire(view.global());
        view.on_touched(render);
        view.global::<GamesPage>().on_touched(render);
        view.global::<RecordsPage>().on_touched(render);
        view.global::<GamesPage>().on_sort(|column| {
            change(move |this: &mut Self, _, _| games::sort(this.view.global(), column))
        });
        view.on_board_picked(|row| {
            change(move |this: &mut Self, _, _| {
                this.category = this.boards.get(row as usize).copied().flatten();
            });
        });
        view.on_watch(|| change(|this: &mut Self, _, _| _ = this.picked().map(|it| watch(it.id))));
        view.on_compare(|| {
            change(|this: &mut Self, _, _| {
                _ = this.picked().map(|it| send(ToViewer::Compare(it.id)))
            })
        });
        view.on_import_games(|| mailbox::post(Request::Command(Command::Show(WindowName::Import))));
        view.on_export_games(|| {
            change(|_: &mut Self, _, cx| {
                let note = cx.wording.global::<Notices>().get_not_encrypted();
                let name = "surefoot-history.csv".into();
                export::open::<Self>((name, note, |to| ToLibrary::Export(to).into()));
            });
        });
        view.on_reset(|| {
            change(|this: &mut Self, (library, _), cx| this.ask_to_reset(library, cx))
        });
        Self {
            overall: Overall::new(view.global(), &cx.wording, watch),
            listing: Listing::new(view.global(), &cx.wording, watch),
            holders: Holders::default(),
            view,
            filled: Filled::new(),
            category: Some(playing),
            boards: Vec::new(),
        }
    }

    fn render(&mut self, (library, (playing, viewer)): Self::Shows<'_>, cx: &Context) {
        if self.filled.is_stale(library, (self.category, playing, self.origins(), self.page()), cx)
        {
            self.fill(library, playing, cx);
        }
        let picked = self.picked().map(|game| {
            let program = library.results().program(library.player().id, game.id);
            cx.wording.list([cx.wording.game(&game)].into_iter().chain(program.map(Into::into)))
        });
        self.view.set_picked(picked.unwrap_or_default());
        self.view.set_is_watching(viewer.game().is_some());
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        if let Cue::Exported(path, Exported::Games(count)) = cue {
            let (words, path) = (cx.wording.global::<Notices>(), path.display().to_string());
            self.view.set_status(words.invoke_exported(path.into(), *count as i32));
        }
        false
    }
}

impl Overview {
    fn origins(&self) -> Origins {
        ORIGINS[self.view.get_origins() as usize]
    }

    /// Imported games go only when they are all that is shown.
    fn doomed(&self) -> Origins {
        if self.origins() == Origins::Imported { Origins::Imported } else { Origins::Played }
    }

    fn page(&self) -> Page {
        let games = self.view.global::<GamesPage>();
        match self.view.get_page() {
            0 => Page::Summary,
            1 => Page::Games {
                filter: Filter { category: self.category, ..asked::filter(&games) },
                order: (games.get_sorted_by(), games.get_descending()),
                measure: games.get_measure(),
            },
            _ => Page::Records { style: self.view.global::<RecordsPage>().get_style() },
        }
    }

    fn picked(&self) -> Option<Summary> {
        match self.page() {
            Page::Summary => None,
            Page::Games { .. } => self.listing.picked(self.view.global()),
            Page::Records { .. } => self.holders.picked(self.view.global()),
        }
    }

    fn fill(&mut self, library: &Library, playing: Category, cx: &Context) {
        let (results, player) = (library.results(), library.player());
        let (games, category) = (results.games(player.id, self.origins()), self.category);
        let boards = results::boards(categories(&*games), category.into_iter().chain([playing]));
        self.boards = [None].into_iter().chain(boards.into_iter().map(Some)).collect();
        let (view, has) = (&self.view, |origins| !results.games(player.id, origins).is_empty());
        view.set_player(player.name.as_str().into());
        view.set_loaded(library.is_loaded());
        view.set_has_games(has(Origins::Played) || has(Origins::Imported));
        view.set_can_reset(has(self.doomed()));
        view.set_boards(results::board_rows(self.boards.iter().copied(), cx));
        view.set_board(self.boards.iter().position(|&board| board == category).unwrap_or(0) as i32);
        match self.page() {
            Page::Summary => self.overall.fill(view.global(), &games, category, &cx.wording),
            Page::Games { filter, .. } => {
                self.listing.fill(view.global(), &games, &filter, &cx.wording)
            }
            Page::Records { .. } => self.holders.fill(view.global(), &games, category, &cx.wording),
        }
    }

    fn ask_to_reset(&self, library: &Library, cx: &Context) {
        let (words, player) = (cx.wording.global::<Notices>(), library.player());
        let (id, name, origins) = (player.id, player.name.as_str().into(), self.doomed());
        let games = library.results().games(id, origins).len() as i32;
        let (question, action) = match origins {
            Origins::Imported => (words.invoke_forget_question(name, games), words.get_delete()),
            _ => (words.invoke_reset_question(name, games), words.get_reset()),
        };
        message::ask::<Self>(question, action, move || {
            send(ToLibrary::ResetStatistics(id, origins))
        });
    }
}
