//! Knowing whether a part of a window must be drawn again.
//!
//! Every window is rendered after every event. A part that is slow to draw, or that would lose its
//! scroll position or its typed text, is drawn only when the values that it depends on change.

/// The values that a part of a window was last drawn from.
pub struct LastDrawn<T>(Option<T>);

impl<T> Default for LastDrawn<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> LastDrawn<T> {
    /// Stores the present values, and tells whether the part must be drawn again.
    pub fn update(&mut self, values: T) -> bool {
        self.0.replace(values) != self.0
    }

    /// Makes the next update ask for drawing, whatever its values.
    pub fn forget(&mut self) {
        self.0 = None;
    }
}

#[test]
fn only_first_changed_or_forgotten_values_are_drawn() {
    let mut drawn = LastDrawn::default();
    assert_eq!([1, 1, 2, 2].map(|value| drawn.update(value)), [true, false, true, false]);
    drawn.forget();
    assert!(drawn.update(2));
}
