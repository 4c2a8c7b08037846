//! Measures a position, and each position that one box's moves lead to.

use super::connectivity::Connectivity;
use super::hotspots::Hotspots;
use super::moves::Trip;
use super::packing_order::PackingOrder;
use crate::sokoban::full::solver::routes::Stop;
use crate::sokoban::full::solver::search_direction::SearchDirection;
use crate::sokoban::full::solver::square::{Square, SquareSet};

/// Lower is better, for each.
#[derive(Clone, Copy)]
pub struct Features {
    /// Boxes that the packing order would wall in.
    pub stranded: usize,
    /// Steps of the packing order still to come; without one, boxes off targets.
    pub unpacked: usize,
    pub connectivity: Connectivity,
    /// Pairs of boxes in which one bars the other's way.
    pub hotspots: usize,
    /// The matching's bound on the shifts that remain.
    pub distance: usize,
}

pub struct Prospect {
    pub trip: Trip,
    pub shifts: usize,
    pub features: Features,
}

pub struct Evaluator<'a> {
    direction: &'a SearchDirection<'a>,
    hotspots: &'a Hotspots,
    pub order: Option<PackingOrder>,
    steps_within_reach: Vec<(Square, usize)>,
}

impl<'a> Evaluator<'a> {
    pub fn new(direction: &'a SearchDirection<'a>, hotspots: &'a Hotspots) -> Self {
        Self {
            direction,
            hotspots,
            order: None,
            steps_within_reach: Vec::new(),
        }
    }

    pub fn measure(
        &mut self,
        boxes: &SquareSet,
        connectivity: Connectivity,
        distance: usize,
    ) -> Features {
        let conflicts = boxes
            .iter()
            .map(|square| self.hotspots.conflicts(square, boxes));
        let mut features = Features {
            stranded: 0,
            unpacked: self.empty_targets(boxes),
            connectivity,
            hotspots: conflicts.sum::<usize>() / 2,
            distance,
        };
        if let Some(order) = &mut self.order {
            let step = order.step_of(boxes, &mut self.steps_within_reach);
            features.unpacked = order.steps_after(step);
            features.stranded = order.stranding(boxes, step).count;
        }
        features
    }

    /// Lists a prospect for each stop after the first, by what changes from `now`, but for the
    /// distance. `others` are the boxes that stay where they are.
    pub fn foresee(
        &mut self,
        others: &SquareSet,
        now: &Features,
        stops: &[Stop],
        prospects: &mut Vec<Prospect>,
    ) {
        let SearchDirection { maze, motion, .. } = *self.direction;
        prospects.clear();
        let [start, stops @ ..] = stops else { return };
        let connectivity = now.connectivity.without_box(maze, start.surroundings);
        let hotspots = now.hotspots - self.hotspots.conflicts(start.square, others);
        let unpacked = self.empty_targets(others);
        prospects.extend(stops.iter().map(|stop| Prospect {
            trip: Trip::to_stop(maze, start.square, stop),
            shifts: stop.distance as usize,
            features: Features {
                unpacked: unpacked - usize::from(motion.targets(maze).has(stop.square)),
                connectivity: connectivity.with_box(maze, stop.surroundings),
                hotspots: hotspots + self.hotspots.conflicts(stop.square, others),
                ..*now
            },
        }));
        self.apply_plan(others, prospects);
    }

    fn apply_plan(&mut self, others: &SquareSet, prospects: &mut [Prospect]) {
        let Some(order) = &mut self.order else { return };
        let step = order.step_of(others, &mut self.steps_within_reach);
        let stranding = order.stranding(others, step);
        for Prospect { trip, features, .. } in prospects {
            let completed = self
                .steps_within_reach
                .iter()
                .find(|(square, _)| *square == trip.to);
            (features.unpacked, features.stranded) = match completed {
                Some(&(_, later)) => (
                    order.steps_after(later),
                    order.stranding(others, later).count,
                ),
                None => {
                    let is_stranded = order.deadline(trip.to) < stranding.safe_deadline;
                    (
                        order.steps_after(step),
                        stranding.count + usize::from(is_stranded),
                    )
                }
            };
        }
    }

    fn empty_targets(&self, boxes: &SquareSet) -> usize {
        let targets = self.direction.motion.targets(self.direction.maze);
        targets.count() - targets.count_shared(boxes)
    }
}
