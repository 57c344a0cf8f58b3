//! Which of the bundled translations the windows speak.

use slint::ComponentHandle;
use slint::fontique_011::fontique::{QueryStatus, Script, SourceCache};

use super::Gui;
use super::ui::{Chosen, Notices};
use crate::store::Language;

fn is_chinese(language: Language) -> bool {
    match language {
        Language::System => sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")),
        Language::English => false,
        Language::Chinese => true,
    }
}

/// Without one, Chinese text is drawn as nothing at all.
fn has_chinese_font() -> bool {
    let (mut fonts, mut cache, mut found) =
        (slint::fontique_011::shared_collection(), SourceCache::default(), false);
    let mut query = fonts.query(&mut cache);
    query.set_fallbacks(Script::from_bytes(*b"Hani"));
    query.matches_with(|font| {
        found = font.charmap().and_then(|glyphs| glyphs.map('扫')).is_some_and(|glyph| glyph != 0);
        if found { QueryStatus::Stop } else { QueryStatus::Continue }
    });
    found
}

impl Gui {
    /// Takes up the language of the settings, in every open window.
    pub(super) fn speak(&mut self) {
        let language = self.app.settings().language;
        let wanted = is_chinese(language);
        let can = wanted && has_chinese_font();
        let _ = slint::select_bundled_translation(if can { "zh_CN" } else { "en" });
        let code = serde_json::json!(language);
        self.main.global::<Chosen>().set_language(code.as_str().unwrap_or_default().into());
        self.name_menus();
        self.reword_dialogs();
        if wanted && !can {
            self.show_message(self.main.global::<Notices>().get_no_chinese_font());
        }
    }
}
