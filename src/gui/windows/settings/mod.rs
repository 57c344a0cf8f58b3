//! The settings. Their words are in `ui/settings/`, and most changes are commands like a menu's.

mod keys;
mod previews;

use engine::analysis::GameId;
use engine::rules::{Rules, Status};
use markup::{Form, MenuId, Rebinder, SettingsPage, SettingsWindow};
use slint::{ComponentHandle, PlatformError};

use crate::app::{Library, Table, ToLibrary};
use crate::art::Skin;
use crate::gui::command::{Command, menus};
use crate::gui::desktop::keyboard::Keystroke;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists;
use crate::gui::mailbox::{self, Request, change, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::store::{Settings, Switch};
use keys::KeysPage;

/// The side of a tile in a skin's preview, in theme units.
const PREVIEW_TILE: f32 = 21.0;

struct SettingsPane {
    view: SettingsWindow,
    keys: KeysPage,
    drawn: LastDrawn<Settings>,
    /// The side of a tile in pixels, and the locale.
    previewed: LastDrawn<(i32, &'static str)>,
    /// The game on the table, and the rules that were chosen when it was first seen under way.
    rules_before: Option<(GameId, Rules)>,
}

pub fn open() {
    mailbox::open::<SettingsPane>(None);
}

pub fn open_at(page: SettingsPage) {
    mailbox::open::<SettingsPane>(Some(page));
}

fn perform(command: Option<Command>) {
    if let Some(command) = command {
        mailbox::post(Request::Command(command));
    }
}

impl Pane for SettingsPane {
    type View = SettingsWindow;
    type Shows<'a> = (&'a Library, &'a Table);
    type Given = Option<SettingsPage>;
    const NEW: fn() -> Result<SettingsWindow, PlatformError> = SettingsWindow::new;
    const KIND: PaneKind = PaneKind::Window;

    fn open(view: SettingsWindow, page: Self::Given, _: Self::Shows<'_>, _: &Context) -> Self {
        let form = view.global::<Form>();
        form.on_perform(|order| perform(Command::of(&order)));
        form.on_set(|option, on| {
            if let Some(switch) = Switch::named(&option) {
                send(ToLibrary::SetSwitch(switch, on));
            }
        });
        form.on_choose_skin(|row| perform(Skin::all().nth(row as usize).map(Command::Skin)));
        form.on_choose_language(|row| {
            change(move |_: &mut Self, _, cx| {
                let languages = menus::entries(MenuId::Languages, &cx.wording);
                perform(lists::item_at(&languages, row).and_then(|it| it.command));
            })
        });

        let keys = view.global::<Rebinder>();
        keys.on_rebind(|keeps| {
            change(move |this: &mut Self, _, cx| {
                this.keys.await_key(keeps, &this.view.global(), cx)
            })
        });
        keys.on_cancel(|| {
            change(|this: &mut Self, _, _| this.keys.stop_waiting(&this.view.global()))
        });
        keys.on_clear(|| change(|this: &mut Self, _, cx| this.keys.clear(&this.view.global(), cx)));
        keys.on_reset(|| send(ToLibrary::configure(|all| all.keys.clear())));

        view.invoke_open_at(page.unwrap_or_default());
        Self {
            view,
            keys: KeysPage::default(),
            drawn: LastDrawn::default(),
            previewed: LastDrawn::default(),
            rules_before: None,
        }
    }

    fn open_again(&mut self, page: Self::Given) -> Option<Self::Given> {
        if let Some(page) = page {
            self.view.invoke_open_at(page);
        }
        None
    }

    fn render(&mut self, (library, table): Self::Shows<'_>, cx: &Context) {
        if self.drawn.update(library.settings().clone()) {
            self.show_settings(library.settings(), cx);
        }
        let side = (PREVIEW_TILE * cx.appearance.unit) as i32;
        if self.previewed.update((side, cx.language.locale)) {
            let form = self.view.global::<Form>();
            form.set_tile(side as f32 / cx.appearance.scale);
            form.set_skins(previews::draw(side, cx));
        }
        self.keys.render(&self.view.global(), cx);
        let waits = self.waits_for_next_game(library, table);
        self.view.set_waits_for_next_game(waits);
    }

    fn key(&mut self, stroke: Keystroke, cx: &Context) -> bool {
        self.keys.take_key(stroke, &self.view.global(), cx)
    }
}

impl SettingsPane {
    fn show_settings(&self, settings: &Settings, cx: &Context) {
        let form = self.view.global::<Form>();
        let shown = settings.clone();
        form.on_look_up(move |order| Command::of(&order).is_some_and(|it| it.is_set_in(&shown)));
        form.set_revision(form.get_revision().wrapping_add(1));
        form.set_volume(settings.volume.into());

        let skins: Vec<_> = Skin::all().collect();
        form.set_skin(lists::row_of(&skins, Skin::named(&settings.skin)));
        let languages = menus::entries(MenuId::Languages, &cx.wording);
        let is_set = |it: &menus::Entry| it.command.is_some_and(|it| it.is_set_in(settings));
        form.set_languages(lists::rows(languages.iter().map(|it| menus::plain(&it.label))));
        form.set_language(languages.iter().position(is_set).unwrap_or(0) as i32);
        cx.name_keys(self.view.global());
    }

    /// Whether the rules have been changed during the game that is under way.
    fn waits_for_next_game(&mut self, library: &Library, table: &Table) -> bool {
        // Question marks follow at once.
        let rules = Rules { marks: false, ..library.rules() };
        let is_playing = table.game().status() == Status::Playing;
        self.rules_before.take_if(|(game, _)| !is_playing || *game != table.id());
        is_playing && self.rules_before.get_or_insert((table.id(), rules)).1 != rules
    }
}
