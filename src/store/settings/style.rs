//! The styles of play. Each is a row of options, and is itself stored nowhere.

use engine::rules::Guesses;
use serde::{Deserialize, Serialize};

use super::{Settings, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayStyle {
    Classic,
    Relaxed,
    Speed,
}

impl PlayStyle {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Relaxed, Self::Speed];

    /// The style that these options amount to, if any.
    pub fn of(settings: &Settings) -> Option<Self> {
        let is_on = |switch| match switch {
            // Where one click chords, so do two.
            Switch::DoubleClickChords => settings.double_click_chords || settings.click_chords,
            _ => settings.is_on(switch),
        };
        Self::ALL.into_iter().find(|style| {
            !settings.no_guess
                && settings.guesses == style.guesses()
                && style.switches().into_iter().all(|(switch, on)| is_on(switch) == on)
        })
    }

    pub fn apply(self, settings: &mut Settings) {
        settings.no_guess = false;
        settings.guesses = self.guesses();
        for (switch, on) in self.switches() {
            settings.set(switch, on);
        }
    }

    pub fn guesses(self) -> Guesses {
        if self == Self::Relaxed { Guesses::Forgiving } else { Guesses::Classic }
    }

    pub fn switches(self) -> [(Switch, bool); 10] {
        let (is_relaxed, is_speed) = (self == Self::Relaxed, self == Self::Speed);
        [
            (Switch::Opening, is_relaxed),
            (Switch::ClickChords, is_relaxed),
            (Switch::DoubleClickChords, !is_speed),
            (Switch::WinDialog, !is_speed),
            (Switch::Panel, is_speed),
            (Switch::Verdict, !is_speed),
            (Switch::Fishing, is_speed),
            (Switch::Pace, is_speed),
            (Switch::ClickRestarts, is_speed),
            (Switch::SmallBeginner, is_speed),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn styled(style: PlayStyle) -> Settings {
        let mut settings = Settings::default();
        style.apply(&mut settings);
        settings
    }

    #[test]
    fn each_style_differs_from_the_defaults_by_its_row_alone() {
        let relaxed = Settings {
            opening: true,
            guesses: Guesses::Forgiving,
            click_chords: true,
            ..Settings::default()
        };
        let speed = Settings {
            double_click_chords: false,
            win_dialog: false,
            panel: true,
            verdict: false,
            fishing: true,
            pace: true,
            click_restarts: true,
            small_beginner: true,
            ..Settings::default()
        };
        assert_eq!(PlayStyle::ALL.map(styled), [Settings::default(), relaxed, speed]);
    }

    #[test]
    fn a_change_within_the_row_is_no_style_and_any_other_keeps_it() {
        for style in PlayStyle::ALL {
            let other = Settings { marks: true, skin: "blue".into(), ..styled(style) };
            assert_eq!(PlayStyle::of(&other), Some(style));
            assert_eq!(PlayStyle::of(&Settings { no_guess: true, ..styled(style) }), None);
            assert_eq!(
                PlayStyle::of(&Settings { guesses: Guesses::Strict, ..styled(style) }),
                None
            );
            for (switch, on) in style.switches() {
                let mut changed = styled(style);
                changed.set(switch, !on);
                let is_moot = (style, switch) == (PlayStyle::Relaxed, Switch::DoubleClickChords);
                assert_eq!(PlayStyle::of(&changed), is_moot.then_some(style), "{switch:?}");
            }
        }
    }
}
