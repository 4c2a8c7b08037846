//! For a snake that the player has left off the lanes. It can be trapped, so each route
//! is checked for a way out. Once a whole body's length of steps has kept the rule, the
//! snake is safe again; these routes fill in whenever the lanes offer none.

use super::flood::{Flood, go_to_food};
use super::walk::Walk;

/// The path is empty when every step crashes.
pub fn best_route<'a>(start: &Walk<'a>) -> Walk<'a> {
    let start = start.off_lanes();
    let direct = go_to_food(start.clone());
    if direct.has_eaten() && can_follow_itself(&direct) {
        return direct;
    }
    let mut best = (None, start.clone());
    for &exit in start.exits(start.head) {
        let mut walk = start.clone();
        if walk.try_step(exit) {
            // Of equal steps, the one that packs the body tightest leaves the most room.
            let outlook = Some((room_of(&walk), -walk.mess));
            if outlook > best.0 {
                best = (outlook, walk);
            }
        }
    }
    best.1
}

/// Whether the head can get to a spot of its body just after the tail has left it. From
/// there it can follow its own track for as long as it likes.
pub fn can_follow_itself(walk: &Walk) -> bool {
    room_of(walk) == usize::MAX
}

fn room_of(walk: &Walk) -> usize {
    let walk = walk.off_lanes();
    let flood = Flood::without_waiting(&walk);
    let room = &flood.reached()[1..];
    if room.iter().any(|&spot| walk.covers(spot)) {
        usize::MAX
    } else {
        room.len()
    }
}
