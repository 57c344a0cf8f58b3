use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use slint::{ComponentHandle, SharedString};

use crate::gui::ui::{FileDialog, FileState, Notices};
use crate::gui::windows::Role;
use crate::gui::{Gui, update, wording};
use crate::store::{ImportError, replace_file};

/// No chooser and Cancel give the same answer, but nobody cancels this fast.
const TOO_SOON: Duration = Duration::from_millis(400);

fn typed_path(dialog: &FileDialog) -> PathBuf {
    let text = dialog.get_path();
    let home = text.trim().strip_prefix("~/").zip(dirs::home_dir());
    home.map_or_else(|| text.trim().into(), |(rest, home)| home.join(rest))
}

fn browse(dialog: &FileDialog) {
    let (path, weak, began) = (typed_path(dialog), dialog.as_weak(), Instant::now());
    let opening = dialog.get_opening();
    let chooser = rfd::AsyncFileDialog::new()
        .set_directory(path.parent().filter(|_| !path.is_dir()).unwrap_or(&path))
        .set_file_name(path.file_name().unwrap_or_default().to_string_lossy());
    let _ = slint::spawn_local(async move {
        let chosen = if opening { chooser.pick_file().await } else { chooser.save_file().await };
        let Some(dialog) = weak.upgrade() else { return };
        if let Some(file) = chosen {
            dialog.set_path(file.path().display().to_string().into());
            dialog.set_state(FileState::Ready);
        } else if began.elapsed() < TOO_SOON {
            dialog.set_state(FileState::NoChooser);
        }
        dialog.invoke_focus_path();
    });
}

impl Gui {
    fn ask_for_file(
        &mut self,
        owner: Role,
        file_name: &str,
        note: SharedString,
    ) -> Option<FileDialog> {
        let dialog = self.open_over(owner, Role::File, FileDialog::new)?;
        let folder = dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default();
        dialog.set_path(folder.join(file_name).display().to_string().into());
        dialog.set_note(note);
        dialog.invoke_focus_path();
        let weak = dialog.as_weak();
        dialog.on_browse(move || weak.upgrade().iter().for_each(browse));
        Some(dialog)
    }

    pub(in crate::gui) fn show_open(&mut self) {
        let note = self.main.global::<Notices>().get_readable_formats();
        let Some(dialog) = self.ask_for_file(Role::Main, "", note) else { return };
        dialog.set_opening(true);
        self.dialogs.opening = dialog.as_weak();
        let weak = dialog.as_weak();
        dialog.on_submitted(move || {
            let Some(dialog) = weak.upgrade() else { return };
            let path = typed_path(&dialog);
            if !path.is_file() {
                return dialog.set_state(FileState::Missing);
            }
            update(|gui| gui.app.watch_file(path));
        });
    }

    /// The Open dialog stays until its file has been read.
    fn opening(&self) -> Option<FileDialog> {
        self.dialogs.opening.upgrade().filter(|dialog| dialog.window().is_visible())
    }

    pub(super) fn close_open(&mut self) {
        if self.opening().is_some() {
            self.windows.close(Role::File);
        }
    }

    pub(in crate::gui) fn refuse_replay(&mut self, path: &Path, error: &ImportError) {
        let Some(dialog) = self.opening() else {
            return self.show_message(wording::refusal(&self.main, path, error));
        };
        let name = path.file_name().unwrap_or_default().as_ref();
        dialog.set_cause(wording::refusal(&self.main, name, error));
        dialog.set_state(FileState::Failed);
    }

    /// Asks for a file, and writes `contents` to it on another thread.
    pub(super) fn show_export(
        &mut self,
        owner: Role,
        file_name: &str,
        note: SharedString,
        contents: impl Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync + 'static,
        written: impl Fn(&mut Gui, SharedString) + Copy + Send + 'static,
    ) {
        let Some(dialog) = self.ask_for_file(owner, file_name, note) else { return };
        let (weak, contents) = (dialog.as_weak(), Arc::new(contents));
        dialog.on_submitted(move || {
            let Some(dialog) = weak.upgrade() else { return };
            let path = typed_path(&dialog);
            match dialog.get_state() {
                FileState::Busy => return,
                state if state != FileState::Exists && path.is_file() => {
                    return dialog.set_state(FileState::Exists);
                }
                _ => dialog.set_state(FileState::Busy),
            }
            let (weak, contents) = (weak.clone(), contents.clone());
            std::thread::spawn(move || {
                let done = contents(&path).and_then(|bytes| replace_file(&path, &bytes));
                weak.upgrade_in_event_loop(move |dialog| match done {
                    Ok(()) => update(move |gui| {
                        gui.windows.close(Role::File);
                        written(gui, path.display().to_string().into());
                    }),
                    Err(error) => {
                        dialog.set_cause(error.to_string().into());
                        dialog.set_state(FileState::Failed);
                    }
                })
            });
        });
    }
}
