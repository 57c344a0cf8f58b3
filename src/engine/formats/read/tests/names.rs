use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};

use super::replays::rawvf;
use super::sample::{NAME, WIN};
use crate::analysis::Replay;
use crate::formats::read::fields::name::{EncodingHint, MAX_NAME, decode};
use crate::formats::{decode_name, read, read_all, write};

const RUSSIAN: &str = "Иван,Анна,Олег,Ольга,Пётр,Мария,Сергей,Юлия,Дмитрий,Елена,Алексей,Яна,Игорь,\
    Наталья,Лев,Вера,Максим,Зоя,Илья,Дарья,Иван Петров,Анна Смирнова,Кузнецов,Попова,Соколов А.,\
    Саша,Миша,Женя,Ёжик,сапёр";
const WESTERN: &str = "Zoë,Günther,Søren,José,François,René,Björn,Jürgen,André,Müller,Núñez,João,\
    Åsa,Hélène,Jérôme,Inés,Noël,Kärkkäinen,Sebastián,Chloé,José García,Jörg Weiß,Éric,Raúl,Óscar";

/// Makes five hundred names of two and three characters, from common surnames and given names.
fn chinese() -> Vec<String> {
    let surnames = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐";
    let given = "伟 芳 娜 敏 静 丽 强 磊 军 洋 秀英 建华 志强 小明 桂兰 子涵 浩然 雨欣 俊杰 婷婷";
    let family = |surname| given.split(' ').map(move |name| format!("{surname}{name}"));
    surnames.chars().flat_map(family).collect()
}

fn list(names: &str) -> Vec<String> {
    names.split(',').map(String::from).collect()
}

fn garbled(names: &[String], encoding: &'static Encoding, locale: &str) -> Vec<String> {
    let is_garbled =
        |name: &&String| decode_name(&encoding.encode(name).0, locale).as_ref() != Some(name);
    names.iter().filter(is_garbled).cloned().collect()
}

fn file_of(name: &[u8]) -> Vec<u8> {
    let text = rawvf::text("", WIN);
    let (before, after) = text.split_once(NAME).unwrap();
    [before.as_bytes(), name, after.as_bytes()].concat()
}

#[test]
fn the_language_helps_with_its_own_names() {
    let (chinese, russian) = (chinese(), list(RUSSIAN));
    assert_eq!((chinese.len(), garbled(&chinese, GBK, "").len()), (500, 170));
    // The bytes of these names happen to be valid UTF-8.
    assert_eq!(
        garbled(&chinese, GBK, "zh_CN"),
        ["郑伟", "郑强", "郑志强", "谢伟", "谢强", "谢志强"]
    );
    assert_eq!((russian.len(), garbled(&russian, WINDOWS_1251, "").len()), (30, 4));
    assert_eq!(garbled(&russian, WINDOWS_1251, "ru"), [""; 0]);
}

#[test]
fn a_western_name_gives_way_to_chinese_only_if_it_could_be_chinese() {
    let western = list(WESTERN);
    assert_eq!(garbled(&western, WINDOWS_1252, "en-US"), ["Hélène"]);
    assert_eq!(garbled(&western, WINDOWS_1252, "ru"), ["Óscar"]);
    let lost = garbled(&western, WINDOWS_1252, "zh_CN");
    assert_eq!((western.len(), lost.len()), (25, 18));
    for name in lost {
        assert!(!GBK.decode(&WINDOWS_1252.encode(&name).0).2, "{name}");
    }
}

#[test]
fn no_language_harms_a_name_in_utf_8() {
    let names = [chinese(), list(RUSSIAN), list(WESTERN)].concat();
    for locale in ["", "zh_CN", "zh_TW", "ru", "ja", "en"] {
        assert_eq!(garbled(&names, encoding_rs::UTF_8, locale), [""; 0], "{locale}");
    }
}

#[test]
fn a_locale_may_be_in_any_notation() {
    let groups: [&[&str]; 5] = [
        &["zh", "zh_CN", "ZH-cn", "zh_CN.UTF-8", "zh-Hans-HK", "zh_SG"],
        &["zh_TW", "zh-Hant", "zh-Hant-TW", "zh_HK.Big5"],
        &["ru", "ru_RU.UTF-8", "uk-UA"],
        &["ja", "ja-JP"],
        &["", "en-US", "es", "C", "C.UTF-8", "中文", "-"],
    ];
    for (index, group) in groups.iter().enumerate() {
        for locale in *group {
            let first = groups
                .iter()
                .position(|other| EncodingHint::of(other[0]) == EncodingHint::of(locale));
            assert_eq!(first, Some(index), "{locale}");
        }
    }
    assert_eq!(decode_name(&BIG5.encode("陳怡君").0, "zh-Hant-TW").unwrap(), "陳怡君");
}

#[test]
fn a_wrong_guess_does_not_go_into_a_copy() {
    let bytes = WINDOWS_1251.encode("Иван").0;
    let file = file_of(&bytes);
    assert_eq!(read_all(&file, None, "ru").next().unwrap().unwrap().player.unwrap(), "Иван");
    let mut replay = read(&file, None, "").unwrap();
    for extension in ["evf", "rawvf", "evf", "evf"] {
        let copy = write(&replay, extension).unwrap();
        assert_eq!(read(&copy, None, "ru").unwrap().player.unwrap(), "Иван", "{extension}");
        replay = read(&copy, None, "").unwrap();
        assert_eq!(replay.player.as_deref(), Some("Èâàí"), "{extension}");
        assert_eq!(replay.source.as_ref().unwrap().name_bytes, *bytes, "{extension}");
    }
}

#[test]
fn a_name_that_was_changed_or_left_out_leaves_no_trace() {
    let replay = read(&file_of(&WINDOWS_1251.encode("Иван").0), None, "ru").unwrap();
    for player in [None, Some("Пётр".to_owned())] {
        let changed = Replay { player: player.clone(), ..replay.clone() };
        for extension in ["evf", "rawvf"] {
            let back = read(&write(&changed, extension).unwrap(), None, "ru").unwrap();
            assert_eq!(back.player, player, "{extension}");
        }
    }
}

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
