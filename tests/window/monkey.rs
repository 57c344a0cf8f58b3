//! Seeded random input into whichever window is in front.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::desktop::{LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP, poll, wait_until};
use crate::game::{Game, desktop};

/// No Alt or F10, and no click on the menu bar: the menus would sooner or later reach Exit.
const KEYS: &str = "Left Right Up Down Home End PageUp PageDown space Return Tab shift+Tab Escape Escape \
    Escape f c h h o w p n 1 1 2 3 4 F1 F2 F3 F4 F5 F6 F7 F7 F8 ctrl+p ctrl+z ctrl+s ctrl+c ctrl+v ctrl+o ctrl+l ctrl+m r k a b F12 \
    ctrl+plus ctrl+minus ctrl+0";
const TRY: std::time::Duration = std::time::Duration::from_secs(3);
const ROUNDS: usize = 3;
const INPUTS_A_ROUND: usize = 1000;

fn heap_mb(game: &Game) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", game.process.id())).unwrap();
    let mut words = status.split_whitespace().skip_while(|&word| word != "RssAnon:");
    words.nth(1).unwrap().parse::<u64>().unwrap() / 1024
}

/// Closes all but the main window, and checks that a new game there takes a flag.
fn come_to_rest(game: &Game) {
    let desktop = game.desktop;
    wait_until("a plain Beginner board", || {
        for window in desktop.windows().into_iter().filter(|&window| window != game.window) {
            desktop.close(window);
        }
        desktop.activate(game.window);
        game.keys("Escape 1 ctrl+0");
        let is_plain = || {
            desktop.ping(game.window);
            desktop.windows() == [game.window]
                && (game.rect().width, game.rect().height) == (168, 231)
        };
        // A window that was still on its way, such as a replay's, may spoil a try.
        let soon = |condition: &dyn Fn() -> bool| poll(TRY, || condition().then_some(())).is_some();
        soon(&|| is_plain() && game.sees((0, 0)) == '.') && {
            game.right((0, 0));
            soon(&|| is_plain() && game.sees((0, 0)) == 'F')
        }
    });
}

#[test]
fn thousands_of_random_inputs_leave_it_playable_and_no_larger() {
    let desktop = desktop();
    let game = Game::start(&desktop, "--zoom 1", &[]);
    let (keys, mut dice) = (Vec::from_iter(KEYS.split_whitespace()), ChaCha8Rng::seed_from_u64(7));
    let mut heaps = Vec::new();
    for _ in 0..ROUNDS {
        for _ in 0..INPUTS_A_ROUND {
            let (is_key, key) = (dice.random_bool(0.4), keys.choose(&mut dice).unwrap());
            let button =
                *[LEFT, LEFT, LEFT, RIGHT, MIDDLE, WHEEL_UP, WHEEL_DOWN].choose(&mut dice).unwrap();
            let (across, down) = (dice.random_range(0.0..1.0), dice.random_range(0.15..1.0));
            match desktop.focused().and_then(|window| desktop.try_rect(window)) {
                _ if is_key => desktop.key(key),
                Some(area) => {
                    let at = area.at(
                        (across * area.width as f32) as i32,
                        (down * area.height as f32) as i32,
                    );
                    desktop.click_at(at, button);
                }
                None => desktop.activate(game.window),
            }
            desktop.ping(game.window);
        }
        come_to_rest(&game);
        heaps.push(heap_mb(&game));
    }
    println!("Heap after each round, in MB: {heaps:?}");
    assert!(heaps[ROUNDS - 1] < heaps[0] + 20, "{heaps:?}");
    assert!(!game.process.stderr().contains("panicked"), "{}", game.process.stderr());
    game.quit();
}
