//! The desktop's sound device: none, unless a test asks to record.

use std::fs;
use std::path::PathBuf;

use super::Desktop;

/// What programs have played since recording began.
pub struct Recording(PathBuf);

impl Recording {
    /// The number of non-zero bytes played. It can lag by a few thousand until the device closes.
    pub fn audible_bytes(&self) -> u64 {
        fs::metadata(&self.0).map_or(0, |file| file.len())
    }
}

impl Desktop {
    /// Gives programs started from now on a sound device that records.
    pub fn record_sound(&self) -> Recording {
        let path = self.home().join("sound.raw");
        // The null device takes samples as fast as they come, so silence is filtered out.
        let filter = format!(r"|tr -d '\\000' >> '{}'", path.display());
        self.set_default_pcm(&format!(r#"type file slave.pcm null format raw file "{filter}""#));
        Recording(path)
    }

    /// Keeps tests off the user's loudspeakers.
    pub(super) fn unplug_sound(&self) {
        self.set_default_pcm("type hw card Unplugged");
    }

    fn set_default_pcm(&self, definition: &str) {
        let config = format!("pcm.!default {{ {definition} }}\n");
        fs::write(self.home().join(".asoundrc"), config).expect("a writable scratch folder");
    }
}
