//! How a beam tells promising boards from poor ones.
//!
//! A lower bound alone is a poor guide. It leaves stragglers that must later be dragged through
//! finished work, and tiles that are nearly home but in the wrong order, which cost the most of
//! all. So a board is judged by four things, whose weights were tuned on random shuffles:
//!
//! - the square of each tile's distance from home, more so for homes far from the gap's;
//! - tiles that stand in their home row or column in the wrong order;
//! - how far tiles that belong side by side are from keeping step;
//! - on a small board, the pattern database.

use super::pattern_database::PatternDatabase;
use crate::grid::{Cell, Size};
use crate::slide::board::GAP;
use crate::slide::links::{ByByte, Place, home_of};

/// For a home at the bottom right, and for one at the top left.
const DISTANCE_WEIGHTS: [usize; 2] = [4, 9];
const CONFLICT_WEIGHT: i32 = 32;
const PATTERN_WEIGHT: i32 = 7;
/// For each cell by which two neighbours are out of step, with a database and without.
const STEP_WEIGHTS: [i32; 2] = [2, 7];
const MOST_CELLS_OUT_OF_STEP: i32 = 3;

/// A board's score is 0 when it is solved, and higher the worse it looks. `tiles` holds the
/// tile at each place, and `places` the place of each tile.
pub struct Guide<'a> {
    database: Option<&'a PatternDatabase>,
    area: usize,
    /// For each tile, its cost at each place.
    costs: Vec<u16>,
    /// Along the rows, and down the columns.
    axes: [Axis; 2],
    step_weight: i32,
}

/// The board seen as lines that all run one way.
struct Axis {
    /// From one place of a line to the next.
    stride: Place,
    length: u8,
    /// For each place, which line it is on, and how far along it.
    line: ByByte<u8>,
    along: ByByte<u8>,
}

impl<'a> Guide<'a> {
    pub fn new(size: Size, database: Option<&'a PatternDatabase>) -> Self {
        let area = size.area();
        let mut costs = vec![0; area];
        for home in size.cells().take(area - 1) {
            costs.extend(size.cells().map(|cell| distance_cost(size, home, cell)));
        }
        let rows = Axis::new(size, 1, size.width, |cell| (cell.y, cell.x));
        let columns = Axis::new(size, size.width, size.height, |cell| (cell.x, cell.y));
        Self {
            database,
            area,
            costs,
            axes: [rows, columns],
            step_weight: STEP_WEIGHTS[usize::from(database.is_none())],
        }
    }

    pub fn score(&self, tiles: &[u8], places: &[Place]) -> i32 {
        let (mut score, mut of_pairs) = (0, 0);
        for (tile, &place) in (0..).zip(places).skip(1) {
            score += self.cost(tile, place);
            for axis in &self.axes {
                of_pairs += CONFLICT_WEIGHT * axis.conflicts(tiles, tile, place);
                of_pairs += self.step_weight * axis.out_of_step(places, tile, place);
            }
        }
        if let Some(database) = self.database {
            for view in &database.views {
                for group in &view.groups {
                    score += PATTERN_WEIGHT * database.at(view.index(group, places));
                }
            }
        }
        // Each pair was met from both ends.
        score + of_pairs / 2
    }

    /// What moving one tile into the gap adds to the score.
    pub fn change(&self, tiles: &[u8], places: &[Place], tile: u8) -> i32 {
        let (from, to) = (places[usize::from(tile)], places[usize::from(GAP)]);
        // A tile keeps its order in the line that it moves along, and changes lines the other way.
        let is_vertical = from.abs_diff(to) > 1;
        let moved_along = &self.axes[usize::from(is_vertical)];
        let crossed = &self.axes[usize::from(!is_vertical)];
        let cost_at = |place| {
            self.cost(tile, place)
                + CONFLICT_WEIGHT * crossed.conflicts(tiles, tile, place)
                + self.step_weight * moved_along.out_of_step(places, tile, place)
        };
        let mut change = cost_at(to) - cost_at(from);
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

/// One cell from home costs next to nothing, since the gap shifts every tile that it passes.
fn distance_cost(size: Size, home: Cell, cell: Cell) -> u16 {
    let last = size.cell_at(size.area() - 1);
    let [near, far] = DISTANCE_WEIGHTS;
    let square = cell.x.abs_diff(home.x).pow(2) + cell.y.abs_diff(home.y).pow(2);
    let Some(excess) = square.checked_sub(1) else {
        return 0;
    };
    (1 + excess * near + excess * (far - near) * home.distance(last) / (last.x + last.y)) as u16
}

impl Axis {
    fn new(size: Size, stride: usize, length: usize, locate: fn(Cell) -> (usize, usize)) -> Self {
        let (mut line, mut along) = ([u8::MAX; 256], [0; 256]);
        for (place, (its_line, how_far)) in size.cells().map(locate).enumerate() {
            (line[place], along[place]) = (its_line as u8, how_far as u8);
        }
        Self {
            stride: stride as Place,
            length: length as u8,
            line,
            along,
        }
    }

    /// With how many tiles this one would be in the wrong order here, both in their home line.
    #[inline(always)]
    fn conflicts(&self, tiles: &[u8], tile: u8, place: Place) -> i32 {
        let (home, place) = (usize::from(home_of(tile)), usize::from(place));
        if self.line[place] != self.line[home] {
            return 0;
        }
        let (stride, here) = (usize::from(self.stride), self.along[place]);
        let first = place - usize::from(here) * stride;
        let is_conflict = |&along: &u8| {
            let other = tiles[first + usize::from(along) * stride];
            // The gap comes out as a home that is on no line.
            let other_home = usize::from(other.wrapping_sub(1));
            let is_crossed = (along < here) != (other_home < home);
            (self.line[other_home] == self.line[home]) & is_crossed & (along != here)
        };
        (0..self.length).filter(is_conflict).count() as i32
    }

    /// How far this tile would be from its spacing with the tiles that belong on either side.
    #[inline(always)]
    fn out_of_step(&self, places: &[Place], tile: u8, place: Place) -> i32 {
        let along = |place: Place| i32::from(self.along[usize::from(place)]);
        let strain =
            |spacing: i32| (spacing - 1).abs().min(MOST_CELLS_OUT_OF_STEP) + i32::from(spacing < 0);
        let home_along = along(home_of(tile));
        let mut sum = 0;
        if home_along > 0 {
            sum += strain(along(place) - along(places[usize::from(tile - self.stride)]));
        }
        if home_along + 1 < i32::from(self.length)
            && let Some(&next) = places.get(usize::from(tile + self.stride))
        {
            sum += strain(along(next) - along(place));
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Direction;
    use crate::random::Random;
    use crate::slide::board::Board;

    #[test]
    fn changes_add_up_to_the_score() {
        let mut random = Random::new(1);
        for size in [Size::new(2, 5), Size::new(5, 2), Size::new(6, 4)] {
            let (guide, mut board) = (Guide::new(size, None), Board::solved(size));
            let mut score = 0;
            for _ in 0..2000 {
                assert_eq!(score, guide.score(board.tiles(), &board.places()));
                assert_eq!(score == 0, board.is_solved());
                let way = Direction::ALL[random.below(4)];
                let Some(cell) = board.mover(way) else {
                    continue;
                };
                score += guide.change(
                    board.tiles(),
                    &board.places(),
                    board.tiles()[size.index_of(cell)],
                );
                board.slide(way);
            }
        }
    }
}
