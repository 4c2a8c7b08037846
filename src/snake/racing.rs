//! A Snake race: the same options and seed, for the higher score.

use super::Snake;
use crate::racing::Racing;

impl Racing for Snake {
    fn race_measures(&self) -> &'static [&'static str] {
        &["score"]
    }

    /// How food follows from a seed is fixed for good, as saves need too.
    fn board_option() -> &'static str {
        "seed"
    }

    fn race_id(&self) -> String {
        self.setup.id()
    }
}
