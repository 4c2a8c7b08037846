//! The guess that is likeliest to win, which is not always the safest.

mod ahead;
mod coin_toss;
mod endgame;

use crate::budget::Budget;
use crate::grid::{Cell, Grid};
use crate::mines::advice::MinesTactic;
use crate::mines::logic::{Known, Logic};
use crate::mines::odds::count_layouts;
use crate::mines::rules::Cover;
use crate::mines::sight::Sight;

/// Chances that differ by less than this are the same.
const ROUNDING: f64 = 1e-9;

pub struct Guess {
    pub cell: Cell,
    pub chance: f64,
    pub lowest_chance: f64,
    pub tactic: Option<MinesTactic>,
}

impl Guess {
    pub fn first(sight: &Sight) -> Self {
        let size = sight.covers.size();
        let mut hidden = sight.cells_where(|cell| sight.covers[cell] == Cover::Hidden);
        if !sight.is_fair {
            hidden.retain(|&cell| size.neighbours(cell).count() <= 3);
        }
        let cell = sight.nearest(&hidden);
        Self {
            cell: cell.unwrap_or(sight.focus),
            chance: 0.0,
            lowest_chance: 0.0,
            tactic: (!sight.is_fair && cell.is_some()).then_some(MinesTactic::Corner),
        }
    }
}

/// For a position with no safe cell. When the budget runs out, it is the best found by then.
pub fn best_guess(sight: &Sight, mut logic: Logic, odds: &Grid<f64>, budget: Budget) -> Guess {
    let mut uncertain = sight.cells_where(|cell| logic.known(cell) == Known::Nothing);
    for &mine in uncertain.iter().filter(|&&cell| odds[cell] == 1.0) {
        logic.decide(mine, Known::Mine);
    }
    logic.exhaust();
    uncertain.retain(|&cell| odds[cell] < 1.0);
    // Among equals, a cell with few neighbours is the likeliest to open an area.
    uncertain.sort_by_cached_key(|&cell| {
        let (risk, distance) = ((odds[cell] / ROUNDING).round(), cell.distance(sight.focus));
        (
            risk as u64,
            sight.is_flagged(cell),
            logic.undecided(cell),
            distance,
        )
    });
    let safest = uncertain.first().copied().unwrap_or(sight.focus);
    let choice = choose(&mut logic, sight.mines, &uncertain, budget);
    let (cell, tactic) = choice.unzip();
    let cell = cell.unwrap_or(safest);
    let is_riskier = odds[cell] > odds[safest] + ROUNDING;
    Guess {
        cell,
        chance: odds[cell],
        lowest_chance: odds[safest],
        tactic: tactic.filter(|tactic| is_riskier || matches!(tactic, MinesTactic::CoinToss)),
    }
}

/// `uncertain` has the safest cell first.
fn choose(
    logic: &mut Logic,
    mines: usize,
    uncertain: &[Cell],
    budget: Budget,
) -> Option<(Cell, MinesTactic)> {
    let count = count_layouts(logic, mines, budget).ok()?;
    if let Some(cell) = coin_toss::unavoidable(logic, uncertain, &count.odds) {
        return Some((cell, MinesTactic::CoinToss));
    }
    if count.layouts.is_at_most(endgame::MOST_LAYOUTS)
        && let Some(cell) = endgame::best_dig(logic, mines, uncertain, budget.share(0.6))
    {
        return Some((cell, MinesTactic::WinsMost));
    }
    ahead::best_dig(logic, mines, uncertain, &count, budget)
}
