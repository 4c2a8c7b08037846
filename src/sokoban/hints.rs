//! Hints from what is already known: the level's own solution, and what searches found.

use serde::Serialize;

use super::known_solution::{KnownSolution, NextPush};
use super::rules::Sokoban;
use crate::grid::{Cell, Direction};

#[derive(Debug, Clone, Copy)]
pub enum Advice {
    Push(NextPush),
    /// This many undos lead to the last position that is not proved lost.
    Lost {
        undos: usize,
    },
    /// Lost from the start.
    Unsolvable,
}

/// Advice as the page shows it.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum SokobanAdvice {
    /// Push the box on this cell.
    Push {
        cell: Cell,
        way: Direction,
        left: usize,
    },
    Lost {
        undos: usize,
    },
    Unsolvable,
    /// Nothing is known of this position, but a solution is known further back.
    Retrace,
    Unknown,
}

impl Sokoban {
    pub fn known_advice(&self) -> SokobanAdvice {
        match self.advice() {
            Some(Advice::Push(push)) => SokobanAdvice::Push {
                cell: self
                    .board
                    .size()
                    .beside(push.from, push.way)
                    .unwrap_or(push.from),
                way: push.way,
                left: push.pushes_left,
            },
            Some(Advice::Lost { undos }) => SokobanAdvice::Lost { undos },
            Some(Advice::Unsolvable) => SokobanAdvice::Unsolvable,
            None if self.can_retrace() => SokobanAdvice::Retrace,
            None => SokobanAdvice::Unknown,
        }
    }

    /// What to do next, if that is known without a search.
    pub fn advice(&self) -> Option<Advice> {
        if let Some(push) = self.next_push() {
            return Some(Advice::Push(push));
        }
        Some(match self.findings.lost_after? {
            0 => Advice::Unsolvable,
            moves => Advice::Lost {
                undos: self.move_starts.len() + 1 - moves,
            },
        })
    }

    /// Where the position meets a known solution, by the one with the fewest pushes left.
    fn next_push(&self) -> Option<NextPush> {
        self.known_solutions()
            .filter_map(|known| known.join(&self.level.start, &self.board))
            .min_by_key(|push| push.pushes_left)
    }

    fn known_solutions(&self) -> impl Iterator<Item = KnownSolution<'_>> {
        let plans = [
            (&self.level.solution, 0),
            (&self.level.proved_solution, 0),
            (&self.level.best_known, 0),
            (&self.findings.plan, self.findings.first_step),
        ];
        let known = plans.into_iter().filter(|(steps, _)| !steps.is_empty());
        known.map(|(steps, first_step)| KnownSolution { steps, first_step })
    }

    /// Whether undoing must, sooner or later, reach a position on a known solution.
    pub fn can_retrace(&self) -> bool {
        self.known_solutions().next().is_some() && !self.move_starts.is_empty()
    }
}
