//! The zoom option, which is always within its limits.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The size of a cell, as a multiple of the classic 16 pixels.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub struct Zoom(f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the zoom must be a number from 0.75 to 8")]
pub struct ZoomError;

impl Zoom {
    pub const LEAST: Self = Self(0.75);
    pub const MOST: Self = Self(8.0);

    /// The nearest zoom that is allowed.
    pub fn nearest(factor: f32) -> Self {
        Self(factor.clamp(Self::LEAST.0, Self::MOST.0))
    }

    pub fn factor(self) -> f32 {
        self.0
    }
}

impl TryFrom<f32> for Zoom {
    type Error = ZoomError;

    fn try_from(factor: f32) -> Result<Self, ZoomError> {
        (Self::LEAST.0..=Self::MOST.0).contains(&factor).then_some(Self(factor)).ok_or(ZoomError)
    }
}

impl FromStr for Zoom {
    type Err = ZoomError;

    fn from_str(text: &str) -> Result<Self, ZoomError> {
        text.trim().replace(',', ".").parse::<f32>().map_err(|_| ZoomError)?.try_into()
    }
}

#[test]
fn a_zoom_is_a_number_in_range() {
    assert_eq!("1,5".parse(), Ok(Zoom(1.5)));
    for text in ["0", "-1", "8.1", "NaN", "inf", "big"] {
        assert_eq!(text.parse::<Zoom>(), Err(ZoomError));
    }
}
