//! What the lessons are called.

use engine::analysis::Lesson;
use slint::SharedString;

use super::Wording;

pub fn name(_: &Wording, lesson: Lesson) -> SharedString {
    lesson.name().into()
}

/// Says in a line what it teaches.
pub fn summary(_: &Wording, lesson: Lesson) -> SharedString {
    lesson.name().into()
}
