//! Names as they go into a file.

use encoding_rs::Encoding;

use crate::analysis::Replay;

/// A name may have been decoded from one of the code pages with these labels.
const CODE_PAGES: &str = "windows-1252 gbk windows-1251 windows-1250 big5 shift_jis euc-kr euc-jp \
    windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874 \
    iso-8859-2 iso-8859-4 iso-8859-5 iso-8859-6 iso-8859-7 iso-8859-8 iso-8859-13 koi8-u ibm866";

/// A zero byte would end a name in EVF, and a line break would in RAWVF.
pub fn text(name: &Option<String>) -> String {
    name.as_deref().unwrap_or_default().replace(char::is_control, " ")
}

/// This is a player's name as its first file had it.
pub struct Original<'a> {
    pub bytes: &'a [u8],
    /// The bytes spell the name in the code page that has this label.
    pub code_page: &'static str,
}

/// Returns `None` if the name was in UTF-8, or has since been changed or left out.
pub fn original(replay: &Replay) -> Option<Original<'_>> {
    let bytes = &replay.source.as_ref()?.name_bytes[..];
    let name = text(&replay.player);
    if name.as_bytes() == bytes {
        return None;
    }
    let code_page = CODE_PAGES.split(' ').find(|label| {
        let encoded = Encoding::for_label(label.as_bytes()).map(|it| it.encode(&name));
        encoded.is_some_and(|(encoded, _, failed)| !failed && encoded == bytes)
    })?;
    Some(Original { bytes, code_page })
}
