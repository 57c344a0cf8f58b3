//! How far the window has grown downward for the strip. The board is laid out in the rest of it.

const MOST_REQUESTS: usize = 16;

/// All heights are in physical pixels.
#[derive(Default)]
pub struct Growth {
    /// What the strip last called for. The screen may have had room for less.
    pub wanted: i32,
    pub asked: i32,
    /// This much of the window's present height is growth.
    pub granted: i32,
    /// The latest window sizes that were asked for, with the growth in each. A desktop may answer
    /// late, and more than once.
    requests: Vec<((i32, i32), i32)>,
}

impl Growth {
    /// Notes a request for a window of `size`, of whose height `growth` is for the strip.
    pub fn ask(&mut self, size: (i32, i32), growth: i32) {
        self.asked = growth;
        self.requests.retain(|&(other, _)| other != size);
        self.requests.insert(0, (size, growth));
        self.requests.truncate(MOST_REQUESTS);
    }

    /// Tells whether a new size is one that was asked for.
    pub fn take_answer(&mut self, size: (i32, i32)) -> bool {
        let request = self.requests.iter().find(|&&(asked, _)| asked == size);
        self.granted = request.map_or(self.granted, |&(_, growth)| growth);
        request.is_some()
    }

    /// Forgets what was asked, as the player has chosen a size of their own.
    pub fn settle(&mut self) {
        self.requests.clear();
        self.asked = self.granted;
    }
}
