//! Deep steps as a person takes them: suppose a cell is a mine, or safe, and follow the clues
//! until one of them cannot be met.

use super::logic::{Known, Logic, Step};
use crate::grid::Cell;

/// A longer proof is more than a player can hold in mind.
const MOST_CLUES: usize = 5;
/// Some of the steps followed lead nowhere.
const MOST_STEPS: usize = 12;

/// One step from the supposition, with the cells that it decides.
pub struct Link {
    pub step: Step,
    pub decided: Vec<(Cell, Known)>,
}

pub struct Refutation {
    pub cell: Cell,
    /// The opposite of what was supposed.
    pub proved: Known,
    pub links: Vec<Link>,
    /// The clue that cannot be met at the end.
    pub broken: Cell,
    pub is_overfull: bool,
    pub clues: Vec<Cell>,
}

/// What can be proved of these cells. `logic` must have no step left, and ends as it began.
pub fn refutations<'a>(
    logic: &'a mut Logic,
    cells: impl Iterator<Item = Cell> + 'a,
) -> impl Iterator<Item = Refutation> + 'a {
    cells.filter_map(|cell| {
        if !logic.is_on_frontier(cell) {
            return None;
        }
        refute(logic, cell, Known::Mine).or_else(|| refute(logic, cell, Known::Safe))
    })
}

fn refute(logic: &mut Logic, cell: Cell, supposed: Known) -> Option<Refutation> {
    logic.decide(cell, supposed);
    let mut links = Vec::new();
    let mut latest = vec![cell];
    let broken = loop {
        let mut near = latest
            .drain(..)
            .flat_map(|cell| logic.size().neighbours(cell));
        let broken = near.find(|&clue| logic.known(clue) == Known::Clue && !logic.has_room(clue));
        drop(near);
        if broken.is_some() || links.len() == MOST_STEPS {
            break broken;
        }
        let Some(step) = logic.next_step() else {
            break None;
        };
        logic.take(step, &mut latest);
        let decided = latest.iter().map(|&cell| (cell, logic.known(cell)));
        let decided = decided.collect();
        links.push(Link { step, decided });
    };
    let is_overfull = broken.is_some_and(|clue| logic.lacking(clue) < 0);
    let decided = links.iter().flat_map(|link| &link.decided);
    logic.retract(decided.map(|&(cell, _)| cell).chain([cell]));

    let broken = broken?;
    let clues = keep_needed(&mut links, broken);
    (clues.len() <= MOST_CLUES).then_some(Refutation {
        cell,
        proved: match supposed {
            Known::Mine => Known::Safe,
            _ => Known::Mine,
        },
        links,
        broken,
        is_overfull,
        clues,
    })
}

/// Works back from the broken clue, and returns the clues of the links that lead to it.
fn keep_needed(links: &mut Vec<Link>, broken: Cell) -> Vec<Cell> {
    let mut clues = vec![broken];
    for place in (0..links.len()).rev() {
        let Link { step, decided } = &mut links[place];
        decided.retain(|&(cell, _)| clues.iter().any(|&clue| clue.touches(cell)));
        if decided.is_empty() {
            links.remove(place);
            continue;
        }
        for clue in step.clues() {
            if !clues.contains(&clue) {
                clues.push(clue);
            }
        }
    }
    clues
}
