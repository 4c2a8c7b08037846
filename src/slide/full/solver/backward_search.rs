//! Fills one pattern table: for every placing of a group of tiles, the fewest moves of
//! those tiles that bring them all home, when the other tiles move for free.
//!
//! It is a breadth-first search back from the solved board. Since other tiles are free, the
//! gap is not at one place but anywhere in the region that the group's tiles leave it.

use crate::budget::Budget;
use crate::grid::Size;
use crate::slide::links::Place;

/// A set of places, one bit each.
type Region = u64;

pub const MOST_PLACES: usize = Region::BITS as usize;
pub const LARGEST_GROUP: usize = 5;

/// A table's index is the group's places, read as the digits of a number whose base is the
/// board's area. The search keeps them apart too, so that it need not divide.
#[derive(Clone, Copy)]
struct Placing {
    places: [Place; LARGEST_GROUP],
    gap_region: Region,
}

/// A search that can be put down when time runs out, and taken up again.
pub struct BackwardSearch {
    shape: Shape,
    group_size: usize,
    /// For each index, the places that the gap has been seen in.
    reached: Vec<Region>,
    /// One bit for each index at which that is every free place. Most look-ups end here,
    /// and it is small enough for the processor's cache.
    exhausted: Vec<u32>,
    depth: u8,
    frontier: Vec<Placing>,
    next_frontier: Vec<Placing>,
}

impl BackwardSearch {
    pub fn start(size: Size, homes: &[Place], table: &mut [u8]) -> Self {
        let mut search = Self {
            shape: Shape::new(size),
            group_size: homes.len(),
            reached: vec![0; table.len()],
            exhausted: vec![0; table.len().div_ceil(32)],
            depth: 0,
            frontier: Vec::new(),
            next_frontier: Vec::new(),
        };
        let mut places = [0; LARGEST_GROUP];
        places[..homes.len()].copy_from_slice(homes);
        let (index, taken) = search.locate(&places);
        search.reach(places, index, taken, 1 << (size.area() - 1), table);
        search
    }

    /// Returns whether the table is complete.
    pub fn resume(&mut self, table: &mut [u8], budget: Budget) -> bool {
        const BETWEEN_CLOCK_READS: usize = 1024;
        loop {
            while let Some(placing) = self.frontier.pop() {
                self.expand(placing, table);
                let is_due = self.frontier.len().is_multiple_of(BETWEEN_CLOCK_READS);
                if is_due && budget.is_spent() {
                    return false;
                }
            }
            if self.next_frontier.is_empty() {
                return true;
            }
            std::mem::swap(&mut self.frontier, &mut self.next_frontier);
            self.depth += 1;
        }
    }

    fn expand(&mut self, placing: Placing, table: &mut [u8]) {
        let (index, taken) = self.locate(&placing.places);
        let mut stride = 1;
        for (member, &from) in placing.places[..self.group_size].iter().enumerate() {
            let left_behind = 1 << from;
            let mut targets = self.shape.spread(left_behind) & placing.gap_region;
            while targets != 0 {
                let to = targets.trailing_zeros() as usize;
                targets &= targets - 1;
                let index = index + to * stride - usize::from(from) * stride;
                let is_exhausted = self.exhausted[index / 32] & 1 << (index % 32) != 0;
                if !is_exhausted && self.reached[index] & left_behind == 0 {
                    let mut places = placing.places;
                    places[member] = to as Place;
                    let taken = taken ^ left_behind ^ (1 << to);
                    self.reach(places, index, taken, left_behind, table);
                }
            }
            stride *= self.shape.area;
        }
    }

    fn reach(
        &mut self,
        places: [Place; LARGEST_GROUP],
        index: usize,
        taken: Region,
        gap: Region,
        table: &mut [u8],
    ) {
        if self.reached[index] == 0 {
            table[index] = self.depth;
        }
        let gap_region = self.shape.flood(gap, taken);
        self.reached[index] |= gap_region;
        let is_exhausted = self.reached[index] | taken == self.shape.board;
        self.exhausted[index / 32] |= u32::from(is_exhausted) << (index % 32);
        self.next_frontier.push(Placing { places, gap_region });
    }

    /// The table's index for these places, and the places as a set.
    fn locate(&self, places: &[Place; LARGEST_GROUP]) -> (usize, Region) {
        let (mut index, mut taken) = (0, 0);
        for &place in places[..self.group_size].iter().rev() {
            index = index * self.shape.area + usize::from(place);
            taken |= 1 << place;
        }
        (index, taken)
    }
}

struct Shape {
    width: usize,
    area: usize,
    board: Region,
    first_column: Region,
}

impl Shape {
    fn new(size: Size) -> Self {
        Self {
            width: size.width,
            area: size.area(),
            board: Region::MAX >> (MOST_PLACES - size.area()),
            first_column: (0..size.height).map(|row| 1 << (row * size.width)).sum(),
        }
    }

    /// The places beside any of these.
    fn spread(&self, region: Region) -> Region {
        let right = (region << 1) & !self.first_column;
        let left = (region & !self.first_column) >> 1;
        (right | left | region << self.width | region >> self.width) & self.board
    }

    fn flood(&self, mut region: Region, taken: Region) -> Region {
        loop {
            let grown = (region | self.spread(region)) & !taken;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }
}
