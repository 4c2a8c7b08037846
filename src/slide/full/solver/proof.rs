//! Iterative-deepening A*: finds a shortest route, or proves that a known one is.
//!
//! Each round rules out every route of one length. All routes from a board are odd or all
//! are even, so the length goes up by two.

use super::pattern_database::PatternDatabase;
use crate::budget::Budget;
use crate::grid::Direction;
use crate::slide::board::{Board, GAP};
use crate::slide::links::{ByByte, Links, NOWHERE, Place};

pub struct Proof<'a> {
    database: &'a PatternDatabase,
    links: &'a Links,
    budget: Budget,
    tiles: ByByte<u8>,
    gap: Place,
    /// In each view, where each group's entry is.
    indices: [ByByte<u32>; 2],
    estimates: [i32; 2],
    /// No route is shorter than this.
    least_moves: usize,
    /// The boards visited in the latest round, and how many times more that was than before.
    visits: u64,
    growth: f64,
    most_visits: u64,
    /// A route that was found, last move first.
    found: Vec<Direction>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Round {
    Nothing,
    Found,
    CutShort,
}

impl<'a> Proof<'a> {
    pub fn new(
        board: &Board,
        database: &'a PatternDatabase,
        links: &'a Links,
        budget: Budget,
    ) -> Self {
        let places = board.places();
        let (mut tiles, mut indices, mut estimates) = ([GAP; 256], [[0; 256]; 2], [0; 2]);
        tiles[..places.len()].copy_from_slice(board.tiles());
        for (side, view) in database.views.iter().enumerate() {
            for (group, index) in view.groups.iter().zip(&mut indices[side]) {
                *index = view.index(group, &places);
                estimates[side] += database.at(*index);
            }
        }
        Self {
            database,
            links,
            budget,
            tiles,
            gap: places[usize::from(GAP)],
            indices,
            estimates,
            least_moves: estimates[0].max(estimates[1]) as usize,
            visits: 1,
            growth: 1.0,
            most_visits: 0,
            found: Vec::new(),
        }
    }

    pub fn least_moves(&self) -> usize {
        self.least_moves
    }

    /// About how many visits the next round takes.
    pub fn next_cost(&self) -> f64 {
        self.visits as f64 * self.growth
    }

    /// About how many visits it takes to rule out every route shorter than this.
    pub fn cost_to_reach(&self, length: usize) -> f64 {
        let rounds = (self.least_moves..length).step_by(2);
        rounds.fold(self.visits as f64, |cost, _| cost * self.growth)
    }

    /// Tries every route of the least length still possible.
    pub fn next_round(&mut self, most_visits: f64) -> Round {
        // Early rounds grow faster than the later ones that are being forecast.
        const STEEPEST_GROWTH: f64 = 6.0;
        self.most_visits = most_visits as u64;
        let visits_before = std::mem::take(&mut self.visits);
        let [plain, mirrored] = self.estimates;
        let outcome = self.descend(self.gap, NOWHERE, self.least_moves as i32, plain, mirrored);
        self.growth = (self.visits as f64 / visits_before as f64).clamp(2.0, STEEPEST_GROWTH);
        if outcome == Round::Nothing {
            self.least_moves += 2;
        }
        outcome
    }

    /// The route of the round that found one.
    pub fn route(&self) -> Vec<Direction> {
        self.found.iter().rev().copied().collect()
    }

    fn descend(
        &mut self,
        gap: Place,
        back: Place,
        moves_left: i32,
        plain: i32,
        mirrored: i32,
    ) -> Round {
        const VISITS_BETWEEN_CLOCK_READS: u64 = 2048;
        if plain == 0 {
            return Round::Found;
        }
        self.visits += 1;
        if self.visits.is_multiple_of(VISITS_BETWEEN_CLOCK_READS)
            && (self.visits > self.most_visits || self.budget.is_spent())
        {
            return Round::CutShort;
        }
        for link in self.links.at(gap).iter().filter(|link| link.from != back) {
            let tile = self.tiles[usize::from(link.from)];
            let first = self.shift(0, tile, link.from, gap);
            let plain = plain + first.change;
            if plain >= moves_left {
                continue;
            }
            let second = self.shift(1, tile, link.from, gap);
            let mirrored = mirrored + second.change;
            if mirrored >= moves_left {
                continue;
            }
            self.tiles[usize::from(gap)] = tile;
            self.indices[0][first.group] = first.after;
            self.indices[1][second.group] = second.after;
            let outcome = self.descend(link.from, gap, moves_left - 1, plain, mirrored);
            self.tiles[usize::from(link.from)] = tile;
            self.indices[0][first.group] = first.before;
            self.indices[1][second.group] = second.before;
            if outcome == Round::Found {
                self.found.push(link.way);
            }
            if outcome != Round::Nothing {
                return outcome;
            }
        }
        Round::Nothing
    }

    #[inline(always)]
    fn shift(&self, side: usize, tile: u8, from: Place, to: Place) -> Shift {
        let view = &self.database.views[side];
        let group = view.group_of(tile);
        let before = self.indices[side][group];
        let after = view.index_after(before, tile, from, to);
        let change = self.database.at(after) - self.database.at(before);
        Shift {
            group,
            before,
            after,
            change,
        }
    }
}

/// What one move does in one view: a group's entry moves, and the estimate changes.
struct Shift {
    group: usize,
    before: u32,
    after: u32,
    change: i32,
}
