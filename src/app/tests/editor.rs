use engine::analysis::Study;
use engine::rules::{Credit, Shown, Size};
use engine::solver::Chance;

use super::*;

impl App {
    fn edit(&mut self, message: ToEditor) -> &Editor {
        self.send(message);
        self.think();
        &self.parts().editor
    }

    fn paste(text: &str) -> Self {
        let mut app = Self::launch(None, None);
        app.edit(ToEditor::Read(PositionSource::Text(text.into())));
        app
    }
}

#[test]
fn a_typed_position_is_studied_at_each_change_and_a_conflict_is_pointed_at() {
    let mut app = App::launch(None, None);
    app.edit(ToEditor::Resize(Size { width: 4, height: 2 }));
    app.edit(ToEditor::SetMines(2));
    app.edit(ToEditor::Point(Cell::new(0, 1)));
    for _ in 0..4 {
        app.edit(ToEditor::Put { shown: Shown::Open(1), moves_on: true });
    }
    assert_eq!(app.parts().editor.tile(Cell::new(2, 0)), Tile::Odds(Odds::Safe, false));
    app.edit(ToEditor::Point(Cell::new(3, 0)));
    let editor = app.edit(ToEditor::Explain { forwards: true });
    assert_eq!(
        (editor.proof().unwrap().steps.len(), editor.tile(Cell::new(2, 0))),
        (2, Tile::Covered)
    );

    app.edit(ToEditor::Point(Cell::new(1, 1)));
    let marks = app.edit(ToEditor::Put { shown: Shown::Open(3), moves_on: false }).marks();
    assert!(marks.len() == 2 && marks.contains(&(Cell::new(1, 1), Mark::Conflict)));
    app.edit(ToEditor::Undo);
    assert_eq!(
        app.edit(ToEditor::SetMines(3)).study(),
        Some(&Study::MineCount { least: 2, most: 2 })
    );
}

#[test]
fn a_pasted_position_gets_mines_that_fit_and_bad_text_loses_nothing() {
    let mut app = App::paste("....\n1111\n");
    assert_eq!((app.parts().editor.mines(), app.parts().editor.is_estimated()), (2, true));
    app.send(ToEditor::Read(PositionSource::Text("hello".into())));
    assert!(matches!(app.think()[..], [Cue::PositionRefused(_)]));
    assert_eq!(app.parts().editor.sketch().rows(), ["....", "1111"]);
}

#[test]
fn playing_on_is_practice_on_any_layout_that_fits() {
    let mut app = App::paste("3x2/2\n1..\n..F");
    let mut layouts = std::collections::HashSet::new();
    for _ in 0..60 {
        app.edit(ToEditor::Play);
        assert_eq!((app.picture().as_str(), app.game().credit()), ("1../..F", Credit::Practice));
        layouts.insert(app.game().layout().unwrap().rows());
    }
    assert_eq!(layouts.len(), 6);
    app.edit(ToEditor::Read(PositionSource::Text("2x2/1\n11\n1.".into())));
    app.send(ToEditor::Play);
    assert_eq!(app.think(), [Cue::NothingToPlay]);
}

#[test]
fn looking_at_a_game_in_play_is_help_and_at_a_lost_one_shows_it_before_the_end() {
    let mut app = App::warned(".*.*./...../.....");
    app.left(0, 2);
    app.send(ToCoach::Analyse);
    assert_eq!(app.game().credit(), Credit::Helped);

    let mut app = App::lose_by_mistake();
    app.send(ToCoach::Analyse);
    assert_eq!(app.parts().editor.sketch().rows(), [".....", "11211", "00000"]);
    assert_eq!(app.game().credit(), Credit::Full);
}

#[test]
fn a_guessed_number_of_mines_proves_nothing_until_it_is_confirmed() {
    let safe = |editor: &Editor| {
        let is_safe = |&cell: &Cell| editor.tile(cell) == Tile::Odds(Odds::Safe, false);
        editor.sketch().size.cells().filter(is_safe).count()
    };
    // The guess of one mine would clear the two cells that touch no number.
    let mut app = App::paste("1..\n...");
    let editor = app.edit(ToEditor::Point(Cell::new(2, 0)));
    assert_eq!((editor.mines(), safe(editor), editor.proof()), (1, 0, None));
    assert_eq!(editor.text(), "1..\n...\n");

    let editor = app.edit(ToEditor::SetMines(1));
    assert_eq!((editor.is_estimated(), safe(editor)), (false, 2));
    assert_eq!(editor.text(), "3x2/1\n1..\n...\n");

    app.send(ToEditor::Undo);
    assert_eq!(safe(&app.parts().editor), 0);
    let editor = app.edit(ToEditor::Open);
    assert_eq!((editor.is_estimated(), safe(editor)), (true, 0));
    assert!(app.edit(ToEditor::Resize(Size { width: 4, height: 2 })).is_estimated());
    assert!(app.edit(ToEditor::Clear).is_estimated());
    assert!(Editor::default().is_estimated());
}

