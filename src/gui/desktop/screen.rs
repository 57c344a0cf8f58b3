//! The monitor that a window is on, and the room there.

use super::Rect;

/// This many logical pixels are left for a window's borders and title bar, which cannot be measured
/// before the window is shown.
const DECORATION: (f32, f32) = (8.0, 40.0);
/// This many logical pixels are left for panels where the desktop does not tell of them.
const PANELS: f32 = 56.0;

/// A monitor, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub monitor: Rect,
    /// The monitor without the desktop's panels.
    pub usable: Rect,
    pub scale: f32,
    /// Windows know and choose where they are.
    pub has_places: bool,
    /// Windows measure whole logical pixels.
    has_logical_sizes: bool,
    /// The desktop may give a window an earlier size back, although the player did nothing.
    pub repeats_old_sizes: bool,
    /// The desktop has yet to say which monitor the window is on.
    pub is_guess: bool,
}

impl Screen {
    pub fn new(monitor: Option<Rect>, work_area: Option<Rect>, scale: f32) -> Self {
        let monitor = monitor.filter(|rect| rect.width > 1 && rect.height > 1);
        let monitor = monitor.or(work_area).unwrap_or(Rect::new((0, 0), (1366, 768)));
        let guess = Rect { height: monitor.height - (PANELS * scale) as i32, ..monitor };
        let usable = work_area.and_then(|area| area.intersection(monitor)).unwrap_or(guess);
        Self {
            monitor,
            usable,
            scale,
            has_places: true,
            has_logical_sizes: false,
            repeats_old_sizes: false,
            is_guess: false,
        }
    }

    /// Describes a monitor as a Wayland compositor presents it.
    #[cfg(any(test, all(unix, not(target_vendor = "apple"))))]
    pub fn under_wayland(monitor: Option<Rect>, scale: f32, is_guess: bool) -> Self {
        Self {
            has_places: false,
            has_logical_sizes: true,
            repeats_old_sizes: true,
            is_guess,
            ..Self::new(monitor, None, scale)
        }
    }

    /// The inside of a window of this size that covers as little of `main` as the screen allows.
    pub fn beside(&self, main: Rect, size: (i32, i32)) -> Rect {
        let (level, gap, title) = (main.centred(size), 12, (DECORATION.1 * self.scale) as i32);
        let room =
            Rect { y: self.usable.y + title, height: self.usable.height - title, ..self.usable };
        let places = [
            Rect { x: main.right() + gap, ..level },
            Rect { x: main.x - size.0 - gap, ..level },
            Rect { y: main.bottom() + title, ..level },
            Rect { y: main.y - size.1 - title, ..level },
        ];
        let covered = |place: &Rect| place.intersection(main).map_or(0, Rect::area);
        places.map(|place| place.kept_within(room)).into_iter().min_by_key(covered).unwrap_or(level)
    }

    /// The least size that a window can have and that holds `size`.
    pub fn round_up(&self, size: (i32, i32)) -> (i32, i32) {
        let up =
            |side: i32| (((side as f32 - 0.49) / self.scale).ceil() * self.scale).round() as i32;
        if self.has_logical_sizes { (up(size.0), up(size.1)) } else { size }
    }

    /// The size of the largest window that fits with its decoration.
    pub fn room(&self) -> (i32, i32) {
        let less = |side: i32, by: f32| side - (by * self.scale) as i32;
        (less(self.usable.width, DECORATION.0), less(self.usable.height, DECORATION.1))
    }

    /// How much taller a window can become without being moved. Where it has no known place, this
    /// is only what the screen holds.
    pub fn room_below(&self, inside: Rect) -> i32 {
        match self.has_places {
            true => self.usable.bottom() - inside.bottom() - (DECORATION.0 * self.scale) as i32,
            false => self.room().1 - inside.height,
        }
    }

    /// How far a window's decoration usually reaches to the left and above.
    fn usual_decoration(&self) -> (i32, i32) {
        (1, (24.0 * self.scale) as i32)
    }

    /// The nearest place to `outer` at which a window that is not yet shown is wholly on screen.
    pub fn nearest(&self, outer: (i32, i32), size: (i32, i32)) -> slint::PhysicalPosition {
        let (side, top) = self.usual_decoration();
        self.position(Rect::new((outer.0 + side, outer.1 + top), size), None)
    }

    /// Where a window's decoration must go for its inside to lie at `inside`, or else on screen.
    pub fn position(
        &self,
        inside: Rect,
        decoration: Option<(i32, i32)>,
    ) -> slint::PhysicalPosition {
        let (side, top) = decoration.unwrap_or(self.usual_decoration());
        let size = (inside.width + 2 * side, inside.height + top + 4 * side.min(2));
        let outer = Rect::new((inside.x - side, inside.y - top), size).kept_within(self.usable);
        slint::PhysicalPosition::new(outer.x, outer.y)
    }
}

#[test]
fn a_remembered_place_leaves_room_for_the_title_bar() {
    let monitor = Some(Rect::new((0, 0), (1600, 1000)));
    let place = |size| Screen::new(monitor, monitor, 1.0).nearest((478, 279), size);
    assert_eq!(place((600, 400)), slint::PhysicalPosition::new(478, 279));
    assert_eq!(place((1581, 943)), slint::PhysicalPosition::new(17, 29));
}
