//! Everywhere one box can be pushed while the others stay put, and how.
//!
//! The search is breadth-first over pushes, each known by the cell it brings the box to and
//! its direction. So a route has the fewest pushes; of those, it has little walking.

use super::blocks::Blocks;
use super::board::Board;
use super::floor::Spot;
use super::walk::Walker;
use crate::grid::{Cell, Direction};

/// A cost counts pushes in its upper half, and in its lower an estimate of the steps walked.
const PUSH_COST: u64 = 1 << 32;

/// The best known way to make one push.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u64,
    previous: Option<Direction>,
}

const NEVER: Arrival = Arrival {
    cost: u64::MAX,
    previous: None,
};

pub struct BoxRoutes {
    /// The keeper's walks on the floor with this box lifted off.
    walker: Walker,
    keeper: Spot,
    origin: Spot,
    arrivals: Vec<[Arrival; 4]>,
    /// The pushes found so far, in order.
    found: Vec<(Spot, Direction)>,
}

impl BoxRoutes {
    /// `None` unless a box stands on that cell of the floor.
    pub fn of_box(board: &Board, cell: Cell) -> Option<Self> {
        if !board.has_box(cell) || !board.is_floor(cell) {
            return None;
        }
        let origin = board.size().index_of(cell);
        let mut routes = Self {
            walker: Walker::from_keeper(board),
            keeper: board.size().index_of(board.keeper()),
            origin,
            arrivals: vec![[NEVER; 4]; board.size().area()],
            found: Vec::new(),
        };
        routes.walker.floor.is_free[origin] = true;
        for way in Direction::ALL {
            let behind = routes.walker.floor.behind(origin, way);
            if let Some(walked) = routes.walker.distance_to(behind) {
                routes.offer(origin, way, u64::from(walked), None);
            }
        }
        let blocks = Blocks::find(&routes.walker.floor, routes.keeper);
        let mut place = 0;
        while let Some(&(spot, way)) = routes.found.get(place) {
            place += 1;
            routes.push_on(spot, way, &blocks);
        }
        Some(routes)
    }

    /// The fewest pushes that take the box to another cell.
    pub fn pushes_to(&self, cell: Cell) -> Option<usize> {
        let (spot, way) = self.last_push_to(cell)?;
        Some((self.arrivals[spot][way as usize].cost / PUSH_COST) as usize)
    }

    /// The keeper's steps that take the box to another cell.
    pub fn route_to(&mut self, cell: Cell) -> Option<Vec<Direction>> {
        let (mut spot, mut way) = self.last_push_to(cell)?;
        let mut route = Vec::new();
        // From the last push back to the first, each with the walk that comes before it.
        loop {
            let previous = self.arrivals[spot][way as usize].previous;
            let floor = &mut self.walker.floor;
            spot = floor.behind(spot, way);
            let from = previous.map_or(self.keeper, |last| floor.behind(spot, last));
            let to = floor.behind(spot, way);
            floor.is_free[spot] = false;
            self.walker.explore(from, Some(to));
            self.walker.floor.is_free[spot] = true;
            route.push(way);
            route.extend(self.walker.path_to(to)?.iter().rev());
            let Some(last) = previous else {
                route.reverse();
                return Some(route);
            };
            way = last;
        }
    }

    fn last_push_to(&self, cell: Cell) -> Option<(Spot, Direction)> {
        let spot = self.walker.floor.spot_of(cell)?;
        let (mut best, mut least) = (None, NEVER.cost);
        for (arrival, &way) in self.arrivals[spot].iter().zip(&Direction::ALL) {
            if arrival.cost < least {
                (best, least) = (Some((spot, way)), arrival.cost);
            }
        }
        best.filter(|_| spot != self.origin)
    }

    /// Tries every push that can follow the one that brought the box to `spot`.
    fn push_on(&mut self, spot: Spot, last: Direction, blocks: &Blocks) {
        let cost = self.arrivals[spot][last as usize].cost;
        let keeper = self.walker.floor.behind(spot, last);
        let keepers_block = blocks.block_of_link(spot, keeper);
        for &way in &Direction::ALL {
            let behind = self.walker.floor.behind(spot, way);
            if self.walker.floor.is_free[behind]
                && blocks.block_of_link(spot, behind) == keepers_block
            {
                // Going round the box is counted as on open floor.
                let quarter_turns = u64::from(way != last) + u64::from(way == last.opposite());
                self.offer(spot, way, cost + 2 * quarter_turns, Some(last));
            }
        }
    }

    /// Keeps a push from `spot` if the box has room, and no better way to it is known.
    fn offer(&mut self, spot: Spot, way: Direction, cost_before: u64, previous: Option<Direction>) {
        let ahead = self.walker.floor.ahead(spot, way);
        let (known, cost) = (
            &mut self.arrivals[ahead][way as usize],
            cost_before + PUSH_COST,
        );
        if self.walker.floor.is_free[ahead] && cost < known.cost {
            if known.cost == NEVER.cost {
                self.found.push((ahead, way));
            }
            *known = Arrival { cost, previous };
        }
    }
}
