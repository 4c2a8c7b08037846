//! The time a game has taken, and when a game that moves by itself is due a step.

/// Counts whole microseconds, so that a save holds it exactly.
#[derive(Debug, Clone, Copy, Default)]
pub struct Clock {
    pub total_us: u64,
    pub since_step_us: u64,
}

impl Clock {
    pub fn at_ms(total_ms: u64) -> Self {
        Self {
            total_us: total_ms.saturating_mul(1000),
            since_step_us: 0,
        }
    }

    pub fn total_ms(&self) -> u64 {
        self.total_us.saturating_add(500) / 1000
    }

    /// Returns whether any time passed.
    pub fn run(&mut self, elapsed_ms: f64) -> bool {
        let before = self.total_us;
        self.total_us = before.saturating_add(microseconds(elapsed_ms));
        self.total_us > before
    }

    /// Returns whether a step is due. However long the stall, there is one step at most,
    /// and the player then has a whole step's time to react to it.
    pub fn run_to_step(&mut self, elapsed_ms: f64, step_ms: f64) -> bool {
        self.run(elapsed_ms.min(step_ms));
        let (elapsed, step) = (microseconds(elapsed_ms), microseconds(step_ms));
        let waited = self.since_step_us.saturating_add(elapsed);
        self.since_step_us = match waited.checked_sub(step) {
            None => waited,
            Some(late) if elapsed <= step && late < step => late,
            Some(_) => 0,
        };
        waited >= step
    }

    pub fn until_step_ms(&self, step_ms: f64) -> f64 {
        microseconds(step_ms).saturating_sub(self.since_step_us) as f64 / 1000.0
    }
}

/// Rounds up, so that three thirds of a step are never less than a step.
fn microseconds(milliseconds: f64) -> u64 {
    (milliseconds * 1000.0).ceil() as u64
}
