//! How long a solver may think. Generators never use this: they are bounded by work done,
//! so that a seed gives the same board on every device.

use std::time::Duration;

use web_time::Instant;

/// How long a search may take: a [`Duration`], or an `f64` of milliseconds.
pub trait TimeLimit {
    /// The limit in milliseconds.
    fn into_ms(self) -> f64;
}

impl TimeLimit for f64 {
    fn into_ms(self) -> f64 {
        self
    }
}

impl TimeLimit for Duration {
    fn into_ms(self) -> f64 {
        self.as_secs_f64() * 1000.0
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    started: Instant,
    allowed_ms: f64,
}

impl Budget {
    pub fn of_ms(allowed_ms: f64) -> Self {
        Self {
            started: Instant::now(),
            allowed_ms,
        }
    }

    pub fn unlimited() -> Self {
        Self::of_ms(f64::INFINITY)
    }

    /// Reading the clock calls JavaScript, so hot loops ask only every so often.
    pub fn is_spent(&self) -> bool {
        self.left_ms() <= 0.0
    }

    pub fn left_ms(&self) -> f64 {
        #[cfg(target_arch = "wasm32")]
        crate::wasm::worker::report_search();
        (self.allowed_ms - self.started.elapsed().as_secs_f64() * 1000.0).max(0.0)
    }

    /// A budget for one stage of a search: this fraction of the time that is left.
    pub fn share(&self, fraction: f64) -> Self {
        Self::of_ms(self.left_ms() * fraction)
    }
}
