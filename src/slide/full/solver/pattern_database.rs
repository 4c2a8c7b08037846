//! An additive pattern database (Korf and Felner): a lower bound on the moves a board needs.
//!
//! The tiles are split into groups, and a table counts the moves that each group needs of
//! its own tiles. No move is counted twice, so the sum never overestimates.

use super::backward_search::BackwardSearch;
use crate::budget::Budget;
use crate::grid::{Cell, Size};
use crate::slide::links::{ByByte, Place, home_of};

pub struct PatternDatabase {
    /// Every group's table, end to end.
    moves: Vec<u8>,
    /// The board as it is, and mirrored in its diagonal, which needs as many moves and so
    /// gets a second opinion from the same tables. Only a square has such a mirror.
    pub views: [View; 2],
}

/// How one way of looking at the board finds its entries in the tables.
pub struct View {
    /// The number that stands for each place in an index.
    digits: ByByte<u8>,
    /// Each tile's group, and what its digit is worth in that group's index.
    slots: ByByte<Slot>,
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    group: u8,
    stride: u32,
}

pub struct Group {
    table_start: u32,
    tiles: Vec<u8>,
}

impl View {
    fn new(size: Size, groups: &[Vec<Place>], is_mirrored: bool) -> Self {
        let mut view = Self {
            digits: [0; 256],
            slots: [Slot::default(); 256],
            groups: Vec::new(),
        };
        for (place, cell) in size.cells().enumerate() {
            let seen = if is_mirrored {
                Cell::new(cell.y, cell.x)
            } else {
                cell
            };
            view.digits[place] = size.index_of(seen) as u8;
        }
        let mut table_start = 0;
        for (group, homes) in (0..).zip(groups) {
            let (mut tiles, mut stride) = (Vec::new(), 1);
            for &home in homes {
                let tile = view.digits[usize::from(home)] + 1;
                view.slots[usize::from(tile)] = Slot { group, stride };
                tiles.push(tile);
                stride *= size.area() as u32;
            }
            view.groups.push(Group { table_start, tiles });
            table_start += stride;
        }
        view
    }

    #[inline(always)]
    pub fn group_of(&self, tile: u8) -> usize {
        self.slots[usize::from(tile)].group.into()
    }

    /// Where a group's entry is, given the place of each tile.
    #[inline(always)]
    pub fn index(&self, group: &Group, places: &[Place]) -> u32 {
        let worth = |&tile: &u8| {
            let digit = self.digits[usize::from(places[usize::from(tile)])];
            u32::from(digit) * self.slots[usize::from(tile)].stride
        };
        group.table_start + group.tiles.iter().map(worth).sum::<u32>()
    }

    /// Where that entry is once one of the group's tiles has moved.
    #[inline(always)]
    pub fn index_after(&self, index: u32, tile: u8, from: Place, to: Place) -> u32 {
        let digit = |place| u32::from(self.digits[usize::from(place)]);
        let stride = self.slots[usize::from(tile)].stride;
        index + digit(to) * stride - digit(from) * stride
    }
}

impl PatternDatabase {
    fn new(size: Size, groups: &[Vec<Place>], moves: Vec<u8>) -> Self {
        let is_square = size.width == size.height;
        let views = [false, is_square].map(|is_mirrored| View::new(size, groups, is_mirrored));
        Self { moves, views }
    }

    /// Each tile alone, which is the Manhattan distance: weak, but ready at once.
    pub fn of_single_tiles(size: Size) -> Self {
        let (mut groups, mut moves) = (Vec::new(), Vec::new());
        for tile in 1..size.area() as u8 {
            let home = size.cell_at(home_of(tile).into());
            groups.push(vec![home_of(tile)]);
            moves.extend(size.cells().map(|cell| cell.distance(home) as u8));
        }
        Self::new(size, &groups, moves)
    }

    pub fn at(&self, index: u32) -> i32 {
        self.moves[index as usize].into()
    }
}

/// Tables that may be only partly built.
pub struct DatabaseBuilder {
    pub size: Size,
    database: PatternDatabase,
    /// The groups whose tables are not complete. The last is in hand.
    unfinished: Vec<Vec<Place>>,
    search: Option<BackwardSearch>,
}

impl DatabaseBuilder {
    pub fn new(size: Size, groups: Vec<Vec<Place>>) -> Self {
        let entries = groups.iter().map(|homes| table_length(size, homes)).sum();
        Self {
            size,
            database: PatternDatabase::new(size, &groups, vec![0; entries]),
            unfinished: groups,
            search: None,
        }
    }

    /// Builds until the tables are complete or the time is spent.
    pub fn build(&mut self, budget: Budget) -> Option<&PatternDatabase> {
        while let Some(homes) = self.unfinished.last() {
            if budget.is_spent() {
                return None;
            }
            let group = &self.database.views[0].groups[self.unfinished.len() - 1];
            let table = &mut self.database.moves[group.table_start as usize..];
            let table = &mut table[..table_length(self.size, homes)];
            let search =
                (self.search).get_or_insert_with(|| BackwardSearch::start(self.size, homes, table));
            if search.resume(table, budget) {
                self.search = None;
                self.unfinished.pop();
            }
        }
        Some(&self.database)
    }
}

fn table_length(size: Size, homes: &[Place]) -> usize {
    size.area().pow(homes.len() as u32)
}
