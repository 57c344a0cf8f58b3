//! A font for systems that have none, where Slint would panic at the first text.

use std::sync::Arc;

use slint::fontique_011::fontique::{Blob, GenericFamily};

/// Its pages are never loaded unless it is needed.
static FALLBACK: &[u8] = include_bytes!("../../../assets/fonts/fallback.ttf");

/// The families in which Slint looks for its default font.
const DEFAULTS: [GenericFamily; 2] = [GenericFamily::SansSerif, GenericFamily::SystemUi];

/// Runs `select_backend`, which reads the system's fonts, and sees to it that there is one. It may
/// start the program afresh, so nothing else must have happened yet.
pub fn start_with_one(select_backend: fn() -> anyhow::Result<()>) -> anyhow::Result<()> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    fontconfig::survive(select_backend)?;
    #[cfg(not(all(unix, not(target_vendor = "apple"))))]
    select_backend()?;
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

/// Where fontconfig is installed and lists nothing, fontique panics before a font can be added. To
/// ask first would read every font list twice at every launch, so the panic is the question.
#[cfg(all(unix, not(target_vendor = "apple")))]
mod fontconfig {
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    use std::{env, fs, panic};

    use anyhow::Context;

    const SETTING: &str = "FONTCONFIG_FILE";

    pub fn survive(select_backend: fn() -> anyhow::Result<()>) -> anyhow::Result<()> {
        let report = std::sync::Arc::new(panic::take_hook());
        let report_others = report.clone();
        panic::set_hook(Box::new(move |panic| {
            if !panic.location().is_some_and(|at| at.file().ends_with("fontconfig.rs")) {
                report_others(panic);
            }
        }));
        let selected = panic::catch_unwind(select_backend);
        panic::set_hook(Box::new(move |panic| report(panic)));
        selected.unwrap_or_else(|_| {
            start_again().context("no font is installed; install one, such as DejaVu Sans")
        })
    }

    /// With a fontconfig that lists our font.
    fn start_again() -> anyhow::Result<()> {
        let folder = dirs::cache_dir().context("no cache folder")?.join("surefoot/fonts");
        let file = folder.join("fonts.conf");
        anyhow::ensure!(env::var_os(SETTING).is_none_or(|it| it != file), "ours is not accepted");
        let name = folder.display().to_string().replace('&', "&amp;").replace('<', "&lt;");
        fs::create_dir_all(&folder)?;
        let config =
            format!("<fontconfig><dir>{name}</dir><cachedir>{name}</cachedir></fontconfig>");
        // Another window may have the font mapped, so it is never written in place.
        crate::store::replace_file(&folder.join("fallback.ttf"), super::FALLBACK)?;
        crate::store::replace_file(&file, config.as_bytes())?;
        Err(Command::new(env::current_exe()?)
            .args(env::args_os().skip(1))
            .env(SETTING, file)
            .exec()
            .into())
    }
}
