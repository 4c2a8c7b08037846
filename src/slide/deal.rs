//! Shuffles. Each can be solved, and none is solved already.

use super::board::Board;
use crate::grid::{Direction, Size};
use crate::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shuffle {
    /// A short walk away from the finished picture.
    Gentle,
    /// Every solvable position is as likely as any other.
    Full,
}

pub fn shuffled(size: Size, shuffle: Shuffle, random: &mut Random) -> Board {
    loop {
        let board = match shuffle {
            Shuffle::Gentle => short_walk(size, random),
            Shuffle::Full => any_order(size, random),
        };
        if board.is_solvable() && !board.is_solved() {
            return board;
        }
    }
}

fn any_order(size: Size, random: &mut Random) -> Board {
    let mut tiles = Board::solved(size).tiles().to_vec();
    random.shuffle(&mut tiles);
    Board::new(size, tiles)
}

/// No gentle shuffle is more moves than this from solved.
pub fn longest_walk(size: Size) -> usize {
    2 * (size.width + size.height) - 1
}

/// Never steps straight back. About 10 moves at 3x3, and 38 at 10x10.
fn short_walk(size: Size, random: &mut Random) -> Board {
    let mut steps_left = longest_walk(size) - 2 + random.below(3);
    let mut board = Board::solved(size);
    let mut back = None;
    while steps_left > 0 {
        let way = Direction::ALL[random.below(Direction::ALL.len())];
        if Some(way) != back && board.slide(way) {
            back = Some(way.opposite());
            steps_left -= 1;
        }
    }
    board
}
