//! Numbers of layouts. They pass the range of a float on large boards, and must never underflow,
//! because a count of zero is what certainty means.

use std::ops::{AddAssign, Mul};

const BASE: f64 = 1e120;

/// The value is `digits ×  BASE^scale`, where `digits` is 0 or lies from 1 up to `BASE`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weight {
    digits: f64,
    scale: i32,
}

impl Weight {
    pub const ZERO: Self = Self { digits: 0.0, scale: 0 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    fn new(digits: f64, scale: i32) -> Self {
        if digits >= BASE {
            Self { digits: digits / BASE, scale: scale + 1 }
        } else if digits >= 1.0 {
            Self { digits, scale }
        } else if digits > 0.0 {
            Self { digits: digits * BASE, scale: scale - 1 }
        } else {
            Self::ZERO
        }
    }

    /// Returns the ways to put `mines` on `cells`, which are no fewer.
    pub fn choose(cells: usize, mines: usize) -> Self {
        (0..mines.min(cells - mines))
            .fold(Self::ONE, |ways, n| ways * ((cells - n) as f64 / (n + 1) as f64))
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// Returns the quotient, which may underflow.
    pub fn over(self, other: Self) -> f64 {
        self.digits / other.digits * BASE.powi((self.scale - other.scale).max(-2))
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Mul<f64> for Weight {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.scale)
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        *self = match self.scale - other.scale {
            0 => Self::new(self.digits + other.digits, self.scale),
            _ if other.is_zero() => *self,
            _ if self.is_zero() => other,
            1 => Self::new(self.digits + other.digits / BASE, self.scale),
            -1 => Self::new(self.digits / BASE + other.digits, other.scale),
            2.. => *self,
            _ => other,
        };
    }
}

#[test]
fn weights_keep_their_precision_far_beyond_a_float() {
    let power = |n| (0..n).fold(Weight::ONE, |weight, _| weight * 1e7);
    let mut sum = power(1000) * power(1000);
    sum += power(1999);
    sum += Weight::ONE;
    assert!((sum.over(power(2000)) - 1.000_000_1).abs() < 1e-12);
    assert!(!(0..999).fold(Weight::ONE, |weight, _| weight * 1e-9).is_zero());
}