#[test]
fn a_game_can_be_played_on_with_a_guessed_number_of_mines() {
    let mut app = App::paste("....\n1111\n");
    app.edit(ToEditor::Play);
    assert_eq!((app.picture().as_str(), app.game().board().mines()), ("..../1111", 2));
}

#[test]
fn a_pictures_counter_gives_the_mines_until_they_are_confirmed() {
    let mut app = App::launch(None, None);
    let picture = include_bytes!("../../../docs/screenshot.png").to_vec();
    let facts = |editor: &Editor| (editor.mines(), editor.is_estimated(), editor.is_from_counter());
    assert_eq!(facts(app.edit(ToEditor::Read(PositionSource::Bytes(picture)))), (99, false, true));
    let flag = ToEditor::Put { shown: Shown::Flag, moves_on: false };
    assert_eq!(facts(app.edit(flag)), (99, false, true));
    assert_eq!(facts(app.edit(ToEditor::SetMines(99))), (99, false, false));
}

#[test]
fn a_text_file_that_was_to_be_watched_opens_here_if_it_is_a_position() {
    let mut app = App::launch(None, None);
    let file = app.folder.path().join("help.txt");
    std::fs::write(&file, "3x2/2\n???\n121\n").unwrap();
    app.send(ToViewer::WatchFile(file));
    assert_eq!(app.think(), [Cue::Analyse]);
    assert_eq!(app.parts().editor.sketch().rows(), ["...", "121"]);
}

#[test]
fn a_cropped_picture_proves_only_what_holds_on_the_whole_board() {
    let file = include_bytes!("../../../docs/screenshot.png");
    let whole = engine::formats::position::read(file).unwrap();
    let truth = engine::solver::solve(&whole.view(99)).unwrap();
    let picture = image::load_from_memory(file).unwrap();
    let mut proven = 0;
    // Each crop is a corner and a size in cells, which have 24 pixels and begin at 18,103.
    for (x, y, width, height) in [(19, 2, 8, 6), (15, 6, 9, 9), (13, 0, 16, 16), (9, 11, 12, 4)] {
        let crop =
            picture.crop_imm(18 + 24 * x, 103 + 24 * y, 24 * width, 24 * height).into_rgba8();
        let (pixels_across, pixels_down) = (crop.width() as usize, crop.height() as usize);
        let source = PositionSource::Pixels {
            width: pixels_across,
            height: pixels_down,
            rgba: crop.into_raw(),
        };
        let mut app = App::launch(None, None);
        app.edit(ToEditor::Read(source));
        // Not even a confirmed number of mines may prove anything.
        let editor = app.edit(ToEditor::SetMines(app.parts().editor.mines()));
        assert!(editor.is_extended() && editor.sketch().doubtful.is_empty());
        assert!(!editor.text().contains('/'));
        let size = editor.sketch().size;
        assert_eq!(size, Size { width: width as u8 + 2, height: height as u8 + 2 });
        assert!(!size.cells().any(|it| matches!(editor.tile(it), Tile::Odds(Odds::Percent(_), _))));
        let Some(Study::Possible { odds, .. }) = editor.study() else { panic!("{x},{y}") };
        for (cell, chance) in odds.covered().filter(|(_, it)| !matches!(it, Chance::Maybe(_))) {
            let on_whole = Cell::new(cell.x + x as u8 - 1, (cell.y + y as u8).wrapping_sub(1));
            if !whole.size.contains(on_whole) {
                continue;
            }
            assert_eq!(truth.chance(on_whole).unwrap_or(Chance::Safe), chance, "{on_whole:?}");
            proven += 1;
        }
        app.edit(ToEditor::Undo);
        let editor = app.edit(ToEditor::Undo);
        assert!(!editor.is_extended() && editor.sketch().size.width == width as u8);
    }
    assert!(proven > 30, "{proven}");
}
