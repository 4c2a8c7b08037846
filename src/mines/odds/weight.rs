//! A count of layouts. On a large board these run to thousands of digits, far past `f64`.

use std::ops::{AddAssign, Mul};

/// 2 to the power 256, so scaling by it is exact.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits` times `BASE` to the power `scale`. Only a true zero is ever zero.
#[derive(Clone, Copy, Default)]
pub struct Weight {
    digits: f64,
    scale: u32,
}

impl Weight {
    pub const ZERO: Self = Self::of(0.0);
    pub const ONE: Self = Self::of(1.0);

    pub const fn of(digits: f64) -> Self {
        Self { digits, scale: 0 }
    }

    /// The ways to put no mine, one mine, and so on, in this many cells.
    pub fn binomials(cells: usize) -> Vec<Self> {
        let mut ways = vec![Self::ONE];
        for mines in 0..cells {
            let Self { digits, scale } = ways[mines];
            let digits = digits * (cells - mines) as f64 / (mines + 1) as f64;
            ways.push(Self::tidy(digits, scale));
        }
        ways
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    pub fn is_at_most(self, limit: f64) -> bool {
        self.scale == 0 && self.digits <= limit
    }

    /// This part as a share of a whole that holds it.
    pub fn over(self, whole: Self) -> f64 {
        let scale = self.scale.max(whole.scale);
        self.at(scale) / whole.at(scale)
    }

    /// This part's share of both. It is 0 or 1 only when the one or the other is zero.
    pub fn share(self, other: Self) -> f64 {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { 0.0 } else { 1.0 };
        }
        let scale = self.scale.max(other.scale);
        let share = self.at(scale) / (self.at(scale) + other.at(scale));
        share.clamp(f64::MIN_POSITIVE, 1.0f64.next_down())
    }

    /// The digits at a scale no smaller than their own.
    fn at(self, scale: u32) -> f64 {
        match scale - self.scale {
            0 => self.digits,
            1 => self.digits / BASE,
            _ => 0.0,
        }
    }

    fn tidy(digits: f64, scale: u32) -> Self {
        let (digits, scale) = match digits {
            BASE.. => (digits / BASE, scale + 1),
            _ if scale == 0 || digits >= 1.0 => (digits, scale),
            0.0 => (0.0, 0),
            _ => (digits * BASE, scale - 1),
        };
        Self { digits, scale }
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::tidy(self.digits * other.digits, self.scale + other.scale)
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        let scale = self.scale.max(other.scale);
        *self = Self::tidy(self.at(scale) + other.at(scale), scale);
    }
}
