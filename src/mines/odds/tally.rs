//! Counts the paths through layers, by the mines on them: forwards, then backwards.

use std::ops::Range;

use super::allowance::Allowance;
use super::weight::Weight;
use crate::error::Result;

/// One choice of how many mines a layer holds, between a node before it and one after.
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u32,
}

pub struct Layer {
    pub edges: Vec<Edge>,
    /// The nodes after it. There is one before the first layer and one after the last.
    pub nodes: usize,
    /// The ways to lay each number of mines in it.
    pub ways: Vec<Weight>,
}

impl Layer {
    /// A part of the board that depends on the others only through its number of mines.
    pub fn apart(mines: Range<usize>, ways: Vec<Weight>) -> Self {
        let edge = |mines| Edge {
            from: 0,
            to: 0,
            mines: mines as u32,
        };
        let edges = mines.map(edge).collect();
        Self {
            edges,
            nodes: 1,
            ways,
        }
    }
}

/// Where one node's weights are kept: one for each number of mines so far.
#[derive(Clone, Copy, Default)]
struct Span {
    start: usize,
    fewest: usize,
    length: usize,
}

/// The weights of the paths that reach each node between two layers.
struct Front {
    spans: Vec<Span>,
    weights: Vec<Weight>,
}

impl Front {
    /// The places of an edge's weights here, and of those they lead to in `next`.
    fn along(&self, edge: &Edge, next: &Self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (from, to) = (self.spans[edge.from as usize], next.spans[edge.to as usize]);
        let landing = to.start + from.fewest + edge.mines as usize - to.fewest;
        (from.start..from.start + from.length).zip(landing..)
    }

    fn through(&self, layer: &Layer, allowance: &mut Allowance) -> Result<Self> {
        let mut spans = vec![Span::default(); layer.nodes];
        let mut products = 0usize;
        for edge in &layer.edges {
            let (from, to) = (self.spans[edge.from as usize], &mut spans[edge.to as usize]);
            let arriving = from.fewest + edge.mines as usize;
            let end = (arriving + from.length).max(to.fewest + to.length);
            to.fewest = if to.length == 0 {
                arriving
            } else {
                to.fewest.min(arriving)
            };
            to.length = end - to.fewest;
            products = products.saturating_add(from.length);
        }
        let mut length = 0usize;
        for span in &mut spans {
            span.start = length;
            length = length.saturating_add(span.length);
        }
        allowance.spend(size_of_val(spans.as_slice()), products)?;
        allowance.spend(length.saturating_mul(size_of::<Weight>()), 0)?;
        let weights = vec![Weight::ZERO; length];
        let mut next = Self { spans, weights };
        for edge in &layer.edges {
            let ways = layer.ways[edge.mines as usize];
            for (here, there) in self.along(edge, &next) {
                next.weights[there] += self.weights[here] * ways;
            }
        }
        Ok(next)
    }
}

pub struct Tally {
    pub layers: Vec<Layer>,
    /// One before each layer.
    fronts: Vec<Front>,
    end: Front,
}

impl Tally {
    pub fn new(layers: Vec<Layer>, allowance: &mut Allowance) -> Result<Self> {
        let mut end = Front {
            spans: vec![Span {
                length: 1,
                ..Span::default()
            }],
            weights: vec![Weight::ONE],
        };
        let mut fronts = Vec::new();
        for layer in &layers {
            let next = end.through(layer, allowance)?;
            fronts.push(std::mem::replace(&mut end, next));
        }
        Ok(Self {
            layers,
            fronts,
            end,
        })
    }

    /// The numbers of mines that whole paths may have.
    pub fn mines(&self) -> Range<usize> {
        let span = self.end.spans[0];
        span.fewest..span.fewest + span.length
    }

    /// The whole paths with each number of mines, from none.
    pub fn totals(&self) -> Vec<Weight> {
        let mut totals = vec![Weight::ZERO; self.mines().start];
        totals.extend(&self.end.weights);
        totals
    }

    /// For each layer and each number of mines in it, the ways to lay all the others.
    /// `beyond` gives the same for the whole path.
    pub fn ways_around(&self, beyond: &[Weight]) -> Vec<Vec<Weight>> {
        let mut onward = beyond[self.mines()].to_vec();
        let mut next = &self.end;
        let mut ways_around = Vec::new();
        for (layer, front) in self.layers.iter().zip(&self.fronts).rev() {
            let mut around = vec![Weight::ZERO; layer.ways.len()];
            let mut from_here = vec![Weight::ZERO; front.weights.len()];
            for edge in &layer.edges {
                let mines = edge.mines as usize;
                for (here, there) in front.along(edge, next) {
                    from_here[here] += layer.ways[mines] * onward[there];
                    around[mines] += front.weights[here] * onward[there];
                }
            }
            ways_around.push(around);
            (onward, next) = (from_here, front);
        }
        ways_around.reverse();
        ways_around
    }
}
