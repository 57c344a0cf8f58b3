use std::fs;
use std::sync::Arc;

use super::*;
use crate::art::Skin;

impl App {
    /// Exports the game that is being watched.
    pub(super) fn export(&mut self, file: &std::path::Path, may_replace: bool) {
        let replay = Arc::new(self.parts().viewer.game().unwrap().replay().clone());
        let to = Destination { path: file.into(), may_replace, has_name: true };
        self.send(ToExports::Game { replay, skin: Skin::default(), to });
    }
}

#[test]
fn a_gif_tells_its_progress_and_replaces_a_file_only_if_it_may() {
    let (mut app, folder) = (replays::watched(), tempfile::tempdir().unwrap());
    let file = folder.path().join("game.GIF");
    fs::write(&file, "old").unwrap();
    app.export(&file, false);
    assert_eq!(app.think(), [Cue::Exported(file.clone(), Exported::Refused)]);

    app.export(&file, true);
    app.send(ToExports::Cancel);
    assert_eq!(app.think(), []);
    assert_eq!(fs::read(&file).unwrap(), b"old");

    app.export(&file, true);
    let steps = (1..=100).map(|percent| Exported::Partly { percent }).chain([Exported::Replay]);
    assert_eq!(app.think(), Vec::from_iter(steps.map(|step| Cue::Exported(file.clone(), step))));
    assert!(fs::read(&file).unwrap().starts_with(b"GIF89a"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
