//! Solves any board at once, as a person would: a row or a column at a time.
//!
//! Each step is a small breadth-first search that tracks the gap and one or two tiles,
//! treats the other tiles as alike, and leaves finished cells alone.

use super::links::{Links, Place, tile_of};
use super::walk::Walk;
use crate::grid::{Cell, Direction};
use crate::slide::board::GAP;

pub const ALL_LINES: usize = usize::MAX;

/// Where the gap is, then the two tracked tiles, which may be the same tile.
type Sketch = [Place; 3];

struct Step {
    sketch: Sketch,
    /// The step before, and the move from it.
    came_from: Option<(usize, Direction)>,
}

/// Finishes so many rows and columns from the top left, keeping the rest near to square.
pub fn finish_lines(walk: &mut Walk, links: &Links, lines: usize) {
    let size = walk.board.size();
    let place = |x, y| size.index_of(Cell::new(x, y)) as Place;
    let is_finished = vec![false; size.area()];
    let mut work = Work {
        walk,
        links,
        cells: size.cells().collect(),
        is_finished,
    };
    let (mut left, mut top) = (0, 0);
    while left + top < lines {
        let (width, height) = (size.width - left, size.height - top);
        if (width, height) == (2, 2) {
            let homes = [place(left, top), place(left + 1, top)];
            let solved = [place(left + 1, top + 1), homes[0], homes[1]];
            return work.bring(homes, |sketch| sketch == solved);
        }
        if height >= width {
            work.finish_line(place(left, top), width, 1, size.width);
            top += 1;
        } else {
            work.finish_line(place(left, top), height, size.width, 1);
            left += 1;
        }
    }
}

struct Work<'a> {
    walk: &'a mut Walk,
    links: &'a Links,
    cells: Vec<Cell>,
    is_finished: Vec<bool>,
}

impl Work<'_> {
    /// `along` is the step from one place of the line to the next, and `inward` the step
    /// from the line into the rest of the board.
    fn finish_line(&mut self, first: Place, length: usize, along: usize, inward: usize) {
        let home = |index: usize| first + (index * along) as Place;
        for index in 0..length - 1 {
            self.finish([home(index); 2]);
        }
        // The last tile cannot get in unless its neighbour steps aside.
        let (neighbour, last) = (home(length - 2), home(length - 1));
        let doorstep = last + inward as Place;
        self.bring([last; 2], |[_, place, _]| {
            place == last || place == doorstep
        });
        self.is_finished[usize::from(neighbour)] = false;
        self.finish([neighbour, last]);
    }

    fn finish(&mut self, homes: [Place; 2]) {
        self.bring(homes, |[_, places @ ..]| places == homes);
        for home in homes {
            self.is_finished[usize::from(home)] = true;
        }
    }

    /// Plays the moves that take the tiles with these homes to where they are wanted.
    fn bring(&mut self, homes: [Place; 2], is_wanted: impl Fn(Sketch) -> bool) {
        let places = self.walk.board.places();
        let tracked = [GAP, tile_of(homes[0]), tile_of(homes[1])];
        let sketch = tracked.map(|tile| places[usize::from(tile)]);
        let tracks_two = homes[0] != homes[1];
        // The gap need never be farther from its tile than this, once it has got there.
        let leash = if tracks_two { 3 } else { 2 };
        let mut seen = Sketches::new(places.len(), tracks_two);
        let mut steps = vec![Step {
            sketch,
            came_from: None,
        }];
        let mut index = 0;
        while let Some(&Step { sketch, .. }) = steps.get(index) {
            if is_wanted(sketch) {
                return self.walk.extend(&ways_to(&steps, index));
            }
            let [gap, first, second] = sketch;
            for link in self.links.at(gap) {
                let moved = |place| if place == link.from { gap } else { place };
                let sketch = [link.from, moved(first), moved(second)];
                let stray = self.distance(link.from, second);
                let stays_near = stray <= leash || stray < self.distance(gap, second);
                let is_free = !self.is_finished[usize::from(link.from)];
                if is_free && stays_near && seen.insert(sketch) {
                    let came_from = Some((index, link.way));
                    steps.push(Step { sketch, came_from });
                }
            }
            index += 1;
        }
    }

    fn distance(&self, from: Place, to: Place) -> usize {
        self.cells[usize::from(from)].distance(self.cells[usize::from(to)])
    }
}

fn ways_to(steps: &[Step], mut index: usize) -> Vec<Direction> {
    let mut ways = Vec::new();
    while let Some((before, way)) = steps[index].came_from {
        ways.push(way);
        index = before;
    }
    ways.reverse();
    ways
}

/// A set with one bit for every possible sketch.
struct Sketches {
    area: usize,
    second_stride: usize,
    bits: Vec<u32>,
}

impl Sketches {
    fn new(area: usize, tracks_two: bool) -> Self {
        let second_stride = if tracks_two { area * area } else { 0 };
        let bits = vec![0; (area * area + area * second_stride).div_ceil(32)];
        Self {
            area,
            second_stride,
            bits,
        }
    }

    /// Returns whether it is new.
    fn insert(&mut self, sketch: Sketch) -> bool {
        let [gap, first, second] = sketch.map(usize::from);
        let index = gap + first * self.area + second * self.second_stride;
        let (word, bit) = (&mut self.bits[index / 32], 1 << (index % 32));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
