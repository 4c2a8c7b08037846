//! Hints, from what the player can see. A flag counts only once logic has proved it.

mod chain;
mod simple;

use serde::Serialize;

use super::logic::{Known, Logic};
use super::odds::odds;
use super::rules::Cover;
use super::sight::Sight;
use crate::budget::Budget;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::rules::{Action, Hint};

#[derive(Clone, Copy, Serialize, strum::IntoStaticStr)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MinesReason {
    FirstDig,
    OneClueSafe,
    OneClueMine,
    TwoCluesSafe,
    TwoCluesMine,
    Chain,
    AllMinesFound,
    MineCount,
    Guess,
    WrongFlag,
    UnprovedFlag,
}

/// A hint, with what the page marks to explain it.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MinesAdvice {
    reason: MinesReason,
    /// What to do with the cell.
    #[serde(skip)]
    action: Action,
    cell: Cell,
    /// With two clues, the first is the one that touches `cell`.
    clues: Vec<Cell>,
    /// The undecided cells that two clues share.
    shared: Vec<Cell>,
    /// Proved mines that the reason relies on, and that have no flag.
    mines: Vec<Cell>,
    /// The mines in the shared cells, or those not yet found.
    count: usize,
    /// The chance of a mine in `cell`, for a guess.
    chance: f64,
}

impl MinesAdvice {
    fn new(reason: MinesReason, action: fn(Cell) -> Action, cell: Cell) -> Self {
        Self {
            reason,
            action: action(cell),
            cell,
            clues: Vec::new(),
            shared: Vec::new(),
            mines: Vec::new(),
            count: 0,
            chance: 0.0,
        }
    }

    pub fn hint(&self) -> Hint {
        Hint {
            action: self.action,
            reason: self.reason.into(),
        }
    }
}

/// What could be known before the dig that lost.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MinesVerdict {
    /// The fatal cell's chance of being a mine.
    chance: f64,
    /// The nearest cell that was certainly safe.
    safe: Option<Cell>,
}

impl Sight {
    /// Of equally simple hints, one near the focus. Fails only if the clues are too tangled
    /// for the budget, which those of a fair deal never are.
    pub fn advice(&self, budget: Budget) -> Result<MinesAdvice> {
        if !self.covers.values().contains(&Cover::Open) {
            return Ok(self.safest(
                &Grid::filled(self.covers.size(), 0.0),
                MinesReason::FirstDig,
            ));
        }
        let mut proved = self.clues.clone();
        proved.exhaust();
        let simple = self.simple_advice(&proved);
        simple.map_or_else(|| self.hard_advice(proved, budget), Ok)
    }

    /// Judges a dig at the focus.
    pub fn verdict(mut self, budget: Budget) -> Result<MinesVerdict> {
        let odds = odds(&mut self.clues, self.mines, budget)?;
        Ok(MinesVerdict {
            chance: odds[self.focus],
            safe: self.nearest(&self.covered_up_to(0.0, &odds)),
        })
    }

    /// The cells not yet open whose chance of a mine is this or less.
    fn covered_up_to(&self, chance: f64, odds: &Grid<f64>) -> Vec<Cell> {
        self.cells_where(|cell| self.covers[cell] != Cover::Open && odds[cell] <= chance)
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.covers[cell] == Cover::Flagged
    }

    fn cells_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let cells = self.covers.size().cells();
        cells.filter(|&cell| is_wanted(cell)).collect()
    }

    fn nearest(&self, cells: &[Cell]) -> Option<Cell> {
        let cells = cells.iter().copied();
        cells.min_by_key(|cell| cell.distance(self.focus))
    }

    fn flagged_among(&self, cells: &[Cell]) -> Vec<Cell> {
        let cells = cells.iter().copied();
        cells.filter(|&cell| self.is_flagged(cell)).collect()
    }

    /// Digs a safe cell, or first lifts the wrong flag on it.
    fn clear(
        &self,
        cell: Cell,
        reason: MinesReason,
        clues: Vec<Cell>,
        proved: &Logic,
    ) -> MinesAdvice {
        let mut advice = match self.covers[cell] {
            Cover::Flagged => MinesAdvice::new(MinesReason::WrongFlag, Action::Hold, cell),
            _ => MinesAdvice::new(reason, Action::Click, cell),
        };
        advice.mines = self.cells_where(|cell| {
            proved.known(cell) == Known::Mine
                && !self.is_flagged(cell)
                && (clues.is_empty() || clues.iter().any(|&clue| cell.touches(clue)))
        });
        MinesAdvice { clues, ..advice }
    }

    /// For when neither one clue nor two prove any cell safe.
    fn hard_advice(&self, mut proved: Logic, budget: Budget) -> Result<MinesAdvice> {
        let odds = odds(&mut proved, self.mines, budget)?;
        let safe = self.covered_up_to(0.0, &odds);
        let wrong_flags = self.flagged_among(&safe);
        let safe = if wrong_flags.is_empty() {
            &safe
        } else {
            &wrong_flags
        };
        let Some(nearest) = self.nearest(safe) else {
            return Ok(self.safest(&odds, MinesReason::Guess));
        };
        if let Some((cell, clues)) = chain::shortest(&proved, safe, budget) {
            return Ok(self.clear(cell, MinesReason::Chain, clues, &proved));
        }
        let count = self.mines - proved.count(Known::Mine);
        let reason = if count == 0 {
            MinesReason::AllMinesFound
        } else {
            MinesReason::MineCount
        };
        let clues = self.cells_where(|cell| proved.is_live(cell));
        // The count relies on every proved mine, even one that touches none of these clues.
        Ok(MinesAdvice {
            count,
            clues,
            ..self.clear(nearest, reason, Vec::new(), &proved)
        })
    }

    /// The cell with the best odds. Among equals, one with no flag; then one with few
    /// neighbours, which is likeliest to open an area.
    fn safest(&self, odds: &Grid<f64>, reason: MinesReason) -> MinesAdvice {
        const ROUNDING: f64 = 1e-12;
        let covered = self.covered_up_to(1.0, odds);
        let chance = covered.iter().map(|&cell| odds[cell]).fold(1.0, f64::min);
        let rank = |&cell: &Cell| {
            let unknowns = if chance > 0.0 {
                self.clues.undecided(cell)
            } else {
                0
            };
            (self.is_flagged(cell), unknowns, cell.distance(self.focus))
        };
        let safest = self.covered_up_to(chance + ROUNDING, odds);
        let cell = safest.into_iter().min_by_key(rank).unwrap_or(self.focus);
        let advice = match self.covers[cell] {
            Cover::Flagged => MinesAdvice::new(MinesReason::UnprovedFlag, Action::Hold, cell),
            _ => MinesAdvice::new(reason, Action::Click, cell),
        };
        MinesAdvice { chance, ..advice }
    }
}
