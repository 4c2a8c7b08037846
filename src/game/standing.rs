//! How a result stands against the bests before it.

use serde::Serialize;

use super::Game;
use crate::scoring::Gap;

/// A result beside the best of its mode or, where it is ranked by its board, of that board.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Standing {
    /// There is nothing to compare: a lost puzzle, no points, or a win that took no play.
    Unranked,
    /// The game had help, and so sets no best.
    Helped,
    /// There was no best before it.
    First,
    /// The game beats the best.
    NewBest {
        /// The first measure in which it does.
        measure: &'static str,
        /// By how much.
        by: f64,
    },
    /// The game is as good as the best.
    Equal,
    /// The game beats the best in nothing.
    Behind {
        /// The first measure in which it falls short.
        measure: &'static str,
        /// By how much.
        by: f64,
    },
}

impl Game {
    /// The bests are ranks from earlier results without help: the mode's, and by measure the board's.
    pub fn standing(
        &self,
        mode_best: Option<f64>,
        board_best: impl Fn(&str) -> Option<f64>,
    ) -> Standing {
        let result = self.final_result();
        let Some(board_ranks) = &result.board_ranks else {
            return Standing::Unranked;
        };
        if result.is_assisted {
            return Standing::Helped;
        }
        let against =
            |measure, rank, best: Option<f64>| Some((measure, Gap::of_ranks(measure, rank, best?)));
        let comparisons: Vec<_> = match result.rank.filter(|_| !result.is_ranked_by_board) {
            Some(rank) => Vec::from_iter(against(result.score_measure, rank, mode_best)),
            None => (board_ranks.iter())
                .filter_map(|(measure, rank)| against(measure, rank, board_best(measure)))
                .collect(),
        };
        let first_gap = |is_better| {
            let mut gaps = comparisons
                .iter()
                .filter_map(|&(measure, gap)| Some((measure, gap?)));
            gaps.find(|(_, gap)| gap.is_better == is_better)
        };
        match (first_gap(true), first_gap(false)) {
            _ if comparisons.is_empty() => Standing::First,
            (Some((measure, Gap { by, .. })), _) => Standing::NewBest { measure, by },
            (None, Some((measure, Gap { by, .. }))) => Standing::Behind { measure, by },
            (None, None) => Standing::Equal,
        }
    }
}
