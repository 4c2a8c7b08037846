//! Shortens a solution by local search. Keeps every small change that can still be played and
//! saves pushes: a nearer parking square or none, a better moment for a trip, or two boxes that
//! trade destinations.

mod itinerary;

use self::itinerary::{BoxMove, Itinerary};
use super::meter::Meter;
use super::motion::{Motion, Shift};
use super::search_direction::SearchDirection;

/// Stops early, with what it has, when time or `work` runs out.
pub fn tidy(
    direction: &SearchDirection,
    pushes: &[Shift],
    work: u64,
    meter: &mut Meter,
) -> Vec<Shift> {
    let mut itinerary = Itinerary::new(direction, pushes, work, meter);
    while improve(&mut itinerary) == Some(true) {}
    itinerary.into_pushes()
}

/// Tries every change on every trip. Like each change, returns whether anything was gained.
fn improve(itinerary: &mut Itinerary) -> Option<bool> {
    let mut has_gained = false;
    for change in [repark, reschedule, trade, relay] {
        for index in (0..itinerary.len()).rev() {
            has_gained |= index < itinerary.len() && change(itinerary, index)?;
        }
    }
    Some(has_gained)
}

/// Tries other squares for the box to wait on between this trip and its next.
fn repark(itinerary: &mut Itinerary, first: usize) -> Option<bool> {
    let Some(last) = itinerary.next_for_same_box(first) else {
        return Some(false);
    };
    let mut box_moves = itinerary.box_moves(first, last);
    let (from, to) = (box_moves[0].from, box_moves[last - first].to);
    let cost = itinerary.cost(first) + itinerary.cost(last);
    let outward = itinerary.distances(from, Motion::Push)?;
    let onward = itinerary.distances(to, Motion::Pull)?;
    let mut parkings = vec![from, to];
    for total in (outward[to].into()..cost).step_by(2) {
        let detour = |square| usize::from(outward[square]) + usize::from(onward[square]);
        parkings.extend(itinerary.floor()?.filter(|&square| detour(square) == total));
    }
    for parking in parkings {
        box_moves[0].to = parking;
        box_moves[last - first].from = parking;
        if itinerary.try_box_moves(first, &box_moves)? {
            return Some(true);
        }
    }
    Some(false)
}

/// Tries a trip that goes out of its way at every other moment when its box is there.
fn reschedule(itinerary: &mut Itinerary, index: usize) -> Option<bool> {
    let BoxMove { from, to } = itinerary.box_move(index);
    if usize::from(itinerary.distances(from, Motion::Push)?[to]) >= itinerary.cost(index) {
        return Some(false);
    }
    let is_unrelated = |&other: &usize| {
        let other = itinerary.box_move(other);
        other.from != from && other.from != to && other.to != from && other.to != to
    };
    let earliest = index - (0..index).rev().take_while(is_unrelated).count();
    let latest = index
        + (index + 1..itinerary.len())
            .take_while(is_unrelated)
            .count();
    for moment in earliest..=latest {
        let first = index.min(moment);
        let mut box_moves = itinerary.box_moves(first, index.max(moment));
        let box_move = box_moves.remove(index - first);
        box_moves.insert(moment - first, box_move);
        if itinerary.try_box_moves(first, &box_moves)? {
            return Some(true);
        }
    }
    Some(false)
}

/// Tries this trip's box on each later move, and that move's box on this one.
fn trade(itinerary: &mut Itinerary, first: usize) -> Option<bool> {
    let ours = itinerary.box_move(first);
    let outward = itinerary.distances(ours.from, Motion::Push)?;
    let inward = itinerary.distances(ours.to, Motion::Pull)?;
    for last in first + 1..itinerary.len() {
        let theirs = itinerary.box_move(last);
        let least = usize::from(outward[theirs.to]) + usize::from(inward[theirs.from]);
        if least >= itinerary.cost(first) + itinerary.cost(last) {
            continue;
        }
        let traded = (
            BoxMove {
                to: theirs.to,
                ..ours
            },
            BoxMove {
                to: ours.to,
                ..theirs
            },
        );
        let mut box_moves = itinerary.box_moves(first, last);
        for order in [traded, (traded.1, traded.0)] {
            (box_moves[0], box_moves[last - first]) = order;
            if itinerary.try_box_moves(first, &box_moves)? {
                return Some(true);
            }
        }
    }
    Some(false)
}

/// Where a box is parked to let another pass, tries sending it on that move itself, and the
/// other on its own later one.
fn relay(itinerary: &mut Itinerary, first: usize) -> Option<bool> {
    let Some(last) = itinerary.next_for_same_box(first) else {
        return Some(false);
    };
    let (from, to) = (itinerary.box_move(first).from, itinerary.box_move(last).to);
    let outward = itinerary.distances(from, Motion::Push)?;
    let inward = itinerary.distances(to, Motion::Pull)?;
    for middle in first + 1..last {
        let passer = itinerary.box_move(middle);
        let least = usize::from(outward[passer.to]) + usize::from(inward[passer.from]);
        if least > itinerary.cost(first) + itinerary.cost(middle) + itinerary.cost(last) {
            continue;
        }
        let (leader, follower) = (BoxMove { from, ..passer }, BoxMove { to, ..passer });
        let nothing = BoxMove { from, to: from };
        let mut box_moves = itinerary.box_moves(first, last);
        for order in [
            (leader, nothing, follower),
            (nothing, leader, follower),
            (leader, follower, nothing),
        ] {
            (
                box_moves[0],
                box_moves[middle - first],
                box_moves[last - first],
            ) = order;
            if itinerary.try_box_moves(first, &box_moves)? {
                return Some(true);
            }
        }
    }
    Some(false)
}
