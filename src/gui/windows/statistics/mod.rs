//! A player's games on several pages. Only the page in view is worked out.

mod charted;
mod filter;
mod games;
mod listing;
mod losses;
mod milestones;
mod query;
mod records;
mod summary;

use engine::analysis::{Category, GameId, Lesson, Measure, Origins, Outcome, Station, Summary};
use markup::{
    ChoiceNames, GamesPage, LossesPage, Notices, RecordsPage, StatisticsPage, StatisticsWindow,
    WindowName, Words,
};
use slint::{ComponentHandle, PlatformError, Timer};

use super::figures::{Figures, Source};
use super::results;
use super::{drills, path, viewer};
use crate::app::{Cue, Digests, Exported, Library, Parts, ToDigests, ToLibrary, ToViewer, Viewer};
use crate::dates::today;
use crate::gui::command::Command;
use crate::gui::dialogs::export::{self, Subject};
use crate::gui::dialogs::message;
use crate::gui::dialogs::names::NamesPane;
use crate::gui::lists::{self, Choices};
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, FromParts, Pane, PaneKind};
use crate::gui::plot;
use crate::gui::wording::Wording;
use crate::store::DAYS_KEPT;
use games::GamesTab;
use losses::{LossesTab, Weakness};
use query::{Answer, PageFigures, PageQuery, StatisticsQuery};
use records::{RecordsQuery, RecordsTab};
use summary::SummaryTab;

struct StatisticsPane {
    view: StatisticsWindow,
    figures: Figures<StatisticsQuery>,
    _refresh: Timer,
    /// `None` stands for all boards, here and in `boards`.
    category: Option<Category>,
    is_board_chosen: bool,
    boards: Vec<Option<Category>>,
    summary: SummaryTab,
    games: GamesTab,
    records: RecordsTab,
    losses: LossesTab,
}

/// The parts of the application that the statistics read.
struct Sources<'a> {
    library: &'a Library,
    source: Source<'a>,
    /// The board that is on the table.
    playing: Category,
    viewer: &'a Viewer,
    digests: &'a Digests,
}

impl<'a> FromParts<'a> for Sources<'a> {
    fn of(parts: &'a Parts) -> Self {
        Self {
            library: &parts.library,
            source: FromParts::of(parts),
            playing: FromParts::of(parts),
            viewer: &parts.viewer,
            digests: &parts.digests,
        }
    }
}

pub fn open() {
    mailbox::open::<StatisticsPane>(None);
}

/// Opens the window on "Where I lose", or turns to that page if it is open.
pub fn open_losses() {
    mailbox::open::<StatisticsPane>(Some(StatisticsPage::Losses));
}

pub fn open_games(category: Category) {
    mailbox::open::<StatisticsPane>(Some(StatisticsPage::Games));
    change(move |this: &mut StatisticsPane, _, _| {
        (this.category, this.is_board_chosen) = (Some(category), false);
    });
}

fn watch(game: GameId) {
    change(move |_: &mut StatisticsPane, Sources { library, .. }, _| {
        send(ToViewer::Watch { player: library.player().id, game })
    });
}

fn origin_choices(wording: &Wording) -> Choices<Origins> {
    let words = wording.global::<Words>();
    Choices(vec![
        (Origins::Both, wording.global::<ChoiceNames>().get_played_and_imported()),
        (Origins::Played, words.get_played()),
        (Origins::Imported, words.get_imported()),
    ])
}

fn measures(wording: &Wording) -> Choices<Measure> {
    let names = wording.global::<ChoiceNames>();
    Choices(vec![
        (Measure::Time, names.get_time()),
        (Measure::Rate, names.get_rate()),
        (Measure::Efficiency, names.get_efficiency()),
    ])
}

fn ask_to_reset(origins: Origins, library: &Library, cx: &Context) {
    let (words, player) = (cx.wording.global::<Notices>(), library.player());
    let (id, name) = (player.id, player.name.as_str().into());
    let games = library.results().games_by_anyone(id, origins).len() as i32;
    let days = DAYS_KEPT as i32;
    let (question, action) = match origins {
        Origins::Imported => (words.invoke_forget_question(name, games, days), words.get_delete()),
        _ => (words.invoke_reset_question(name, games, days), words.get_reset()),
    };
    message::ask::<StatisticsPane>(question, action, move || {
        send(ToLibrary::ResetStatistics(id, origins))
    });
}

