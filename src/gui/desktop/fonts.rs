//! A font for systems that have none, where Slint would panic at the first text.

use std::panic;
use std::sync::Arc;

use anyhow::bail;
use slint::fontique_011::fontique::{Blob, GenericFamily};

/// Its pages are never loaded unless it is needed.
static FALLBACK: &[u8] = include_bytes!("../../../assets/fonts/fallback.ttf");

/// The families in which Slint looks for its default font.
const DEFAULTS: [GenericFamily; 2] = [GenericFamily::SansSerif, GenericFamily::SystemUi];

/// Runs `select_backend`, which reads the system's fonts, and adds ours if there is no default one.
///
/// Where fontconfig is installed and lists nothing, fontique panics before a font can be added. To
/// ask fontconfig first would read every font list twice at every launch, so the panic is caught.
pub fn start_with_one(select_backend: fn() -> anyhow::Result<()>) -> anyhow::Result<()> {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let selected = panic::catch_unwind(select_backend);
    panic::set_hook(report_panic);
    match selected {
        Ok(selected) => selected?,
        Err(panic) => bail!(
            "cannot open a window, most likely because no font is installed; install one, such as \
             DejaVu Sans ({})",
            panic.downcast_ref::<String>().map_or("no details", String::as_str)
        ),
    }
    register_if_needed();
    Ok(())
}

fn register_if_needed() {
    let mut fonts = slint::fontique_011::shared_collection();
    let named: Vec<_> =
        DEFAULTS.iter().filter_map(|&it| fonts.generic_families(it).next()).collect();
    if named.into_iter().any(|id| fonts.family(id).is_some_and(|it| !it.fonts().is_empty())) {
        return;
    }
    let added = fonts.register_fonts(Blob::new(Arc::new(FALLBACK)), None);
    for generic in DEFAULTS {
        fonts.set_generic_families(generic, added.iter().map(|&(family, _)| family));
    }
}
