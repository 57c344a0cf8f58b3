//! Languages and fonts.

use std::fs;

use crate::desktop::wait_until;
use crate::game::{Game, PROGRAM, desktop};

/// In the settings: to the Look page, back past the two buttons to the languages, and to the second.
const TO_ENGLISH: &str = "Down Down Down Down shift+Tab shift+Tab shift+Tab Down";

#[test]
fn it_follows_the_system_and_switches_live_in_every_window() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --player A", &[("LANG", "zh_CN.UTF-8")]);
    wait_until("a Chinese title", || desktop.title(game.window) == "扫雷 – A");
    game.keys("F5");
    let scores = game.dialog("排行榜");
    desktop.activate(game.window);
    game.keys("ctrl+,");
    game.dialog("设置");
    game.keys(TO_ENGLISH);
    game.wait_for_setting("language", "en");
    wait_until("an English title", || desktop.title(scores) == "Top scores");
}

#[test]
fn the_underlined_letters_of_each_language_open_its_menus() {
    // Options, then Settings. In Russian they are О and Н, on the keys J and Y.
    for (locale, keys, title) in
        [("ru_RU.UTF-8", "alt+j y", "Настройки"), ("es_MX.UTF-8", "alt+o a", "Ajustes")]
    {
        let desktop = desktop();
        let game = Game::start(&desktop, "--zoom 1", &[("LANG", locale)]);
        game.keys(keys);
        game.dialog(title);
        game.keys(TO_ENGLISH);
        game.wait_for_setting("language", "en");
    }
}

#[test]
fn where_fontconfig_lists_no_font_it_ends_with_an_error_that_says_so() {
    let desktop = desktop();
    let fonts = desktop.home().join("fonts.conf");
    let cache = desktop.home().display();
    fs::write(&fonts, format!("<fontconfig><cachedir>{cache}</cachedir></fontconfig>")).unwrap();
    let mut command = desktop.command(PROGRAM);
    command.env("FONTCONFIG_FILE", fonts);
    let mut process = desktop.spawn(command);
    assert_eq!(process.wait_for_exit().code(), Some(1));
    let error = process.stderr();
    assert!(error.contains("no font is installed") && !error.contains("panicked"), "{error}");
}

#[test]
fn without_fontconfig_it_writes_with_its_own_font() {
    let desktop = desktop();
    // The loader stops at these empty files, and never reaches the real library.
    for name in ["libfontconfig.so", "libfontconfig.so.1"] {
        fs::write(desktop.home().join(name), "").unwrap();
    }
    let libraries = desktop.home().to_str().unwrap();
    let game = Game::start(&desktop, "--zoom 1", &[("LD_LIBRARY_PATH", libraries)]);
    let loaded = fs::read_to_string(format!("/proc/{}/maps", game.process.id())).unwrap();
    assert!(!loaded.contains("libfontconfig"));
    wait_until("the menu titles", || {
        let bar = desktop.screenshot(game.rect().part(0, 2, 168, 12));
        bar.pixels().iter().filter(|&&pixel| pixel < 0x606060).count() > 100
    });
    game.keys("F1");
    game.dialog("How to play");
    game.quit();
}

#[test]
fn without_a_chinese_font_it_stays_in_english_and_says_so() {
    let desktop = desktop();
    let fonts = desktop.home().join("fonts.conf");
    let cache = desktop.home().display();
    fs::write(&fonts, format!("<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>{cache}</cachedir></fontconfig>")).unwrap();
    let environment = [("LANG", "zh_CN.UTF-8"), ("FONTCONFIG_FILE", fonts.to_str().unwrap())];
    let game = Game::start(&desktop, "--zoom 1 --player A", &environment);
    desktop.window("Message");
    assert_eq!(desktop.title(game.window), "Surefoot – A");
}
