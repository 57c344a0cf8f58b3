//! The map of the path.

use engine::analysis::{CHAPTERS, Deck, LAST_LEVEL, Station};
use markup::{MapChapter, MapData, MapStation, PathWindow};
use slint::{ComponentHandle, SharedString};

use super::PathPane;
use crate::app::ToPath;
use crate::gui::last_drawn::LastDrawn;
use crate::gui::lists;
use crate::gui::mailbox::{change, send};
use crate::gui::pane::Context;
use crate::gui::wording::{Wording, lessons, model};

/// Of the levels beyond the path, the map shows the latest so many.
const LEVELS_BEYOND: u32 = 13;

#[derive(Default)]
pub struct MapPage {
    /// The stations that are shown, by chapter.
    chapters: Vec<Vec<Station>>,
    /// The station that the arrows have chosen, in place of the next one.
    picked: Option<Station>,
    /// The language that the map was drawn in. Progress changes only on the other pages.
    drawn: LastDrawn<&'static str>,
}

/// Names a station. The path's other pages use it for their way onward.
pub fn title(view: &PathWindow, station: Station, wording: &Wording) -> SharedString {
    let say = view.global::<MapData>();
    match station {
        Station::Lesson(lesson) => say.invoke_lesson(lessons::name(wording, lesson)),
        Station::Level(number) => say.invoke_level(number as i32),
    }
}

fn chapters(deck: &Deck) -> Vec<Vec<Station>> {
    let highest = deck.climb.finished().next_back().map_or(0, |(level, _)| level);
    let last = highest.max(LAST_LEVEL).saturating_add(1).max(deck.climb.under_way().unwrap_or(0));
    let beyond = (last - LEVELS_BEYOND).max(LAST_LEVEL) + 1..=last;
    let on_path = CHAPTERS.iter().map(|chapter| chapter.stations().collect());
    on_path.chain([beyond.map(Station::Level).collect()]).collect()
}

impl MapPage {
    pub fn new(view: &PathWindow) -> Self {
        let data = view.global::<MapData>();
        data.on_open(|place| {
            change(move |pane: &mut PathPane, _, _| {
                if let Some(&station) = lists::item_at(&pane.map.chapters.concat(), place) {
                    send(ToPath::Begin(station));
                }
            })
        });
        data.on_open_next_level(|| {
            change(|_: &mut PathPane, (path, _), _| {
                if let Some(deck) = path.deck() {
                    send(ToPath::Begin(Station::next_level(deck)));
                }
            })
        });
        data.on_step(|stations, chapters| {
            change(move |pane: &mut PathPane, (path, _), _| {
                if let Some(deck) = path.deck() {
                    pane.map.step(stations, chapters, deck);
                }
            })
        });
        Self::default()
    }

    /// Has the map drawn anew when it is shown again.
    pub fn leave(&mut self) {
        *self = Self::default();
    }

    fn selected(&self, deck: &Deck) -> Station {
        self.picked.unwrap_or_else(|| Station::next(deck))
    }

    fn chapter_of(&self, station: Station) -> usize {
        self.chapters.iter().position(|all| all.contains(&station)).unwrap_or(0)
    }

    fn step(&mut self, stations: i32, chapters: i32, deck: &Deck) {
        let (selected, all) = (self.selected(deck), self.chapters.concat());
        let station = match chapters {
            0 => lists::item_at(&all, lists::row_of(&all, selected) + stations),
            _ => lists::item_at(&self.chapters, self.chapter_of(selected) as i32 + chapters)
                .and_then(|chapter| chapter.first()),
        };
        self.picked = station.copied().or(self.picked);
    }

    pub fn render(&mut self, view: &PathWindow, deck: &Deck, cx: &Context) {
        let (data, wording) = (view.global::<MapData>(), &cx.wording);
        if self.drawn.update(cx.language.locale) {
            self.chapters = chapters(deck);
            self.fill(&data, deck, wording);
        }
        let selected = self.selected(deck);
        data.set_selected(lists::row_of(&self.chapters.concat(), selected));
        data.set_selected_chapter(self.chapter_of(selected) as i32);
        data.set_is_next(selected == Station::next(deck));
        data.set_is_finished(selected.is_finished(deck));
        data.set_title(title(view, selected, wording));
        let (summary, is_begun) = match selected {
            Station::Lesson(lesson) => (lessons::summary(wording, lesson), lesson.solved(deck) > 0),
            Station::Level(level) => {
                (data.invoke_about_levels(), deck.climb.under_way() == Some(level))
            }
        };
        data.set_summary(summary);
        data.set_is_begun(is_begun);
    }

    fn fill(&self, data: &MapData, deck: &Deck, wording: &Wording) {
        let mut places = 0..;
        let mut row = |&station: &Station| {
            let (name, level) = match station {
                Station::Lesson(lesson) => (lessons::name(wording, lesson), 0),
                Station::Level(level) => (SharedString::new(), level),
            };
            MapStation {
                place: places.next().unwrap_or_default(),
                name,
                level: level as i32,
                is_finished: station.is_finished(deck),
                stars: deck.climb.stars(level).into(),
            }
        };
        let finished =
            |all: &[Station]| all.iter().filter(|it| it.is_finished(deck)).count() as i32;
        data.set_chapters(model(self.chapters.iter().map(|all| MapChapter {
            stations: model(all.iter().map(&mut row)),
            finished: finished(all),
        })));
        let on_path = self.chapters[..CHAPTERS.len()].concat();
        data.set_finished(finished(&on_path));
        data.set_length(on_path.len() as i32);
        data.set_stars(deck.climb.finished().map(|(_, stars)| i32::from(stars)).sum());
    }
}
