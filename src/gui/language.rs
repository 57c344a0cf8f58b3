//! Which of the bundled translations the windows speak.

use slint::fontique_011::fontique::{QueryStatus, Script, SourceCache};

/// The setting that stands for the system's language.
pub const SYSTEM: &str = "system";

#[derive(Debug, PartialEq)]
pub struct Language {
    pub locale: &'static str,
    /// Its name in English and in itself, so that anyone finds it in the menu.
    pub label: &'static str,
    /// The code of its script in ISO 15924.
    script: [u8; 4],
    /// The names of some fonts that have the script.
    pub fonts: &'static str,
    /// Its own letters on the keys A to Z. It is empty if its menus underline Latin letters.
    letters: &'static str,
}

pub const ENGLISH: Language =
    Language { locale: "en", label: "&English", script: *b"Latn", fonts: "", letters: "" };

/// English, and a row for each folder in `ui/lang/`.
pub static LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    pub fn of_setting(setting: &str) -> &'static Self {
        let system = (setting == SYSTEM).then(sys_locale::get_locale).flatten();
        let locale = system.as_deref().unwrap_or(setting).replace('-', "_");
        let is_akin = |it: &&Self| it.locale.split('_').next() == locale.split('_').next();
        let same = LANGUAGES.iter().find(|it| it.locale == locale);
        same.or(LANGUAGES.iter().find(is_akin)).unwrap_or(&ENGLISH)
    }

    /// The Latin letter of the key that bears `letter`.
    pub fn key_of(&self, letter: char) -> char {
        let own = ('A'..='Z').zip(self.letters.chars()).find(|it| letter.to_lowercase().eq([it.1]));
        own.map_or(letter.to_ascii_uppercase(), |(key, _)| key)
    }

    /// Switches every window to this language, and tells whether it has a font. Without one its
    /// letters would be drawn as nothing, so English stays.
    pub fn activate(&self) -> bool {
        let has_font =
            self.label.chars().rfind(|it| !it.is_ascii()).is_none_or(|it| self.has_glyph(it));
        let _ =
            slint::select_bundled_translation(if has_font { self.locale } else { ENGLISH.locale });
        has_font
    }

    fn has_glyph(&self, sample: char) -> bool {
        let (mut fonts, mut cache, mut found) =
            (slint::fontique_011::shared_collection(), SourceCache::default(), false);
        let mut query = fonts.query(&mut cache);
        query.set_fallbacks(Script::from_bytes(self.script));
        query.matches_with(|font| {
            found = font.charmap().and_then(|all| all.map(sample)).is_some_and(|glyph| glyph != 0);
            if found { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        found
    }
}
