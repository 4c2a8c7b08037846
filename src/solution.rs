//! What a solver answers.

use serde::Serialize;

/// What a solver found out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// There is a solution.
    Solved,
    /// The puzzle is proved to have no solution.
    Unsolvable,
    /// Time or memory ran out.
    Unknown,
}

/// A solver's answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Solution {
    /// "unsolvable" is a proof; "unknown" means that time or memory ran out.
    pub outcome: Outcome,
    /// LURD for Sokoban. For Slide, the way each tile goes: U, D, L or R.
    pub moves: String,
    /// Proved to have the fewest pushes (Sokoban) or one-tile moves (Slide).
    pub optimal: bool,
}

impl Solution {
    pub(crate) const UNSOLVABLE: Self = Self::without_moves(Outcome::Unsolvable);
    pub(crate) const UNKNOWN: Self = Self::without_moves(Outcome::Unknown);

    pub(crate) fn solved(moves: String, optimal: bool) -> Self {
        Self {
            outcome: Outcome::Solved,
            moves,
            optimal,
        }
    }

    const fn without_moves(outcome: Outcome) -> Self {
        Self {
            outcome,
            moves: String::new(),
            optimal: false,
        }
    }
}
