//! The old cheat: type `xyzzy`, then press Shift.

const WORD: [char; 5] = ['x', 'y', 'z', 'z', 'y'];

#[derive(Debug, Default)]
pub struct Xyzzy {
    recent: [char; 5],
    on: bool,
}

impl Xyzzy {
    pub fn typed(&mut self, letter: char) {
        self.recent.rotate_left(1);
        self.recent[4] = letter.to_ascii_lowercase();
    }

    pub fn shift(&mut self) {
        self.on ^= std::mem::take(&mut self.recent) == WORD;
    }

    pub fn is_on(&self) -> bool {
        self.on
    }
}
