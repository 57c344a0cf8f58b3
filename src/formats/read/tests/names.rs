use crate::formats::read::name::{MAX_NAME, decode};

#[test]
fn the_encoding_is_guessed() {
    assert_eq!(decode("玩家".as_bytes()).unwrap(), "玩家");
    assert_eq!(decode(b"\xCD\xE6\xBC\xD2").unwrap(), "玩家");
    assert_eq!(decode(b"Zo\xEB").unwrap(), "Zoë");
}

#[test]
fn a_name_is_one_short_line_of_text() {
    assert_eq!(decode(" a\x1B[2J\u{9B}\r\n\u{202E}b\0 ".as_bytes()).unwrap(), "a[2Jb");
    assert_eq!(decode(b" \0\t"), None);
    assert_eq!(decode("玩".repeat(1000).as_bytes()).unwrap(), "玩".repeat(MAX_NAME));
}
