//! How a beam tells promising boards from poor ones.
//!
//! A lower bound alone is a poor guide: it is as pleased by a step of a tile that is nearly
//! home as by one of a tile far away, and leaves stragglers that must later be dragged
//! through finished work. So each tile also costs the square of its distance from home.

use super::links::{Place, home_of};
use super::pattern_database::PatternDatabase;
use crate::grid::Size;

const PATTERN_WEIGHT: i32 = 3;
const DISTANCE_WEIGHT: usize = 2;

/// A board's score is 0 when it is solved, and higher the worse it looks. `places` holds
/// the place of each tile.
pub struct Guide<'a> {
    database: Option<&'a PatternDatabase>,
    area: usize,
    /// For each tile, its cost at each place.
    costs: Vec<u16>,
}

impl<'a> Guide<'a> {
    pub fn new(size: Size, database: Option<&'a PatternDatabase>) -> Self {
        let area = size.area();
        let mut costs = vec![0; area];
        for tile in 1..area as u8 {
            let home = size.cell_at(home_of(tile).into());
            for cell in size.cells() {
                let (across, down) = (cell.x.abs_diff(home.x), cell.y.abs_diff(home.y));
                costs.push((DISTANCE_WEIGHT * (across * across + down * down)) as u16);
            }
        }
        Self {
            database,
            area,
            costs,
        }
    }

    pub fn score(&self, places: &[Place]) -> i32 {
        let tiles = (0..).zip(places);
        let mut score = tiles.map(|(tile, &place)| self.cost(tile, place)).sum();
        if let Some(database) = self.database {
            for view in &database.views {
                for group in &view.groups {
                    score += PATTERN_WEIGHT * database.at(view.index(group, places));
                }
            }
        }
        score
    }

    /// What moving one tile adds to the score.
    pub fn change(&self, places: &[Place], tile: u8, to: Place) -> i32 {
        let from = places[usize::from(tile)];
        let mut change = self.cost(tile, to) - self.cost(tile, from);
        if let Some(database) = self.database {
            for view in &database.views {
                let before = view.index(&view.groups[view.group_of(tile)], places);
                let after = view.index_after(before, tile, from, to);
                change += PATTERN_WEIGHT * (database.at(after) - database.at(before));
            }
        }
        change
    }

    fn cost(&self, tile: u8, place: Place) -> i32 {
        self.costs[usize::from(tile) * self.area + usize::from(place)].into()
    }
}
