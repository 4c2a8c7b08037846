//! Breadth-first searches from the head, through a body that moves out of the way.

use super::walk::Walk;
use crate::snake::field::Spot;

const NEVER: usize = usize::MAX;

/// Goes on by the shortest path, if there is one; among equals, by the least messy.
pub fn go_to_food(mut walk: Walk) -> Walk {
    if let Some(path) = Flood::new(&walk).path_to_food() {
        walk.try_steps(&path);
    }
    walk
}

#[derive(Clone, Copy)]
struct Visit {
    time: usize,
    from: Spot,
    mess: f32,
}

pub struct Flood<'a> {
    walk: &'a Walk<'a>,
    visits: Vec<Visit>,
    /// The spots reached, in order. Those from `spread` on have not been spread from.
    reached: Vec<Spot>,
    spread: usize,
    /// The steps that were refused for coming too soon: when each opens, and its spot.
    shut: Vec<(usize, Spot)>,
}

impl<'a> Flood<'a> {
    fn new(walk: &'a Walk<'a>) -> Self {
        let unvisited = Visit {
            time: NEVER,
            from: 0,
            mess: 0.0,
        };
        let mut flood = Self {
            walk,
            visits: vec![unvisited; walk.field.size.area()],
            reached: Vec::with_capacity(walk.field.size.area()),
            spread: 0,
            shut: Vec::new(),
        };
        flood.reach(walk.head, walk.now());
        flood
    }

    fn path_to_food(mut self) -> Option<Vec<Spot>> {
        self.run(self.walk.apples);
        let mut spot = *self.reached.get(self.spread)?;
        let mut path = Vec::new();
        while spot != self.walk.head {
            path.push(spot);
            spot = self.visits[spot].from;
        }
        path.reverse();
        Some(path)
    }

    /// Everywhere that the head can go straight to.
    pub fn without_waiting(walk: &'a Walk<'a>) -> Self {
        let mut flood = Self::new(walk);
        flood.run(&[]);
        flood
    }

    /// A flood that also reaches what the body has shut in, once the tail lets it out.
    pub fn with_waiting(walk: &'a Walk<'a>) -> Self {
        let mut flood = Self::without_waiting(walk);
        loop {
            let visits = &flood.visits;
            flood.shut.retain(|&(_, spot)| visits[spot].time == NEVER);
            let Some(&(time, spot)) = flood.shut.iter().min() else {
                return flood;
            };
            flood.reach(spot, time);
            flood.run(&[]);
        }
    }

    #[inline]
    pub fn time_at(&self, spot: Spot) -> Option<usize> {
        Some(self.visits[spot].time).filter(|&time| time != NEVER)
    }

    /// The head's own spot comes first.
    pub fn reached(&self) -> &[Spot] {
        &self.reached
    }

    fn reach(&mut self, spot: Spot, time: usize) {
        self.visits[spot].time = time;
        self.reached.push(spot);
    }

    /// Stops before it would spread from one of the goals.
    fn run(&mut self, goals: &[Spot]) {
        while self.spread < self.reached.len() && !goals.contains(&self.reached[self.spread]) {
            let from = self.reached[self.spread];
            self.spread += 1;
            let mut onward = Visit {
                from,
                ..self.visits[from]
            };
            if !goals.is_empty() {
                onward.mess += self.walk.mess_at(from, onward.time);
            }
            onward.time += 1;
            for &exit in self.walk.exits(from) {
                if let Some(to) = exit {
                    self.offer(to, onward);
                }
            }
        }
    }

    #[inline]
    fn offer(&mut self, to: Spot, visit: Visit) {
        let known = self.visits[to];
        let is_new = known.time == NEVER;
        if !(is_new || (known.time == visit.time && visit.mess < known.mess)) {
            return;
        }
        let opens_at = self.walk.opens_at(visit.from, to);
        if opens_at > visit.time {
            self.shut.push((opens_at, to));
            return;
        }
        if is_new {
            self.reached.push(to);
        }
        self.visits[to] = visit;
    }
}
