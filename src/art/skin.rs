//! The skins, which the build reads from `ui/skins/`.

use super::palette::{Cover, Frame, Hint, Overlay, Palette};

/// A row for each file in `ui/skins/`. The first is the default. A second set of colours is for
/// a system that is dark.
static SKINS: &[(&str, &[Palette])] = include!(concat!(env!("OUT_DIR"), "/skins.rs"));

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

    /// Whether it has other colours on a system that is dark.
    pub fn follows_the_system(self) -> bool {
        let (_, schemes) = SKINS[self.row];
        schemes.len() > 1
    }

    pub fn in_scheme(self, is_dark: impl FnOnce() -> bool) -> Self {
        Self { scheme: usize::from(self.follows_the_system() && is_dark()), ..self }
    }

    pub fn is_flat(self) -> bool {
        self.palette().is_flat
    }

    pub fn frame(self) -> &'static Frame {
        &self.palette().frame
    }

    /// Its entry in a table that the build has laid out as it does `SKINS`.
    pub fn entry_in<T>(self, table: &'static [&[T]]) -> &'static T {
        &table[self.row][self.scheme]
    }

    pub(super) fn palette(self) -> &'static Palette {
        let (_, schemes) = SKINS[self.row];
        &schemes[self.scheme]
    }
}
