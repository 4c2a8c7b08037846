//! Hints, for the games that have a solver.

use super::Game;
use crate::budget::Budget;
use crate::rules::{Hint, Rules, Status};
use crate::solving::Solving;
use crate::{mines::Mines, slide::Slide, snake::Snake, sokoban::Sokoban};

/// The games that give hints. A new game adds one entry here.
const GAMES: &[fn(&mut Game, Budget) -> Option<Hint>] = &[
    hint_in::<Mines>,
    hint_in::<Sokoban>,
    hint_in::<Slide>,
    hint_in::<Snake>,
];

/// None for a game of another kind.
fn hint_in<R: Rules + Solving>(game: &mut Game, budget: Budget) -> Option<Hint> {
    game.rules_mut::<R>().ok()?.hint(budget)
}

impl Game {
    /// The next thing to do. A hint given in play marks the game as assisted.
    pub fn hint(&mut self, budget: impl crate::TimeLimit) -> Option<Hint> {
        if self.status() == Status::Won {
            return None;
        }
        let budget = Budget::of_ms(budget.into_ms());
        let hint = GAMES.iter().find_map(|hint_in| hint_in(self, budget))?;
        self.is_assisted |= self.status() == Status::Playing;
        Some(hint)
    }
}
