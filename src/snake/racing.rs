//! A Snake race: the same options and seed, for the higher score, or the quicker to a goal.

use super::Snake;
use crate::racing::Racing;

impl Racing for Snake {
    fn race_measures(&self) -> &'static [&'static str] {
        &["score"]
    }

    fn measures_between_winners(&self) -> &'static [&'static str] {
        match self.setup.goal {
            Some(_) => &["timeMs"],
            None => self.race_measures(),
        }
    }

    /// With no goal, a crash is the only way to finish.
    fn ranks_loss(&self) -> bool {
        self.setup.goal.is_none() || self.food_supply.score > 0
    }

    /// How food follows from a seed is fixed for good, as saves need too.
    fn board_option() -> &'static str {
        "seed"
    }

    fn race_id(&self) -> String {
        self.setup.id()
    }
}
