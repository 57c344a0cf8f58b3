//! What the menu entries and their shortcuts do.

use std::time::Instant;

use slint::ComponentHandle;

use super::Gui;
use super::ui::{Command, MenuEntry, Sayings, Words};
use crate::store::Settings;

impl Gui {
    pub(super) fn command(&mut self, entry: &MenuEntry) {
        let now = Instant::now();
        let value = entry.value.as_str();
        let mut toggle = |option: fn(&mut Settings) -> &mut bool| {
            self.app.configure(|settings| *option(settings) ^= true);
        };
        match entry.command {
            Command::None => {}
            Command::Marks => toggle(|settings| &mut settings.marks),
            Command::Opening => toggle(|settings| &mut settings.opening),
            Command::ClickChords => toggle(|settings| &mut settings.click_chords),
            Command::WheelFlags => toggle(|settings| &mut settings.wheel_flags),
            Command::WinByFlags => toggle(|settings| &mut settings.win_by_flags),
            Command::WinDialog => toggle(|settings| &mut settings.win_dialog),
            Command::Panel => toggle(|settings| &mut settings.panel),
            Command::Verdict => toggle(|settings| &mut settings.verdict),
            Command::Mute => toggle(|settings| &mut settings.mute),
            Command::Tick => toggle(|settings| &mut settings.tick),
            Command::NewGame => self.app.new_game(self.app.game().board(), now),
            Command::Retry => {
                self.app.retry(now);
                self.show_toast(self.main.global::<Words>().get_safe_start());
            }
            Command::Save => self.app.save_and_report(now),
            Command::Players => self.show_players(),
            Command::Statistics => self.show_statistics(),
            Command::Scores => self.show_scores(),
            Command::Pause => self.app.toggle_pause(now),
            Command::Board => {
                self.app.new_game(value.parse().unwrap_or(self.app.game().board()), now)
            }
            Command::Custom => self.show_custom(),
            Command::Exit => self.quit(),
            Command::Skin => {
                let skin = serde_json::from_value(value.into()).unwrap_or_default();
                self.app.configure(|settings| settings.skin = skin);
            }
            Command::Language => {
                let language = serde_json::from_value(value.into()).unwrap_or_default();
                self.app.configure(|settings| settings.language = language);
                self.speak();
            }
            Command::Volume => self.app.configure(|settings| {
                (settings.volume, settings.mute) = (value.parse().unwrap_or(100), false)
            }),
            Command::ZoomIn => self.step_zoom(Some(true)),
            Command::ZoomOut => self.step_zoom(Some(false)),
            Command::ZoomReset => self.step_zoom(None),
            Command::NoGuess => {
                self.app.set_no_guess(
                    (value != "off").then(|| serde_json::from_value(value.into()).ok()),
                );
            }
            Command::CopyCode => self.copy_code(),
            Command::PlayCode => self.show_code(),
            Command::Hint => self.app.hint(now),
            Command::Overlay => self.app.toggle_overlay(now),
            Command::Undo => self.app.undo(now),
            Command::Solver => {
                self.app.toggle_solver(now);
                if self.app.is_solver_playing() {
                    self.show_toast(self.main.global::<Sayings>().get_solver_plays());
                }
            }
            Command::Drills => self.show_drills(),
            Command::Watch => self.app.watch_last_game(),
            Command::OpenReplay => self.show_open(),
            Command::Help => self.show_help(),
            Command::About => self.show_about(),
        }
    }
}
