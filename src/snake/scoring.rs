//! Snake ends by dying, so a run is judged by its score alone.

use super::Snake;
use super::maze::Maze;
use crate::scoring::{Measures, Scoring, StarTargets};

impl Scoring for Snake {
    fn mode(&self) -> String {
        self.setup.mode()
    }

    fn score(&self, _: u32) -> Option<u32> {
        Some(self.food_supply.score)
    }

    fn measure(&self, measures: Measures, _: u32) -> Measures {
        measures
            .with_count("moves", self.steps)
            .with("score", self.food_supply.score.into())
            .with_count("length", self.body.len())
    }

    fn board_ranks(&self, _: u32) -> Measures {
        Measures::default().with("score", self.rank(self.food_supply.score))
    }

    /// A snake gets in its own way once it is about as long as the board is wide and high.
    fn star_targets(&self) -> Option<StarTargets> {
        let sides = self.setup.size.width + self.setup.size.height;
        let apples = match self.setup.maze {
            Maze::None => sides * 3 / 2,
            _ => sides,
        };
        let bonus = if self.setup.has_bonus { apples / 2 } else { 0 };
        let three = apples + bonus;
        Some(StarTargets {
            measure: "score",
            two: three * 2 / 5,
            three,
        })
    }

    fn race_progress(&self) -> u32 {
        self.food_supply.score
    }

    /// Subtracted from zero, since negating a score of 0 would give -0.
    fn rank(&self, score: u32) -> f64 {
        0.0 - f64::from(score)
    }

    fn is_finished_by_loss(&self) -> bool {
        self.food_supply.score > 0
    }
}
