//! Beam search: breadth first, keeping only the best-looking boards at each depth.

use super::guide::Guide;
use super::trail::Trail;
use crate::budget::Budget;
use crate::grid::Direction;
use crate::slide::board::{Board, GAP};
use crate::slide::links::{Link, Links, NOWHERE, Place};

/// A beam that has seen no better score for this many moves is stuck.
const PATIENCE: usize = 30;

pub struct Beam<'a> {
    pub board: &'a Board,
    pub links: &'a Links,
    pub guide: &'a Guide<'a>,
    pub width: usize,
}

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    score: i32,
    /// Where the gap was a move ago.
    back: Place,
}

/// A board one move on, not yet written out, since most are dropped.
struct Candidate {
    node: Node,
    parent: u32,
    link: Link,
}

/// The boards at one depth.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// For each node, the tile at each place and then the place of each tile.
    boards: Vec<u8>,
}

impl Beam<'_> {
    /// The moves to the best board seen within `longest` moves, which may not be solved.
    pub fn run(&self, longest: usize, budget: Budget) -> Vec<Direction> {
        let (mut layer, mut next) = (self.first_layer(), Layer::default());
        let mut seen = Seen::new(self.width);
        let mut candidates = Vec::with_capacity(3 * self.width + 1);
        let mut trail = Trail::default();
        let (mut best_score, mut best_depth, mut best_node) = (layer.nodes[0].score, 0, 0);
        for depth in 1..=longest {
            if best_score == 0 || depth > best_depth + PATIENCE || budget.is_spent() {
                break;
            }
            self.propose(&layer, &mut seen, &mut candidates);
            keep_best(&mut candidates, self.width);
            let children = candidates
                .iter()
                .map(|child| (child.parent, child.link.way));
            trail.record(layer.nodes.len(), children);
            self.write_out(&layer, &candidates, &mut next);
            std::mem::swap(&mut layer, &mut next);
            for (index, node) in layer.nodes.iter().enumerate() {
                if node.score < best_score {
                    (best_score, best_depth, best_node) = (node.score, depth, index);
                }
            }
        }
        trail.ways_to(best_depth, best_node)
    }

    fn first_layer(&self) -> Layer {
        let places = self.board.places();
        let node = Node {
            hash: 0,
            score: self.guide.score(self.board.tiles(), &places),
            back: NOWHERE,
        };
        Layer {
            nodes: vec![node],
            boards: [self.board.tiles(), &places].concat(),
        }
    }

    fn propose(&self, layer: &Layer, seen: &mut Seen, candidates: &mut Vec<Candidate>) {
        let area = self.board.tiles().len();
        candidates.clear();
        seen.0.fill(0);
        let boards = layer.boards.chunks_exact(2 * area);
        for (parent, (node, board)) in (0..).zip(layer.nodes.iter().zip(boards)) {
            let (tiles, places) = board.split_at(area);
            let gap = places[usize::from(GAP)];
            for &link in self
                .links
                .at(gap)
                .iter()
                .filter(|link| link.from != node.back)
            {
                let tile = tiles[usize::from(link.from)];
                let hash = node.hash ^ scramble(tile, link.from) ^ scramble(tile, gap);
                if seen.is_new(hash) {
                    let score = node.score + self.guide.change(tiles, places, tile);
                    let node = Node {
                        hash,
                        score,
                        back: gap,
                    };
                    candidates.push(Candidate { node, parent, link });
                }
            }
        }
    }

    fn write_out(&self, parents: &Layer, candidates: &[Candidate], layer: &mut Layer) {
        let area = self.board.tiles().len();
        layer.nodes.clear();
        layer
            .nodes
            .extend(candidates.iter().map(|candidate| candidate.node));
        layer.boards.clear();
        layer.boards.reserve_exact(2 * area * self.width);
        for &Candidate { node, parent, link } in candidates {
            let start = layer.boards.len();
            let board = &parents.boards[parent as usize * 2 * area..][..2 * area];
            layer.boards.extend_from_slice(board);
            let (tiles, places) = layer.boards[start..].split_at_mut(area);
            let tile = tiles[usize::from(link.from)];
            tiles.swap(node.back.into(), link.from.into());
            places.swap(GAP.into(), tile.into());
        }
    }
}

/// Keeps the lowest scores, in their order. Scores lie close together, so they are counted
/// and not sorted. A board is measured half against the best of all and half against the
/// best with its gap in the same place, so that some gaps go exploring.
fn keep_best(candidates: &mut Vec<Candidate>, width: usize) {
    const RANKS: usize = 1024;
    if candidates.len() <= width {
        return;
    }
    let mut lowest_by_gap = [i32::MAX; 256];
    for Candidate { node, link, .. } in candidates.iter() {
        let lowest = &mut lowest_by_gap[usize::from(link.from)];
        *lowest = node.score.min(*lowest);
    }
    let lowest = lowest_by_gap
        .iter()
        .fold(i32::MAX, |least, &score| least.min(score));
    let rank = |Candidate { node, link, .. }: &Candidate| {
        let par = lowest.midpoint(lowest_by_gap[usize::from(link.from)]);
        ((node.score - par) as usize).min(RANKS - 1)
    };
    let mut allowed = [0; RANKS];
    for candidate in candidates.iter() {
        allowed[rank(candidate)] += 1;
    }
    let mut room = width;
    for count in &mut allowed {
        *count = room.min(*count);
        room -= *count;
    }
    candidates.retain(|candidate| {
        let count = &mut allowed[rank(candidate)];
        let is_kept = *count > 0;
        *count -= usize::from(is_kept);
        is_kept
    });
}

/// A well-mixed number for a tile at a place. A board's hash is the XOR of its changes.
fn scramble(tile: u8, place: Place) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (u64::from(tile) << 8 | u64::from(place)).wrapping_mul(GOLDEN_RATIO);
    (mixed ^ mixed >> 32).wrapping_mul(GOLDEN_RATIO)
}

/// The boards met at this depth. One may push out another, which costs only a repeat.
struct Seen(Vec<u32>);

impl Seen {
    fn new(width: usize) -> Self {
        Self(vec![0; (4 * width).next_power_of_two()])
    }

    fn is_new(&mut self, hash: u64) -> bool {
        let slot = (hash >> 40) as usize & (self.0.len() - 1);
        let mark = hash as u32 | 1;
        std::mem::replace(&mut self.0[slot], mark) != mark
    }
}
