//! The window in which the player picks what the side panel shows.

use markup::{PanelRow, PanelWindow};
use slint::PlatformError;

use crate::app::{Library, ToLibrary};
use crate::gui::last_drawn::LastDrawn;
use crate::gui::mailbox::{self, send};
use crate::gui::pane::{Context, Pane, PaneKind};
use crate::gui::wording::{metrics, model};
use crate::store::{Settings, Switch};

struct PanelPane {
    view: PanelWindow,
    drawn: LastDrawn<Settings>,
}

pub fn open() {
    mailbox::open::<PanelPane>(());
}

impl Pane for PanelPane {
    type View = PanelWindow;
    type Shows<'a> = &'a Library;
    type Given = ();
    const NEW: fn() -> Result<PanelWindow, PlatformError> = PanelWindow::new;
    const KIND: PaneKind = PaneKind::Window;

    fn open(view: PanelWindow, (): (), _: &Library, _: &Context) -> Self {
        let rows = metrics::ROWS.map(|(metric, name)| PanelRow { metric, name: name.into() });
        view.set_rows(model(rows));
        view.on_picked(|name, is_wanted| {
            let name = name.to_string();
            send(ToLibrary::configure(move |all| {
                if is_wanted {
                    all.panel_rows.insert(name);
                } else {
                    all.panel_rows.remove(&name);
                }
            }));
        });
        view.on_reset(|| {
            send(ToLibrary::configure(|all| all.panel_rows = Settings::default().panel_rows))
        });
        view.on_turn_on(|| send(ToLibrary::SetSwitch(Switch::Panel, true)));
        Self { view, drawn: LastDrawn::default() }
    }

    fn render(&mut self, library: &Library, _: &Context) {
        let settings = library.settings();
        if self.drawn.update(settings.clone()) {
            let picked = settings.panel_rows.clone();
            self.view.on_look_up(move |name| picked.contains(name.as_str()));
            self.view.set_revision(self.view.get_revision().wrapping_add(1));
            self.view.set_is_panel_on(settings.has_panel());
        }
    }
}
