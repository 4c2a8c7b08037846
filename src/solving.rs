//! What a game provides to give hints. It lives in the game's `full` module, with the solver.

use crate::budget::Budget;
use crate::rules::Hint;

pub trait Solving {
    /// The next thing to do in a game that is not won, searched for within the budget.
    /// A route that it finds goes into the game's notes, so that later hints need no search.
    fn hint(&mut self, budget: Budget) -> Option<Hint>;
}
