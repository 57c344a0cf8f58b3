//! What the lessons are called, and what they say.

use engine::analysis::Lesson;
use markup::{LessonText, LessonTexts};
use slint::SharedString;

use super::Wording;

pub fn text(wording: &Wording, lesson: Lesson) -> LessonText {
    let texts = wording.global::<LessonTexts>();
    match lesson {
        Lesson::Full => texts.get_full(),
        Lesson::Satisfied => texts.get_satisfied(),
        Lesson::Chording => texts.get_chording(),
        Lesson::Opening => texts.get_opening(),
        Lesson::OneOne => texts.get_one_one(),
        Lesson::OneTwo => texts.get_one_two(),
        Lesson::OneTwoOne => texts.get_one_two_one(),
        Lesson::OneTwoTwoOne => texts.get_one_two_two_one(),
        Lesson::Reduction => texts.get_reduction(),
        Lesson::FiftyFifty => texts.get_fifty_fifty(),
        Lesson::Guess => texts.get_guess(),
        Lesson::Pair => texts.get_pair(),
        Lesson::Chain => texts.get_chain(),
        Lesson::Count => texts.get_count(),
    }
}

pub fn name(wording: &Wording, lesson: Lesson) -> SharedString {
    text(wording, lesson).name
}

/// Says in a line what it teaches.
pub fn summary(wording: &Wording, lesson: Lesson) -> SharedString {
    text(wording, lesson).summary
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use engine::analysis::teaching::Example;
    use slint::Model;

    use super::super::tests::wording;
    use super::*;

    const MARKUP: [&str; 2] = [
        include_str!("../../../ui/path/lesson-texts.slint"),
        include_str!("../../../ui/path/lesson-words.slint"),
    ];

    #[test]
    fn each_step_has_its_text_and_no_term_is_used_before_an_example_shows_it() {
        let wording = wording();
        let mut unknown = vec![
            ("flag", "A flag marks"),
            ("tick", "A tick marks"),
            ("chord", "called a chord"),
            ("opening", "called an opening"),
            ("pattern", "called a pattern"),
            ("wall", "called a wall"),
            ("reduction", "called a reduction"),
            ("50/50", "called a 50/50"),
            ("chain", "called a chain"),
        ];
        for lesson in Lesson::all() {
            let LessonText { summary, rule, steps, .. } = text(&wording, lesson);
            assert_eq!(steps.row_count(), Example::of(lesson).steps.len(), "{lesson:?}");
            for said in [summary, rule].into_iter().chain(steps.iter()) {
                unknown.retain(|(_, showing)| !said.contains(showing));
                assert!(unknown.iter().all(|(term, _)| !said.contains(term)), "{said}");
            }
        }
        assert_eq!(unknown, []);
    }

    #[test]
    fn no_sentence_of_a_lesson_has_more_than_25_words() {
        for language in ["es", "ru"] {
            let file = format!("ui/lang/{language}/LC_MESSAGES/surefoot-markup.po");
            let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
            let mut entries = rspolib::pofile(file.as_path()).unwrap().entries;
            entries.retain(|it| {
                MARKUP
                    .iter()
                    .any(|own| own.contains(&format!("\"{}\"", it.msgid.replace('\n', "\\n"))))
            });
            assert!(entries.len() > 100, "{language}");
            for text in entries.iter().flat_map(|it| it.msgstr.iter().chain([&it.msgid])) {
                for sentence in text.split(['.', '?', '!']) {
                    assert!(sentence.split_whitespace().count() <= 25, "{sentence}");
                }
            }
        }
    }
}
