//! Looks two digs ahead: for each number that a cell might show, how safe is the next dig?

use super::{MinesTactic, ROUNDING};
use crate::budget::Budget;
use crate::error::ErrorKind;
use crate::grid::{Cell, Grid};
use crate::mines::logic::{Known, Logic};
use crate::mines::odds::{LayoutCount, count_layouts};

/// A candidate is at least this safe, as a share of the safest cell that can tell anything.
const NEARLY_SAFEST: f64 = 0.9;
const MOST_ON_THE_FRONTIER: usize = 24;
const MOST_INLAND: usize = 14;
/// A safe cell is worth more than the one dig that it spares.
const PROGRESS_BONUS: f64 = 0.06;
/// The second-best next dig counts a little, since the best may lead nowhere.
const RUNNER_UP_SHARE: f64 = 0.2;

enum Outlook {
    /// The cell can show only one number.
    Dead,
    Worth(f64),
}

/// `uncertain` has the safest cell first.
pub fn best_dig(
    logic: &Logic,
    mines: usize,
    uncertain: &[Cell],
    now: &LayoutCount,
    budget: Budget,
) -> Option<(Cell, MinesTactic)> {
    let mut best: Option<(Cell, f64)> = None;
    let mut safest_living = None;
    for cell in candidates(logic, uncertain, &now.odds) {
        let safety = 1.0 - now.odds[cell];
        let worth_to_beat = best.map_or(0.0, |(_, worth)| worth) + ROUNDING;
        let is_too_risky = safety * (1.0 + PROGRESS_BONUS) <= worth_to_beat
            || safest_living.is_some_and(|safest| safety < safest * NEARLY_SAFEST);
        if is_too_risky || budget.is_spent() {
            break;
        }
        if let Some(Outlook::Worth(worth)) = outlook(logic, mines, cell, uncertain, now, budget) {
            safest_living.get_or_insert(safety);
            if worth > worth_to_beat {
                best = Some((cell, worth));
            }
        }
    }
    let (cell, _) = best?;
    let tactic = match safest_living? <= 1.0 - now.odds[cell] + ROUNDING {
        true => MinesTactic::SaferTellsNothing,
        false => MinesTactic::TellsMore,
    };
    Some((cell, tactic))
}

/// Inland cells are equally safe, so those with the fewest inland neighbours are tried.
fn candidates(logic: &Logic, uncertain: &[Cell], odds: &Grid<f64>) -> Vec<Cell> {
    let living = uncertain
        .iter()
        .filter(|&&cell| !is_plainly_dead(logic, cell, odds));
    let (mut frontier, mut inland): (Vec<Cell>, _) =
        living.partition(|&&cell| logic.is_on_frontier(cell));
    inland.sort_by_cached_key(|&cell| {
        let around = logic.undecided_around(cell).into_iter();
        around.filter(|&near| !logic.is_on_frontier(near)).count()
    });
    frontier.truncate(MOST_ON_THE_FRONTIER);
    frontier.extend(inland.into_iter().take(MOST_INLAND));
    frontier.sort_by_key(|&cell| (odds[cell] / ROUNDING).round() as u64);
    frontier
}

fn outlook(
    logic: &Logic,
    mines: usize,
    cell: Cell,
    uncertain: &[Cell],
    now: &LayoutCount,
    budget: Budget,
) -> Option<Outlook> {
    let safety = 1.0 - now.odds[cell];
    let (mut seen, mut survived, mut progress) = (0.0, 0.0, 0.0);
    for new_mines in 0..=logic.undecided(cell) as i8 {
        let mut after = logic.clone();
        after.decide(cell, Known::Safe);
        after.read(cell, (new_mines - logic.lacking(cell)) as u8);
        let count = match count_layouts(&mut after, mines, budget) {
            Ok(count) => count,
            Err(error) if error.kind() == ErrorKind::Contradiction => continue,
            Err(_) => return None,
        };
        let likelihood = count.layouts.over(now.layouts);
        if likelihood > safety - ROUNDING {
            return Some(Outlook::Dead);
        }
        let others = uncertain.iter().copied().filter(|&other| other != cell);
        let next_safety = next_safety(&after, others, &count.odds);
        survived += likelihood * next_safety;
        progress += if next_safety == 1.0 { likelihood } else { 0.0 };
        seen += likelihood;
        if seen > safety - ROUNDING {
            break;
        }
    }
    Some(Outlook::Worth(survived * (1.0 + PROGRESS_BONUS * progress)))
}

fn next_safety(logic: &Logic, cells: impl Iterator<Item = Cell>, odds: &Grid<f64>) -> f64 {
    let (mut best, mut runner_up, mut best_dead) = (0.0_f64, 0.0, 0.0_f64);
    for cell in cells {
        let safety = 1.0 - odds[cell];
        if odds[cell] == 0.0 {
            return 1.0;
        } else if safety <= runner_up {
            continue;
        } else if is_plainly_dead(logic, cell, odds) {
            best_dead = best_dead.max(safety);
        } else {
            (best, runner_up) = (best.max(safety), best.min(safety));
        }
    }
    match (best, runner_up) {
        (0.0, _) => best_dead,
        (_, 0.0) => best,
        _ => best + RUNNER_UP_SHARE * (runner_up - best),
    }
}

/// Whether the cell sees nothing uncertain, or just the other uncertain cells of one clue.
fn is_plainly_dead(logic: &Logic, cell: Cell, odds: &Grid<f64>) -> bool {
    let uncertain_around = |centre| {
        let around = logic.size().neighbours(centre);
        around.filter(move |&near| near != cell && odds[near] > 0.0 && odds[near] < 1.0)
    };
    let mut clues = logic
        .size()
        .neighbours(cell)
        .filter(|&clue| logic.is_live(clue));
    uncertain_around(cell).next().is_none()
        || clues.any(|clue| uncertain_around(clue).eq(uncertain_around(cell)))
}
