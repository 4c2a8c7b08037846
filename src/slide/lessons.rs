//! A board for each step of the method, with the steps before it already done.

use serde::Serialize;

use super::coach::{SlideAim, coach};
use crate::grid::Size;
use crate::random::Random;
use crate::slide::board::Board;
use crate::slide::notation::typed_board_id;

const SIZE: Size = Size::new(4, 4);
const MOST_MOVES: usize = 36;

pub struct Lesson {
    pub name: &'static str,
    /// How many tiles are home at its start, and at its end.
    settled: [usize; 2],
    /// The aims that it opens with.
    aims: &'static [SlideAim],
}

pub const LESSONS: [Lesson; 3] = {
    use SlideAim::{Follow, Park, Place, Turn};
    [
        Lesson {
            name: "row",
            settled: [0, 2],
            aims: &[Place, Place],
        },
        Lesson {
            name: "row-end",
            settled: [2, 4],
            aims: &[Park, Follow, Turn],
        },
        Lesson {
            name: "last-rows",
            settled: [8, 15],
            aims: &[Park, Follow, Turn],
        },
    ]
};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlideDrill {
    id: String,
    /// How many tiles the coach must count as settled for the drill to be done.
    goal: usize,
}

impl Lesson {
    /// Shuffles the unsettled tiles until the step is short, and goes by the book.
    pub fn drill(&self, seed: u32) -> SlideDrill {
        let mut random = Random::new(seed);
        let [start, goal] = self.settled;
        loop {
            let mut tiles = Board::solved(SIZE).tiles().to_vec();
            random.shuffle(&mut tiles[start..]);
            let board = Board::new(SIZE, tiles);
            if board.is_solvable() && self.is_taught_by(board.clone()) {
                return SlideDrill {
                    id: typed_board_id(&board),
                    goal,
                };
            }
        }
    }

    fn is_taught_by(&self, mut board: Board) -> bool {
        let (mut aims, mut moves) = (Vec::new(), 0);
        while let Some(step) = coach(&board).filter(|step| step.settled < self.settled[1]) {
            if aims.last() != Some(&(step.aim, step.settled)) {
                aims.push((step.aim, step.settled));
            }
            board.slide(step.ways[0]);
            moves += 1;
            if moves > MOST_MOVES {
                return false;
            }
        }
        let aims: Vec<_> = aims.into_iter().map(|(aim, _)| aim).collect();
        aims.starts_with(self.aims)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slide::notation::read_board;

    #[test]
    fn a_drill_starts_at_its_own_step() {
        for (lesson, first_tiles) in LESSONS.iter().zip([&[1][..], &[3, 4], &[9, 13]]) {
            for seed in 0..5 {
                let id = lesson.drill(seed).id;
                let board = read_board(id.split(['=', '&']).nth(1).unwrap()).unwrap();
                assert_eq!(coach(&board).unwrap().tiles, first_tiles);
            }
        }
    }
}
