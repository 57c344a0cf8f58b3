//! One lesson being played.

use engine::analysis::Lesson;

use super::{Progress, Turn};

pub enum ToLesson {}

pub struct LessonRun {
    lesson: Lesson,
}

impl LessonRun {
    pub(super) fn begin(lesson: Lesson, _: &Progress, _: &mut Turn) -> Self {
        Self { lesson }
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub(super) fn obey(&mut self, command: ToLesson, _: &mut Progress, _: &mut Turn) {
        match command {}
    }
}