fn wire_losses(page: LossesPage) {
    page.on_touched(|| mailbox::post(Request::Render));
    page.on_learn_opening(|| path::open_at(Station::Lesson(Lesson::Opening)));
    page.on_learn_remedy(|| {
        change(|this: &mut StatisticsPane, _, _| {
            if let Some((lesson, _)) = this.losses.remedy() {
                path::open_at(Station::Lesson(lesson));
            }
        })
    });
    page.on_games_of_remedy(|| {
        change(|this: &mut StatisticsPane, _, _| {
            if let Some((_, games)) = this.losses.remedy() {
                let name = this.view.global::<LossesPage>().get_remedy().lesson;
                this.games.limit_to(this.view.global(), name, games.to_vec());
                this.view.invoke_show_page(StatisticsPage::Games);
            }
        })
    });
    page.on_games_of_cause(|cause| {
        change(move |this: &mut StatisticsPane, _, _| {
            this.list_games_of(this.losses.cause(this.view.global(), cause))
        })
    });
    page.on_puzzles_of_cause(|cause| {
        change(move |this: &mut StatisticsPane, _, _| {
            drills::open_at(this.losses.cause(this.view.global(), cause).theme)
        })
    });
    page.on_games_of_skill(|| {
        change(|this: &mut StatisticsPane, _, _| {
            if let Some(weakness) = this.losses.picked_pattern(this.view.global()) {
                this.list_games_of(weakness);
            }
        })
    });
    page.on_puzzles_of_skill(|| {
        change(|this: &mut StatisticsPane, _, _| {
            if let Some(weakness) = this.losses.picked_pattern(this.view.global()) {
                drills::open_at(weakness.theme);
            }
        })
    });
}

impl Pane for StatisticsPane {
    type View = StatisticsWindow;
    type Shows<'a> = Sources<'a>;
    /// The page to turn to, if any.
    type Given = Option<StatisticsPage>;
    const NEW: fn() -> Result<StatisticsWindow, PlatformError> = StatisticsWindow::new;
    const KIND: PaneKind = PaneKind::Window;
    const SIZE: Option<(f32, f32)> = Some((790.0, 540.0));

    fn open(view: StatisticsWindow, page: Self::Given, sources: Sources, cx: &Context) -> Self {
        let render = || mailbox::post(Request::Render);
        plot::wire(view.global());
        view.on_touched(render);
        view.global::<GamesPage>().on_touched(render);
        view.global::<RecordsPage>().on_touched(render);
        view.global::<GamesPage>().on_sort(|column| {
            change(move |this: &mut Self, _, _| this.games.sort(this.view.global(), column))
        });
        view.global::<GamesPage>().on_show_names(|| mailbox::open_over::<Self, NamesPane>(()));
        wire_losses(view.global());
        view.on_board_picked(|row| {
            change(move |this: &mut Self, _, _| {
                this.category = lists::item_at(&this.boards, row).copied().flatten();
                this.is_board_chosen = true;
            });
        });
        view.on_watch(|| change(|this: &mut Self, _, _| this.watch_picked()));
        view.on_compare(|| {
            change(|this: &mut Self, _, _| {
                if let Some(game) = this.picked() {
                    send(ToViewer::Compare(game.id));
                }
            });
            mailbox::open::<viewer::ViewerPane>(());
        });
        view.on_import_games(|| mailbox::post(Request::Command(Command::Show(WindowName::Import))));
        view.on_export_games(|| {
            change(|_: &mut Self, Sources { library, .. }, _| {
                export::open::<Self>(Subject::history(library));
            });
        });
        view.on_reset(|| {
            change(|_: &mut Self, Sources { library, .. }, cx| {
                ask_to_reset(Origins::Played, library, cx)
            })
        });
        view.on_delete_imported(|| {
            change(|_: &mut Self, Sources { library, .. }, cx| {
                ask_to_reset(Origins::Imported, library, cx)
            })
        });
        let settings = sources.library.settings();
        view.set_is_detailed(settings.more_figures.unwrap_or(settings.has_panel()));
        view.on_detail_chosen(|on| {
            send(ToLibrary::configure(move |all| all.more_figures = Some(on)))
        });
        if let Some(page) = page {
            view.invoke_show_page(page);
        }
        Self {
            figures: Figures::default(),
            _refresh: results::keep_fresh(),
            category: Some(sources.playing),
            is_board_chosen: false,
            boards: Vec::new(),
            summary: SummaryTab::new(view.global(), &cx.wording, watch),
            games: GamesTab::new(view.global(), &cx.wording, watch),
            records: RecordsTab::default(),
            losses: LossesTab::default(),
            view,
        }
    }

    fn open_again(&mut self, page: Self::Given) -> Option<Self::Given> {
        if let Some(page) = page {
            self.view.invoke_show_page(page);
        }
        None
    }

