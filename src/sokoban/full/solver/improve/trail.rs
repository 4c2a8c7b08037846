//! The solution that is being shortened: its positions, and how near another is to them.

use super::aim::{Aim, Cost};
use super::walks::Walks;
use crate::sokoban::full::solver::maze::Maze;
use crate::sokoban::full::solver::meter::Meter;
use crate::sokoban::full::solver::motion::{Motion, Shift};
use crate::sokoban::full::solver::position::Position;
use crate::sokoban::full::solver::square::{Square, SquareSet};
use crate::sokoban::full::solver::transposition_table::TranspositionTable;

/// A position is compared with this many trips before and after the one nearest to its parent.
const TRIPS_BEHIND: usize = 1;
const TRIPS_AHEAD: usize = 6;
/// A trail that needs more memory than this is left as it is.
const MOST_BYTES: usize = 60 << 20;

/// Pushes of one box in a row.
struct Trip {
    other_boxes: SquareSet,
    route: SquareSet,
    pushes: u32,
}

/// A place on the trail, just before one of its pushes or at its end.
#[derive(Clone, Copy)]
pub struct Junction {
    pub pushes_made: usize,
    pub trip: usize,
}

#[derive(Clone, Copy)]
pub struct Nearness {
    pub trip: usize,
    /// How many boxes stand where that trip never has one.
    pub strays: usize,
}

pub struct Trail {
    pub aim: Aim,
    pushes: Vec<Shift>,
    /// What is left to pay once so many pushes are made.
    costs_left: Vec<Cost>,
    trips: Vec<Trip>,
    /// Each way that the boxes stand, and the last time that they do.
    layouts: TranspositionTable,
    junctions: Vec<Junction>,
}

impl Trail {
    /// None if time or memory runs out.
    pub fn new(maze: &Maze, pushes: Vec<Shift>, aim: Aim, meter: &mut Meter) -> Option<Self> {
        let bytes_a_push = 3 * size_of_val(maze.starts.words());
        if pushes.len().saturating_mul(bytes_a_push) > MOST_BYTES {
            return None;
        }
        let mut trail = Self {
            aim,
            pushes: Vec::new(),
            costs_left: Vec::new(),
            trips: Vec::new(),
            layouts: TranspositionTable::new(maze),
            junctions: Vec::new(),
        };
        let (mut position, mut walks) = (Position::new(maze, &maze.starts), Walks::new(maze));
        let mut last_landing = None;
        for push in pushes {
            meter.spend(walks.flood(maze, &position) + maze.floor_count() / 8)?;
            let walking = walks.steps_to(maze.beside(push.square, push.side))?;
            if last_landing != Some(push.square) {
                trail.trips.push(Trip::of(maze, &position, push.square));
            }
            trail.note_junction(position.boxes());
            let landing = position.shift(maze, Motion::Push, push);
            let trip = trail.trips.last_mut()?;
            trip.route.insert(landing);
            trip.pushes += 1;
            trail.pushes.push(push);
            trail.costs_left.push(aim.cost(1, walking));
            last_landing = Some(landing);
        }
        trail.note_junction(position.boxes());
        trail.costs_left.push(Cost::default());
        for place in (0..trail.pushes.len()).rev() {
            trail.costs_left[place] = trail.costs_left[place] + trail.costs_left[place + 1];
        }
        Some(trail)
    }

    fn note_junction(&mut self, boxes: &SquareSet) {
        let junction = Junction {
            pushes_made: self.pushes.len(),
            trip: self.trips.len().saturating_sub(1),
        };
        match self.layouts.find(boxes, Square::default()) {
            Some(number) => self.junctions[number as usize] = junction,
            None => {
                self.layouts.add(boxes, Square::default());
                self.junctions.push(junction);
            }
        }
    }

    pub fn pushes(&self) -> &[Shift] {
        &self.pushes
    }

    pub fn cost(&self) -> Cost {
        self.costs_left[0]
    }

    /// The pushes of each trip.
    pub fn trip_lengths(&self) -> impl Iterator<Item = u32> {
        self.trips.iter().map(|trip| trip.pushes)
    }

    pub fn junction_at(&self, boxes: &SquareSet) -> Option<Junction> {
        let number = self.layouts.find(boxes, Square::default())?;
        Some(self.junctions[number as usize])
    }

    /// What it costs to follow the trail from a junction, if the keeper can get to its next push.
    pub fn cost_from(&self, maze: &Maze, junction: Junction, walks: &Walks) -> Option<Cost> {
        let Some(push) = self.pushes.get(junction.pushes_made) else {
            return Some(Cost::default());
        };
        let walking = walks.steps_to(maze.beside(push.square, push.side))?;
        Some(self.aim.cost(1, walking) + self.costs_left[junction.pushes_made + 1])
    }

    /// The trip that these boxes are nearest to, of those round `trip`. The latest, if tied.
    pub fn nearness(&self, boxes: &SquareSet, trip: usize) -> Nearness {
        let last = (trip + TRIPS_AHEAD).min(self.trips.len() - 1);
        let compared = (trip.saturating_sub(TRIPS_BEHIND)..=last).rev();
        let measured = compared.map(|trip| Nearness {
            trip,
            strays: self.trips[trip].strays(boxes),
        });
        let nearest = measured.min_by_key(|nearness| nearness.strays);
        nearest.unwrap_or(Nearness { trip, strays: 0 })
    }
}

impl Trip {
    fn of(maze: &Maze, position: &Position, start: Square) -> Self {
        let (mut other_boxes, mut route) = (position.boxes().clone(), maze.empty_set());
        other_boxes.remove(start);
        route.insert(start);
        Self {
            other_boxes,
            route,
            pushes: 0,
        }
    }

    #[inline]
    fn strays(&self, boxes: &SquareSet) -> usize {
        let known = self.other_boxes.words().iter().zip(self.route.words());
        let (mut elsewhere, mut on_route) = (0, 0);
        for (boxes, (others, route)) in boxes.words().iter().zip(known) {
            elsewhere += (boxes & !others).count_ones() as usize;
            on_route |= boxes & route;
        }
        elsewhere - usize::from(on_route != 0)
    }
}
