//! Pulls the boxes back from their goals, cheapest position first (Dijkstra's search with
//! a bucket for each cost). Every position it meets can be won, and it knows how.

use rustc_hash::FxHashMap;

use super::cells::{self, Cells, shift};
use super::room::Room;
use super::route::Push;
use crate::grid::Direction;

/// What a push costs.
#[derive(Debug, Clone, Copy)]
pub struct PushCosts {
    push: u16,
    /// The cost of pushing the last box again, in a new direction.
    turn: u16,
    other_box: u16,
    /// The box ends farther from its nearest goal.
    away: u16,
}

impl PushCosts {
    /// Exactly the fewest pushes. Changes of box only break ties, to spare the keeper's legs.
    pub const PAR: Self = Self {
        push: 255,
        turn: 0,
        other_box: 1,
        away: 0,
    };
    /// The cost is the effort of the plainest solution. Rating that one, not the shortest,
    /// keeps a level from scoring for cleverness that a player can do without. A position
    /// remembers only its cheapest way on, so the figure can be slightly high.
    pub const EFFORT: Self = Self {
        push: 1,
        turn: 1,
        other_box: 5,
        away: 2,
    };

    /// The most that this many pushes can cost.
    pub fn most_for(self, pushes: usize) -> u16 {
        (self.push + self.turn.max(self.other_box) + self.away) * pushes as u16
    }
}

const NOWHERE: u32 = u32::MAX;

#[derive(Debug, Clone, Copy)]
pub struct Position {
    pub boxes: Cells,
    /// Everywhere the keeper can walk.
    pub reach: Cells,
    pub cost: u16,
    pub pushes: u16,
    /// The push that leads to `next`. It means nothing in a won position.
    push: Push,
    next: u32,
    /// Another position with the same boxes and the keeper elsewhere.
    sibling: u32,
}

/// One search at a time; its memory is reused by the next.
#[derive(Default)]
pub struct Search {
    positions: Vec<Position>,
    by_boxes: FxHashMap<Cells, u32>,
    by_cost: Vec<Vec<u32>>,
    /// No cheaper way can exist for a position that costs this much or less.
    settled_cost: u16,
}

impl Search {
    /// Finds all positions up to `most_cost`, or stops early with about `most_positions`.
    pub fn explore(&mut self, room: Room, costs: PushCosts, most_cost: u16, most_positions: usize) {
        self.start_from_goals(room, most_cost);
        let distances = room.goal_distances();
        for cost in 0..=most_cost {
            self.settled_cost = cost;
            while let Some(number) = self.by_cost[usize::from(cost)].pop() {
                if self.positions.len() >= most_positions {
                    return;
                }
                // Otherwise a cheaper way was found after it was queued.
                if self.positions[number as usize].cost == cost {
                    self.pull_boxes(number, room, costs, &distances);
                }
            }
        }
    }

    /// The measure of work that stands in for time.
    pub fn positions_met(&self) -> usize {
        self.positions.len()
    }

    /// The positions whose cost is final.
    pub fn settled(&self) -> impl Iterator<Item = &Position> {
        let positions = self.positions.iter();
        positions.filter(|position| position.cost <= self.settled_cost)
    }

    pub fn solution<'a>(&'a self, mut position: &'a Position) -> Vec<Push> {
        let mut pushes = Vec::with_capacity(position.pushes.into());
        while let Some(next) = self.positions.get(position.next as usize) {
            pushes.push(position.push);
            position = next;
        }
        pushes
    }

    fn start_from_goals(&mut self, room: Room, most_cost: u16) {
        self.positions.clear();
        self.by_boxes.clear();
        self.by_cost.iter_mut().for_each(Vec::clear);
        self.by_cost
            .resize_with(usize::from(most_cost) + 1, Vec::new);
        for region in cells::regions(room.floor & !room.goals) {
            let won = Position {
                boxes: room.goals,
                reach: region,
                cost: 0,
                pushes: 0,
                push: Push::new(room.goals, Direction::Up),
                next: NOWHERE,
                sibling: NOWHERE,
            };
            self.offer(won, room);
        }
    }

    fn pull_boxes(&mut self, number: u32, room: Room, costs: PushCosts, distances: &[u8; 64]) {
        let after = self.positions[number as usize];
        for way in Direction::ALL {
            for pushed_to in cells::each(room.pullable(after.boxes, after.reach, way)) {
                let pushed_from = shift(pushed_to, way);
                let push = Push::new(pushed_from, way.opposite());
                let mut cost = after.cost + costs.push;
                if after.pushes == 0 || after.push.start() != pushed_to {
                    cost += costs.other_box;
                } else if after.push.way != push.way {
                    cost += costs.turn;
                }
                if distances[cells::index(pushed_to)] > distances[cells::index(pushed_from)] {
                    cost += costs.away;
                }
                let before = Position {
                    boxes: after.boxes ^ pushed_to ^ pushed_from,
                    reach: shift(pushed_from, way),
                    cost,
                    pushes: after.pushes + 1,
                    push,
                    next: number,
                    sibling: NOWHERE,
                };
                self.offer(before, room);
            }
        }
    }

    /// Queues a position that is new, or cheaper than it was. Its `reach` need only be the
    /// keeper's cell: most positions have been met before, and are spared the flood.
    fn offer(&mut self, mut offered: Position, room: Room) {
        let Some(queue) = self.by_cost.get_mut(usize::from(offered.cost)) else {
            return;
        };
        let newest = self.by_boxes.entry(offered.boxes).or_insert(NOWHERE);
        let mut number = *newest;
        while let Some(known) = self.positions.get_mut(number as usize) {
            if known.reach & offered.reach != 0 {
                if offered.cost < known.cost {
                    (offered.reach, offered.sibling) = (known.reach, known.sibling);
                    *known = offered;
                    queue.push(number);
                }
                return;
            }
            number = known.sibling;
        }
        offered.reach = cells::flood(offered.reach, room.floor & !offered.boxes);
        offered.sibling = *newest;
        *newest = self.positions.len() as u32;
        queue.push(*newest);
        self.positions.push(offered);
    }
}
