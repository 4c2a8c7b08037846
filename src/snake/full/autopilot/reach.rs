//! Everywhere that the head can go straight to, as the tail moves out of its way.

use crate::grid::Direction;
use crate::snake::body::Body;
use crate::snake::field::{Field, Spot};

#[derive(Clone, Copy)]
struct Arrival {
    spot: Spot,
    way: Direction,
    steps: usize,
    /// The place of the arrival before it.
    from: usize,
}

pub struct Reach<'a> {
    field: &'a Field,
    body: &'a Body,
    /// Nearest first, from the head's own spot.
    arrivals: Vec<Arrival>,
}

impl<'a> Reach<'a> {
    pub fn new(field: &'a Field, body: &'a Body, is_avoided: impl Fn(Spot) -> bool) -> Self {
        // The first step at which each spot may be entered.
        let mut opens_at = vec![0; field.size.area()];
        for (place, spot) in body.spots().rev().enumerate() {
            opens_at[spot] = place + 1;
        }
        let mut arrivals = vec![Arrival {
            spot: body.head(),
            way: body.heading(),
            steps: 0,
            from: 0,
        }];
        let mut from = 0;
        while let Some(&before) = arrivals.get(from) {
            let steps = before.steps + 1;
            for (way, spot) in onward(field, before) {
                if opens_at[spot] <= steps && !is_avoided(spot) {
                    opens_at[spot] = usize::MAX;
                    arrivals.push(Arrival {
                        spot,
                        way,
                        steps,
                        from,
                    });
                }
            }
            from += 1;
        }
        Self {
            field,
            body,
            arrivals,
        }
    }

    /// Whether it gets to a spot that the body has left, from where it can follow itself.
    pub fn meets_track(&self) -> bool {
        self.arrivals[1..]
            .iter()
            .any(|arrival| self.body.covers(arrival.spot))
    }

    /// Shortest first, with one for each side from which a wanted spot can be entered.
    pub fn routes_onto(
        &self,
        is_wanted: impl Fn(Spot) -> bool,
    ) -> impl Iterator<Item = Vec<Direction>> {
        let last_steps = self.arrivals.iter().flat_map(|&arrival| {
            onward(self.field, arrival).map(move |(way, spot)| (arrival, way, spot))
        });
        last_steps
            .filter(move |&(_, _, spot)| is_wanted(spot))
            .map(|(arrival, way, _)| self.route_through(arrival, way))
    }

    fn route_through(&self, mut arrival: Arrival, last_way: Direction) -> Vec<Direction> {
        let mut route = vec![last_way];
        while arrival.steps > 0 {
            route.push(arrival.way);
            arrival = self.arrivals[arrival.from];
        }
        route.reverse();
        route
    }
}

fn onward(field: &Field, from: Arrival) -> impl Iterator<Item = (Direction, Spot)> {
    let ways = Direction::ALL.into_iter();
    ways.filter(move |&way| way != from.way.opposite())
        .filter_map(move |way| Some((way, field.beside(from.spot, way)?)))
}