    fn render(&mut self, sources: Sources, cx: &Context) {
        let Sources { library, source, playing, viewer, digests } = sources;
        let is_detailed = self.view.get_is_detailed();
        self.games.set_detail(self.view.global(), is_detailed, self.category.is_some());
        if library.results().recorded_names(library.player().id).is_empty() {
            self.view.set_origin_row(0);
        }
        self.view.set_player(library.player().name.as_str().into());
        while let Some(answer) = self.figures.update(&self.query(playing, cx), source, cx) {
            match answer {
                Answer::MoveTo(category) => self.category = Some(category),
                Answer::Page { boards, page } => self.show(boards, page, library, cx),
            }
            self.games.set_detail(self.view.global(), is_detailed, self.category.is_some());
        }
        if self.view.get_page() == StatisticsPage::Losses {
            self.losses.render(self.view.global(), digests, &cx.wording);
        }
        let picked = self.picked().map(|game| {
            let label = library.results().label(library.player().id, game.id);
            let program = label.and_then(|label| label.program.as_deref());
            let describe = if is_detailed { Wording::game } else { summary::describe };
            cx.wording
                .list([describe(&cx.wording, &game)].into_iter().chain(program.map(Into::into)))
        });
        self.view.set_picked(picked.unwrap_or_default());
        let pattern = self.losses.picked_pattern(self.view.global());
        let has_games = pattern.is_some_and(|it| !it.games.is_empty());
        self.view.global::<LossesPage>().set_skill_has_games(has_games);
        self.view.set_is_watching(viewer.game().is_some());
    }

    fn hear(&mut self, cue: &Cue, cx: &Context) -> bool {
        if let Cue::Exported(path, Exported::Games(count)) = cue {
            let (words, path) = (cx.wording.global::<Notices>(), path.display().to_string());
            self.view.set_status(words.invoke_exported(path.into(), *count as i32));
        }
        false
    }

    fn close(&mut self) {
        send(ToDigests::Want(Vec::new()));
    }
}

impl StatisticsPane {
    fn origins(&self, cx: &Context) -> Origins {
        origin_choices(&cx.wording).value_at(self.view.get_origin_row()).unwrap_or_default()
    }

    fn query(&self, playing: Category, cx: &Context) -> StatisticsQuery {
        StatisticsQuery {
            category: self.category,
            is_board_chosen: self.is_board_chosen,
            playing,
            origins: self.origins(cx),
            is_detailed: self.view.get_is_detailed(),
            page: self.page_query(cx),
        }
    }

    fn page_query(&self, cx: &Context) -> PageQuery {
        let view = &self.view;
        match view.get_page() {
            StatisticsPage::Summary => PageQuery::Summary { today: today() },
            StatisticsPage::Milestones => PageQuery::Milestones { today: today() },
            StatisticsPage::Games => {
                PageQuery::Games(self.games.query(view.global(), self.category, &cx.wording))
            }
            StatisticsPage::Records => {
                PageQuery::Records(RecordsQuery::read(view.global(), self.category, &cx.wording))
            }
            StatisticsPage::Losses => PageQuery::Losses,
        }
    }

    fn picked(&self) -> Option<Summary> {
        match self.view.get_page() {
            StatisticsPage::Games => self.games.picked(self.view.global()),
            StatisticsPage::Records => self.records.picked(self.view.global()),
            StatisticsPage::Summary | StatisticsPage::Milestones | StatisticsPage::Losses => None,
        }
    }

    /// In a list that is limited to some losses, a game opens at its fatal move.
    fn watch_picked(&self) {
        let Some(game) = self.picked() else { return };
        let is_limited = !self.view.global::<GamesPage>().get_limited_to().is_empty();
        if is_limited && game.result == Outcome::Lost {
            send(ToViewer::WatchAt { game: game.id, entry: None });
        } else {
            watch(game.id);
        }
    }

    fn list_games_of(&mut self, weakness: Weakness) {
        self.games.limit_to(self.view.global(), weakness.name, weakness.games);
        self.view.invoke_show_page(StatisticsPage::Games);
    }

    fn show(&mut self, boards: Vec<Category>, page: PageFigures, library: &Library, cx: &Context) {
        let (view, category, wording) = (&self.view, self.category, &cx.wording);
        let recorded = library.results().recorded_names(library.player().id);
        self.boards = [None].into_iter().chain(boards.into_iter().map(Some)).collect();
        view.set_loaded(library.is_loaded());
        view.set_has_played(!library.history().is_empty());
        view.set_has_imported(!recorded.is_empty());
        view.set_origins(origin_choices(wording).rows());
        view.set_boards(results::board_rows(self.boards.iter().copied(), cx));
        view.set_board(lists::row_of(&self.boards, category));
        view.set_is_one_board(category.is_some());
        send(ToDigests::Want(Vec::new()));
        match page {
            PageFigures::Summary(figures, goals) => {
                self.summary.show(view.global(), *figures);
                milestones::show(view.global(), &goals, category, wording);
            }
            PageFigures::Milestones(goals) => {
                milestones::show(view.global(), &goals, category, wording)
            }
            PageFigures::Games(figures) => {
                self.games.show(view.global(), *figures, recorded, wording)
            }
            PageFigures::Records(book) => self.records.show(view.global(), *book, wording),
            PageFigures::Losses(games) => self.losses.set_games(games),
        }
    }
}
