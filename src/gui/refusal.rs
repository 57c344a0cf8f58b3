//! The window that says why the game was not started. It runs on its own, with no application.

use std::path::Path;
use std::rc::Rc;

use markup::{RefusalDialog, Refusals, ThisWindow};
use slint::{ComponentHandle, SharedString};

use super::appearance::{Appearance, OnScreen, Themed};
use super::desktop::backend::{self, Role};
use super::desktop::{self, fonts};
use super::language::Language;
use super::wording::refusals::import_error;
use crate::app::Refusal;
use crate::art::Skin;
use crate::store;

/// Shows a refusal in the skin and language of a data folder, and returns once it is closed.
pub fn show_refusal(refusal: &Refusal, data_folder: Option<&Path>) {
    // With no display there is only standard error, which has been told.
    let _ = show(refusal, data_folder);
}

fn show(refusal: &Refusal, data_folder: Option<&Path>) -> anyhow::Result<()> {
    fonts::start_with_one(backend::select)?;
    let settings = data_folder.map(store::latest_settings).unwrap_or_default();
    let view = backend::create(Role::Normal, RefusalDialog::new)?;
    Language::of_setting(&settings.language).activate();
    explain(&view, refusal);

    let (skin, weak) = (Skin::named(&settings.skin), view.as_weak());
    let dress = move || {
        if let Some(view) = weak.upgrade() {
            let (skin, scale) =
                (skin.in_scheme(|| view.get_is_system_dark()), view.window().scale_factor());
            view.set_appearance(Appearance { skin, unit: scale, scale });
        }
    };
    dress();
    view.on_scheme_changed(dress.clone());
    view.global::<ThisWindow>().on_close(|| drop(slint::quit_event_loop()));
    let on_screen = OnScreen::new(Rc::new(view), move |window, size| {
        // The scale is known only now.
        dress();
        let screen = desktop::of(window).screen(window);
        screen.position(screen.usable.centred(size), None)
    });
    let ended = slint::run_event_loop();
    // The window is left to the system, as the display may be gone.
    std::mem::forget(on_screen);
    Ok(ended?)
}

fn explain(view: &RefusalDialog, refusal: &Refusal) {
    let text = |path: &Path| SharedString::from(path.display().to_string());
    view.set_is_about_a_file(matches!(refusal, Refusal::File { .. }));
    view.set_reason(match refusal {
        Refusal::File { path, error } => {
            let say = view.global::<Refusals>();
            say.invoke_not_opened(text(path), import_error(&say, error))
        }
        Refusal::DataFolderIsAFile(path) => view.invoke_data_folder_is_a_file(text(path)),
        Refusal::NoDataFolder => view.invoke_no_data_folder(),
    });
}
