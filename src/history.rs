//! Every move of a game, undone or not, as a review reads it.

use crate::error::Result;
use crate::rules::Rules;

/// One move. A redo is not another turn.
pub struct Turn<Move> {
    pub played: Move,
    /// How many entries of the log come before it.
    pub entries: usize,
    /// The place of the turn that it follows.
    pub parent: Option<usize>,
    /// The time since the entry before it, or 0 if that is unknown.
    pub think_ms: u64,
}

pub struct History<R: Rules> {
    pub start: R,
    pub end: R,
    /// In the order played.
    pub turns: Vec<Turn<R::Move>>,
    /// The place of the last turn in effect.
    pub last: Option<usize>,
}

impl<R: Rules> History<R> {
    /// The turns from the start up to this one.
    pub fn line_to(&self, last: Option<usize>) -> Vec<&Turn<R::Move>> {
        let places = std::iter::successors(last, |&place| self.turns[place].parent);
        let mut line: Vec<_> = places.map(|place| &self.turns[place]).collect();
        line.reverse();
        line
    }

    /// The turns in effect.
    pub fn line(&self) -> Vec<&Turn<R::Move>> {
        self.line_to(self.last)
    }

    /// The places of the turns that no other follows, the latest first.
    pub fn line_ends(&self) -> Vec<usize> {
        let mut is_followed = vec![false; self.turns.len()];
        for parent in self.turns.iter().filter_map(|turn| turn.parent) {
            is_followed[parent] = true;
        }
        let places = (0..self.turns.len()).rev();
        places.filter(|&place| !is_followed[place]).collect()
    }

    /// The position in which a turn was played.
    pub fn before(&self, turn: &Turn<R::Move>) -> Result<R> {
        let mut position = self.start.clone();
        for earlier in self.line_to(turn.parent) {
            position.apply(&earlier.played)?;
        }
        Ok(position)
    }
}
