use std::fs;

use crate::desktop::wait_until;
use crate::game::{Game, desktop};

#[test]
fn it_follows_the_system_and_switches_live_in_every_window() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1 --player A", &[("LANG", "zh_CN.UTF-8")]);
    wait_until("a Chinese title", || desktop.title(game.window) == "扫雷 – A");
    game.keys("F5");
    let scores = game.dialog("排行榜");
    desktop.activate(game.window);
    game.keys("alt+o l e");
    game.wait_for_setting("language", "en");
    wait_until("an English title", || desktop.title(scores) == "Top scores");
}

#[test]
fn the_underlined_letters_of_each_language_open_its_menus() {
    // Options, Language, English. In Russian they are О and Я, on the keys J and Z.
    for (locale, title, keys) in
        [("ru_RU.UTF-8", "Чемпионы", "alt+j z e"), ("es_MX.UTF-8", "Mejores tiempos", "alt+o i e")]
    {
        let desktop = desktop();
        let game = Game::start(&desktop, "--zoom 1", &[("LANG", locale)]);
        game.keys("F5");
        game.dialog(title);
        desktop.activate(game.window);
        game.keys(keys);
        game.wait_for_setting("language", "en");
    }
}

#[test]
fn with_no_font_at_all_it_writes_with_its_own() {
    let desktop = desktop();
    let fonts = desktop.home().join("fonts.conf");
    let cache = desktop.home().display();
    fs::write(&fonts, format!("<fontconfig><cachedir>{cache}</cachedir></fontconfig>")).unwrap();
    let game = Game::start(&desktop, "--zoom 1", &[("FONTCONFIG_FILE", fonts.to_str().unwrap())]);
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
