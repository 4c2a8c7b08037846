//! Counts work, and watches the clock.
//!
//! The searches take turns by work done, never by time, so a level gets the same answer
//! on every device that is fast enough. A unit is about the cost of flooding one square.

use crate::budget::Budget;

/// A fraction of a millisecond.
const WORK_BETWEEN_LOOKS: u64 = 20_000;
/// A few milliseconds.
const GRACE: u64 = 500_000;

pub struct Meter {
    budget: Budget,
    work: u64,
    most_work: u64,
    next_look: u64,
}

impl Meter {
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            work: 0,
            most_work: u64::MAX,
            next_look: WORK_BETWEEN_LOOKS,
        }
    }

    /// For the last small job, which is better a moment late than thrown away.
    pub fn with_grace(budget: Budget) -> Self {
        Self {
            next_look: GRACE,
            ..Self::new(budget)
        }
    }

    /// Runs out after this much work, however long that takes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_work(most_work: u64) -> Self {
        Self {
            most_work,
            ..Self::new(Budget::of_ms(f64::INFINITY))
        }
    }

    /// Runs a job for which time seems to be up after this much more work.
    pub fn within<T>(&mut self, work: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let most_work = self.most_work;
        self.most_work = most_work.min(self.work + work);
        let outcome = job(self);
        self.most_work = most_work;
        outcome
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// None once time is up, so that callers can leave with `?`.
    #[must_use]
    #[inline]
    pub fn spend(&mut self, work: usize) -> Option<()> {
        self.work += work as u64;
        if self.work < self.next_look {
            Some(())
        } else {
            self.look_at_clock()
        }
    }

    #[cold]
    fn look_at_clock(&mut self) -> Option<()> {
        if self.work > self.most_work || self.budget.is_spent() {
            return None;
        }
        self.next_look = self.work + WORK_BETWEEN_LOOKS;
        Some(())
    }
}
