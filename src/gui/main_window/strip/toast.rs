//! A few words that show for a moment, and go with their game.

use std::time::Duration;

use slint::{SharedString, Timer, TimerMode};

use crate::gui::mailbox::{ToMain, to_main};

const MOMENT: Duration = Duration::from_millis(1500);
const READING_A_LETTER: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Toast {
    /// The offer to bring a replaced game back, which no other news may hide.
    offer: SharedString,
    /// An offer waits here until the new game has begun.
    pub next_offer: SharedString,
    news: SharedString,
    timer: Timer,
}

impl Toast {
    /// Shows some news. An empty text takes the toast away.
    pub fn show(&mut self, news: SharedString) {
        if news.is_empty() {
            self.offer = SharedString::new();
        }
        self.news = news;
        self.start();
    }

    pub fn new_game(&mut self) {
        let offer = std::mem::take(&mut self.next_offer);
        self.offer(offer);
    }

    /// Shows an offer in place of all else.
    pub fn offer(&mut self, offer: SharedString) {
        (self.offer, self.news) = (offer, SharedString::new());
        self.start();
    }

    fn start(&self) {
        let letters = self.text().chars().count() as u32;
        if letters > 0 {
            let wait = MOMENT + READING_A_LETTER * letters;
            self.timer.start(TimerMode::SingleShot, wait, || to_main(ToMain::Toast("".into())));
        }
    }

    pub fn text(&self) -> SharedString {
        let gap = if self.offer.is_empty() || self.news.is_empty() { "" } else { " · " };
        self.offer.clone() + gap + &self.news
    }
}
