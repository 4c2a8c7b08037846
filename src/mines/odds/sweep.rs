//! Every layout of a region, as paths through layers: one layer for each group of cells.
//! Part-made layouts that leave the half-done clues lacking the same mines share a node,
//! which is why long frontiers stay cheap.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::allowance::{Allowance, too_complex};
use super::frontier::{Group, SLOTS};
use super::tally::{Edge, Layer};
use super::weight::Weight;
use crate::error::Result;
use crate::grid::Cell;
use crate::mines::logic::Logic;

/// The mines given so far to each half-done clue, in a slot of four bits.
type State = u128;
const SLOT_BITS: usize = State::BITS as usize / SLOTS;
/// What a look-up in the table of states costs, in products.
const LOOK_UP: usize = 20;

/// What one clue asks of one group.
struct Demand {
    shift: usize,
    lacking: usize,
    /// The clue's cells in later groups.
    room_after: usize,
}

/// None if the clues cannot all be met.
pub fn sweep(
    logic: &Logic,
    clues: &[Cell],
    region: &[Group],
    allowance: &mut Allowance,
) -> Result<Option<Vec<Layer>>> {
    // Each slot holds a clue, and how many of its cells are still to come.
    let mut slots = [None::<(usize, usize)>; SLOTS];
    let mut states = vec![0];
    let mut layers = Vec::new();
    for group in region {
        let mut demands = Vec::new();
        for &clue in &group.clues {
            let own = slots
                .iter()
                .position(|slot| slot.is_some_and(|slot| slot.0 == clue));
            let slot = own.or_else(|| slots.iter().position(Option::is_none));
            let slot = slot.ok_or_else(too_complex)?;
            let (_, room) = slots[slot].get_or_insert((clue, logic.undecided(clues[clue])));
            *room -= group.cells.len();
            demands.push(Demand {
                shift: slot * SLOT_BITS,
                lacking: logic.lacking(clues[clue]) as usize,
                room_after: *room,
            });
        }
        slots = slots.map(|slot| slot.filter(|&(_, room)| room > 0));
        let most_edges = states.len() * (group.cells.len() + 1);
        allowance.spend(most_edges * size_of::<Edge>(), most_edges * LOOK_UP)?;
        layers.push(advance(&mut states, group.cells.len(), &demands));
    }
    Ok((!states.is_empty()).then(|| without_dead_ends(layers)))
}

fn advance(states: &mut Vec<State>, cells: usize, demands: &[Demand]) -> Layer {
    let mut nodes = FxHashMap::with_capacity_and_hasher(2 * states.len(), FxBuildHasher);
    let mut edges = Vec::new();
    for (from, state) in (0..).zip(std::mem::take(states)) {
        for mines in 0..=cells {
            let Some(next) = after(state, mines, demands) else {
                continue;
            };
            let to = *nodes.entry(next).or_insert_with(|| {
                states.push(next);
                states.len() as u32 - 1
            });
            let mines = mines as u32;
            edges.push(Edge { from, to, mines });
        }
    }
    Layer {
        edges,
        nodes: states.len(),
        ways: Weight::binomials(cells),
    }
}

fn after(mut state: State, mines: usize, demands: &[Demand]) -> Option<State> {
    const SLOT: State = (1 << SLOT_BITS) - 1;
    for demand in demands {
        let given = ((state >> demand.shift) & SLOT) as usize + mines;
        if demand.lacking.checked_sub(given)? > demand.room_after {
            return None;
        }
        state &= !(SLOT << demand.shift);
        if demand.room_after > 0 {
            state |= (given as State) << demand.shift;
        }
    }
    Some(state)
}

fn without_dead_ends(mut layers: Vec<Layer>) -> Vec<Layer> {
    for later in (1..layers.len()).rev() {
        let mut leads_on = vec![false; layers[later - 1].nodes];
        for edge in &layers[later].edges {
            leads_on[edge.from as usize] = true;
        }
        let edges = &mut layers[later - 1].edges;
        edges.retain(|edge| leads_on[edge.to as usize]);
        edges.shrink_to_fit();
    }
    layers
}
