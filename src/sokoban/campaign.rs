//! The built-in levels, read from the file that `generator::workshop` makes.

use super::board::Board;
use super::board_key::board_key;

pub const LEVEL_COUNT: u32 = 60;

const FILE: &str = include_str!("campaign.sok");

/// The one idea that each of the first levels teaches, as a key for the page's wording.
const LESSONS: [&str; 6] = ["push", "turn", "order", "away", "off-goal", "park"];

/// A board with a solution in LURD that has the fewest pushes.
pub struct Puzzle {
    pub board: Board,
    pub solution: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

/// Counts from 1.
pub fn level(number: u32) -> Option<Puzzle> {
    let (board, solution) = texts().nth(number.checked_sub(1)? as usize)?;
    Some(Puzzle {
        board: Board::parse(board).ok()?,
        solution: solution.into(),
    })
}

/// The number of the level with this board key, and its solution.
pub fn find(key: &str) -> Option<(u32, &'static str)> {
    let mut numbered = (1..).zip(texts());
    let (number, (_, solution)) = numbered.find(|(_, (board, _))| board_key(board) == key)?;
    Some((number, solution))
}

/// Each level's board and solution. A level is three paragraphs, of which the first is its title.
fn texts() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILE.split("\nLevel ").skip(1).filter_map(|text| {
        let mut paragraphs = text.split("\n\n").skip(1);
        Some((paragraphs.next()?, paragraphs.next()?.lines().nth(1)?))
    })
}

pub fn lesson(number: u32) -> Option<&'static str> {
    LESSONS.get(number.checked_sub(1)? as usize).copied()
}
