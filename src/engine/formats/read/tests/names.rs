use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::formats::read::name::{MAX_NAME, decode};

#[test]
fn the_encoding_is_guessed() {
    assert_eq!(decode("玩家".as_bytes()).unwrap(), "玩家");
    assert_eq!(decode(b"\xCD\xE6\xBC\xD2").unwrap(), "玩家");
    assert_eq!(decode(b"Zo\xEB").unwrap(), "Zoë");
    let names = [
        ("Günther", WINDOWS_1252),
        ("Søren", WINDOWS_1252),
        ("Иван Петров", WINDOWS_1251),
        ("Paweł Woźniak", WINDOWS_1250),
        ("やまだ たろう", SHIFT_JIS),
        ("김민준", EUC_KR),
        ("王小明", GBK),
    ];
    for (name, encoding) in names {
        assert_eq!(decode(&encoding.encode(name).0).unwrap(), name);
    }
}

#[test]
fn a_name_is_one_short_line_of_text() {
    assert_eq!(decode(" a\x1B[2J\u{9B}\r\n\u{202E}b\0 ".as_bytes()).unwrap(), "a[2Jb");
    assert_eq!(decode(b" \0\t"), None);
    for length in [1000, 100_000] {
        assert_eq!(decode("玩".repeat(length).as_bytes()).unwrap(), "玩".repeat(MAX_NAME));
    }
}
