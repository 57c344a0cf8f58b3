//! A player's games on four pages. Only the page in view is worked out.

mod asked;
mod cloud;
mod games;
mod losses;
mod records;
mod summary;

use std::collections::BTreeMap;

use engine::analysis::{Category, Filter, GameId, Origins, Outcome, Summary, Theme, categories};
use markup::{GamesPage, LossesPage, Notices, RecordsPage, StatisticsWindow, WindowName};
use slint::{ComponentHandle, PlatformError, SharedString};

use super::results::{self, Filled};
use super::{drills, viewer};
use crate::app::{Cue, Digests, Exported, Library, ToDigests, ToLibrary, ToViewer, Viewer};
use crate::gui::command::Command;
use crate::gui::dialogs::export::{self, Signer, Subject};
use crate::gui::dialogs::message;
use crate::gui::dialogs::names::Names;
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, Kind, Pane};
use crate::gui::plot;
use crate::store::DAYS_KEPT;
use games::Listing;
use losses::Findings;
use records::Holders;
use summary::Overall;

/// In the order of their list.
const ORIGINS: [Origins; 3] = [Origins::Both, Origins::Played, Origins::Imported];

/// With all that only it depends on.
#[derive(PartialEq)]
enum Page {
    Summary,
    Games { filter: Filter, name: i32, order: (i32, bool), measure: i32 },
    Records { style: i32 },
    Losses { revision: usize },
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
    findings: Findings,
    /// The games of the finding that the list was last limited to, in order.
    among: Vec<GameId>,
    /// Until the player chooses a board, it is one that has games.
    is_chosen: bool,
}

pub fn open() {
    mailbox::open::<Overview>(());
}

fn watch(game: GameId) {
    change(move |_: &mut Overview, (library, _), _| {
        send(ToViewer::Watch { player: library.player().id, game })
    });
}

fn wire_findings(page: LossesPage) {
    let cause = |cause: i32, to_puzzles| {
        change(move |this: &mut Overview, _, _| {
            this.follow(this.findings.cause(this.view.global(), cause as usize), to_puzzles)
        })
    };
    let skill = |to_puzzles| {
        change(move |this: &mut Overview, _, cx| {
            this.findings
                .skill(this.view.global(), &cx.wording)
                .into_iter()
                .for_each(|it| this.follow(it, to_puzzles))
        })
    };
    page.on_touched(|| mailbox::post(Request::Render));
    page.on_games_of_cause(move |it| cause(it, false));
    page.on_puzzles_of_cause(move |it| cause(it, true));
    page.on_games_of_skill(move || skill(false));
    page.on_puzzles_of_skill(move || skill(true));
}

