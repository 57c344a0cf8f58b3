//! The skins, which the build reads from `ui/skins/`.

use markup::Inks;
use slint::Color;

use super::palette::{Cover, Hint, Overlay, Palette};

/// A row for each file in `ui/skins/`. The first is the default. A second set of colours is for
/// a system that is dark.
static SKINS: &[(&str, &[(Inks, Palette)])] = include!(concat!(env!("OUT_DIR"), "/skins.rs"));

const fn ink(rgb: u32) -> Color {
    Color::from_argb_encoded(0xFF00_0000 | rgb)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skin {
    /// Its row in `SKINS`.
    row: usize,
    /// Which of that row's sets of colours is in use.
    scheme: usize,
}

impl Skin {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SKINS.len()).map(|row| Self { row, scheme: 0 })
    }

    /// The default stands in for a skin of a later release.
    pub fn named(name: &str) -> Self {
        Self::all().find(|skin| skin.name() == name).unwrap_or_default()
    }

    pub fn name(self) -> &'static str {
        let (name, _) = SKINS[self.row];
        name
    }

    pub fn in_scheme(self, is_dark: impl FnOnce() -> bool) -> Self {
        let (_, schemes) = SKINS[self.row];
        Self { scheme: usize::from(schemes.len() > 1 && is_dark()), ..self }
    }

    pub fn is_flat(self) -> bool {
        self.palette().is_flat
    }

    pub fn inks(self) -> Inks {
        let (inks, _) = self.colours();
        inks.clone()
    }

    pub(super) fn palette(self) -> &'static Palette {
        let (_, palette) = self.colours();
        palette
    }

    fn colours(self) -> &'static (Inks, Palette) {
        let (_, schemes) = SKINS[self.row];
        &schemes[self.scheme]
    }
}

#[test]
fn modern_follows_the_system_and_its_halves_do_not() {
    let inks = |name| [false, true].map(|is_dark| Skin::named(name).in_scheme(|| is_dark).inks());
    let [light, dark] = inks("modern");
    assert!(!light.is_dark && dark.is_dark);
    assert_eq!(inks("modern-light"), [light.clone(), light]);
    assert_eq!(inks("modern-dark"), [dark.clone(), dark]);
}
