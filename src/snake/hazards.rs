//! Where a block of rubble or a bad fruit may appear, so that no death is unfair.

use super::body::Body;
use super::field::{Field, Spot};
use crate::grid::Direction;
use crate::random::Random;

/// No hazard appears this near to the head.
const CLEARANCE: usize = 3;
/// Bounds the work of one block on a large board that is nearly all rubble.
const MOST_SPOTS_TRIED: usize = 300;

pub fn keep_clear_of_head(spots: &mut Vec<Spot>, field: &Field, body: &Body) {
    spots.retain(|&spot| field.distance(spot, body.head()) > CLEARANCE);
}

/// One that the snake can go right round, if there is one. If not, any that leaves two ways
/// between every two cells, and so no dead end.
pub fn spot_for_rubble(
    mut free: Vec<Spot>,
    field: &Field,
    body: &Body,
    random: &mut Random,
) -> Option<Spot> {
    keep_clear_of_head(&mut free, field, body);
    random.shuffle(&mut free);
    let in_the_open = free.iter().find(|&&spot| has_clear_ring(field, body, spot));
    let mut tried = free.iter().take(MOST_SPOTS_TRIED);
    let harmless = || tried.find(|&&spot| is_well_joined_without(field, spot));
    in_the_open.or_else(harmless).copied()
}

fn has_clear_ring(field: &Field, body: &Body, spot: Spot) -> bool {
    use Direction::{Down, Left, Right, Up};
    let step = |from, &way| field.beside(from, way).filter(|&to| !body.covers(to));
    let round = [Up, Right, Down, Down, Left, Left, Up, Up];
    round.iter().try_fold(spot, step).is_some()
}

/// Whether the rest of the floor is in one piece that no single cell holds together. This is
/// Hopcroft and Tarjan's search for a cut vertex.
fn is_well_joined_without(field: &Field, block: Spot) -> bool {
    let Some(&root) = field.exits(block).iter().flatten().next() else {
        return false;
    };
    // When the search first came to each spot, counting from 1.
    let mut order = vec![0; field.size.area()];
    // The earliest spot that each one's branch touches.
    let mut earliest = order.clone();
    let mut reached = 1;
    order[root] = reached;
    let mut branch = vec![root];
    while let Some(&spot) = branch.last() {
        let sides = field
            .exits(spot)
            .iter()
            .flatten()
            .filter(|&&side| side != block);
        if let Some(&next) = sides.clone().find(|&&side| order[side] == 0) {
            reached += 1;
            (order[next], earliest[next]) = (reached, reached);
            branch.push(next);
            continue;
        }
        branch.pop();
        let [.., _, parent] = branch[..] else {
            // The root's first branch must have covered all the floor.
            return reached + 1 == field.open.len();
        };
        for &side in sides {
            earliest[spot] = earliest[spot].min(order[side]);
        }
        if earliest[spot] >= order[parent] {
            return false;
        }
        earliest[parent] = earliest[parent].min(earliest[spot]);
    }
    false
}