impl Pane for Overview {
    type View = StatisticsWindow;
    type Shows<'a> = (&'a Library, (Category, (&'a Viewer, &'a Digests)));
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
        view.global::<GamesPage>().on_show_names(|| mailbox::open_over::<Self, Names>(()));
        wire_findings(view.global());
        view.on_board_picked(|row| {
            change(move |this: &mut Self, _, _| {
                (this.category, this.is_chosen) =
                    (this.boards.get(row as usize).copied().flatten(), true);
            });
        });
        view.on_watch(|| {
            change(|this: &mut Self, _, _| match this.picked() {
                Some(game)
                    if game.result == Outcome::Lost
                        && this.view.global::<GamesPage>().get_only() != "" =>
                {
                    send(ToViewer::WatchAt { game: game.id, entry: None })
                }
                game => game.into_iter().for_each(|it| watch(it.id)),
            })
        });
        view.on_compare(|| {
            change(|this: &mut Self, _, _| {
                _ = this.picked().map(|it| send(ToViewer::Compare(it.id)))
            });
            mailbox::open::<viewer::Watching>(());
        });
        view.on_import_games(|| mailbox::post(Request::Command(Command::Show(WindowName::Import))));
        view.on_export_games(|| {
            change(|_: &mut Self, (library, _), cx| {
                export::open::<Self>(Subject {
                    file_name: "surefoot-history.csv".into(),
                    note: cx.wording.global::<Notices>().get_not_encrypted(),
                    signer: Some(Signer::Player(library.player().clone())),
                    command: |to| ToLibrary::Export(to).into(),
                });
            });
        });
        view.on_reset(|| {
            change(|this: &mut Self, (library, _), cx| this.ask_to_reset(library, cx))
        });
        Self {
            overall: Overall::new(view.global(), &cx.wording, watch),
            listing: Listing::new(view.global(), &cx.wording, watch),
            holders: Holders::default(),
            findings: Findings::default(),
            among: Vec::new(),
            is_chosen: false,
            view,
            filled: Filled::new(),
            category: Some(playing),
            boards: Vec::new(),
        }
    }

    fn render(&mut self, (library, (playing, (viewer, digests))): Self::Shows<'_>, cx: &Context) {
        if self.filled.is_stale(
            library,
            (self.category, playing, self.origins(), self.page(digests)),
            cx,
        ) {
            self.fill(library, playing, digests, cx);
        }
        let picked = self.picked().map(|game| {
            let label = library.results().label(library.player().id, game.id);
            let program = label.and_then(|label| label.program.as_deref());
            cx.wording.list([cx.wording.game(&game)].into_iter().chain(program.map(Into::into)))
        });
        self.view.set_picked(picked.unwrap_or_default());
        let (losses, skill) = (
            self.view.global::<LossesPage>(),
            self.findings.skill(self.view.global(), &cx.wording),
        );
        losses.set_skill_has_games(skill.is_some_and(|it| !it.1.is_empty()));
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

impl Overview {
    fn origins(&self) -> Origins {
        ORIGINS[self.view.get_origins() as usize]
    }

    /// Imported games go only when they are all that is shown.
    fn doomed(&self) -> Origins {
        if self.origins() == Origins::Imported { Origins::Imported } else { Origins::Played }
    }

    fn page(&self, digests: &Digests) -> Page {
        let games = self.view.global::<GamesPage>();
        match self.view.get_page() {
            0 => Page::Summary,
            1 => Page::Games {
                filter: Filter {
                    category: self.category,
                    among: (!games.get_only().is_empty()).then(|| self.among.clone()),
                    ..asked::filter(&games)
                },
                name: games.get_name(),
                order: (games.get_sorted_by(), games.get_descending()),
                measure: games.get_measure(),
            },
            2 => Page::Records { style: self.view.global::<RecordsPage>().get_style() },
            _ => Page::Losses { revision: digests.revision() },
        }
    }

    fn picked(&self) -> Option<Summary> {
        match self.view.get_page() {
            1 => self.listing.picked(self.view.global()),
            2 => self.holders.picked(self.view.global()),
            _ => None,
        }
    }

    /// To its puzzles, or else to its games.
    fn follow(
        &mut self,
        (name, mut games, theme): (SharedString, Vec<GameId>, Theme),
        to_puzzles: bool,
    ) {
        if to_puzzles {
            return drills::open_at(theme);
        }
        games.sort_unstable();
        self.among = games;
        self.view.global::<GamesPage>().set_only(name);
        self.view.invoke_show_games();
    }

    fn fill(&mut self, library: &Library, playing: Category, digests: &Digests, cx: &Context) {
        let (results, player) = (library.results(), library.player());
        let games = results.games(player.id, self.origins());
        let others = match self.origins() {
            Origins::Played => &[],
            _ => results.imported_from_others(player.id),
        };
        if !self.is_chosen && !games.iter().any(|game| Some(game.category()) == self.category) {
            let mut counts = BTreeMap::new();
            for game in if games.is_empty() { others } else { &games } {
                *counts.entry(game.category()).or_insert(0) += 1;
            }
            self.category =
                counts.into_iter().max_by_key(|it| it.1).map(|it| it.0).or(self.category);
        }
        let category = self.category;
        let boards = results::boards(
            categories(games.iter().chain(others)),
            category.into_iter().chain([playing]),
        );
        self.boards = [None].into_iter().chain(boards.into_iter().map(Some)).collect();
        let has_imported = !results.recorded_names(player.id).is_empty();
        let has = |origins| {
            if origins == Origins::Played { !library.history().is_empty() } else { has_imported }
        };
        let view = &self.view;
        view.set_player(player.name.as_str().into());
        view.set_loaded(library.is_loaded());
        view.set_has_games(has(Origins::Played) || has(Origins::Imported));
        view.set_can_reset(has(self.doomed()));
        view.set_boards(results::board_rows(self.boards.iter().copied(), cx));
        view.set_board(self.boards.iter().position(|&board| board == category).unwrap_or(0) as i32);
        send(ToDigests::Want(Vec::new()));
        match self.page(digests) {
            Page::Losses { .. } => {
                self.findings.fill(view.global(), &games, category, digests, &cx.wording)
            }
            Page::Summary => self.overall.fill(view.global(), &games, category),
            Page::Games { filter, .. } => {
                self.listing.fill(view.global(), library, self.origins(), &filter, &cx.wording)
            }
            Page::Records { .. } => self.holders.fill(view.global(), &games, category, &cx.wording),
        }
    }

    fn ask_to_reset(&self, library: &Library, cx: &Context) {
        let (words, player) = (cx.wording.global::<Notices>(), library.player());
        let (id, name, origins) = (player.id, player.name.as_str().into(), self.doomed());
        let games = library.results().games_by_anyone(id, origins).len() as i32;
        let days = DAYS_KEPT as i32;
        let (question, action) = match origins {
            Origins::Imported => {
                (words.invoke_forget_question(name, games, days), words.get_delete())
            }
            _ => (words.invoke_reset_question(name, games, days), words.get_reset()),
        };
        message::ask::<Self>(question, action, move || {
            send(ToLibrary::ResetStatistics(id, origins))
        });
    }
}
