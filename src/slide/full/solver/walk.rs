//! A route in the making, with the board that it has led to.

use crate::grid::Direction;
use crate::slide::board::Board;

pub struct Walk {
    pub board: Board,
    pub ways: Vec<Direction>,
}

impl Walk {
    pub fn starting_at(board: &Board) -> Self {
        Self {
            board: board.clone(),
            ways: Vec::new(),
        }
    }

    /// Where two stretches meet, a move and its reverse cancel out.
    pub fn extend(&mut self, ways: &[Direction]) {
        for &way in ways {
            self.board.slide(way);
            if self.ways.last() == Some(&way.opposite()) {
                self.ways.pop();
            } else {
                self.ways.push(way);
            }
        }
    }
}
