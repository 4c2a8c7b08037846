//! Practice: a player's own mistakes, set again as short puzzles.

use serde::Serialize;

use super::Coach;
use crate::budget::Budget;
use crate::coaching::{Mirror, MistakeKind};
use crate::error::Result;
use crate::game::Game;
use crate::grid::Cell;
use crate::verdict::{Judgement, Verdict};

/// A position with a longer save is not kept for practice, which bounds the player's store.
const LONGEST_SAVE: usize = 16_000;

/// What there is to learn from one game.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lessons {
    /// Each kind of error that was made, once, the gravest first.
    pub errors: Vec<PlayerError>,
    /// The gravest error that makes a puzzle.
    pub practice: Option<PracticeSource>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PlayerError {
    pub kind: MistakeKind,
    pub lesson: Option<&'static str>,
}

/// All that `practice_puzzle` needs.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PracticeSource {
    pub before: String,
    pub cell: Cell,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PracticePuzzle {
    pub save: String,
    /// One right answer, each move as `playMove` takes it.
    pub answer: Vec<String>,
    pub rings: Vec<Cell>,
}

impl Game {
    /// The errors of this game, and one position to practise.
    pub fn lessons(&self, budget_ms: f64) -> Result<Lessons> {
        let budget = Budget::of_ms(budget_ms);
        let mut found = self.mistakes(budget.share(0.7))?;
        found.retain(|(mistake, _)| mistake.kind.is_error());
        found.sort_by_key(|(mistake, _)| (mistake.is_fatal, mistake.cost));
        let mut lessons = Lessons {
            errors: Vec::new(),
            practice: None,
        };
        for (mistake, before) in found.into_iter().rev() {
            let (kind, lesson, cell) = (mistake.kind, mistake.lesson, mistake.cell);
            if lessons.errors.iter().all(|error| error.kind != kind) {
                lessons.errors.push(PlayerError { kind, lesson });
            }
            if lessons.practice.is_none() && before.len() <= LONGEST_SAVE && !budget.is_spent() {
                let puzzle = Self::restore(&before)?.practice_puzzle(cell, 0, budget.left_ms())?;
                lessons.practice = puzzle.map(|_| PracticeSource { before, cell });
            }
        }
        Ok(lessons)
    }

    /// The puzzle for a mistake that was made here, at `cell`. Each `showing` mirrors it anew.
    pub fn practice_puzzle(
        &self,
        cell: Cell,
        showing: usize,
        budget_ms: f64,
    ) -> Result<Option<PracticePuzzle>> {
        let (mirror, budget) = (Mirror::numbered(showing), Budget::of_ms(budget_ms));
        let puzzle = Coach::find(self).map(|coach| (coach.puzzle)(self, cell, mirror, budget));
        let Some(puzzle) = puzzle.transpose()?.flatten() else {
            return Ok(None);
        };
        let mut game = self.clone();
        if let Some((id, moves)) = &puzzle.board {
            game = Self::new(id)?;
            moves.iter().try_for_each(|played| game.play(played))?;
        }
        Ok(Some(PracticePuzzle {
            save: game.save(),
            answer: game.moves_of(&puzzle.answer)?,
            rings: puzzle.rings,
        }))
    }

    /// Judges the play that led from this puzzle to `answered`. Any right answer is right.
    pub fn judge_answer(&self, answered: &Self, budget_ms: f64) -> Result<Verdict> {
        match Coach::find(self) {
            Some(coach) => (coach.judge)(self, answered, Budget::of_ms(budget_ms)),
            None => Ok(Judgement::Unknown.into()),
        }
    }
}
