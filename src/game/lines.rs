//! The lines of play that were undone and then left for another. The log has them all.

use super::Game;
use super::log::Event;

/// The most lines that are listed, which keeps the work linear in the log.
const MOST_LINES: usize = 200;

impl Game {
    /// Each line's moves from the start, the latest line first.
    pub(crate) fn lines_given_up(&self) -> impl Iterator<Item = Vec<String>> {
        // Each move ever made, with the place of the one before it.
        let mut tree: Vec<(Option<usize>, &str)> = Vec::new();
        let (mut line, mut position, mut tips) = (Vec::new(), 0, Vec::new());
        for entry in self.log.entries() {
            match entry.event {
                Event::Undo => position -= 1,
                Event::Redo => position += 1,
                Event::Move(played) => {
                    tips.extend(line.drain(position..).next_back());
                    tree.push((line.last().copied(), played));
                    line.push(tree.len() - 1);
                    position += 1;
                }
            }
        }
        tips.into_iter().rev().take(MOST_LINES).map(move |tip| {
            let way_back = std::iter::successors(Some(tip), |&place| tree[place].0);
            let mut moves: Vec<String> = way_back.map(|place| tree[place].1.into()).collect();
            moves.reverse();
            moves
        })
    }
}
