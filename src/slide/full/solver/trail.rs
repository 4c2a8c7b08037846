//! How every node of a beam came to be, in one byte a node.
//!
//! The byte has a bit for each way in which a child of the node was kept. Children stay in
//! their parents' order, so counting bits finds a node's parent.

use crate::grid::Direction;

#[derive(Default)]
pub struct Trail(Vec<Vec<u8>>);

impl Trail {
    pub fn record(&mut self, parents: usize, children: impl Iterator<Item = (u32, Direction)>) {
        let mut ways = vec![0; parents];
        for (parent, way) in children {
            ways[parent as usize] |= 1 << way as u8;
        }
        self.0.push(ways);
    }

    pub fn ways_to(&self, depth: usize, mut node: usize) -> Vec<Direction> {
        let mut ways = Vec::new();
        for layer in self.0[..depth].iter().rev() {
            let mut parent = 0;
            while node >= layer[parent].count_ones() as usize {
                node -= layer[parent].count_ones() as usize;
                parent += 1;
            }
            let was_kept = |way: &Direction| layer[parent] & 1 << *way as u8 != 0;
            ways.extend(Direction::ALL.into_iter().filter(was_kept).nth(node));
            node = parent;
        }
        ways.reverse();
        ways
    }
}
