//! The built-in levels, read from the file that `generator::workshop` makes.

use super::board::Board;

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
    // A level is three paragraphs: its title, its board and its solution.
    let index = number.checked_sub(1)? as usize;
    let text = FILE.split("\nLevel ").skip(1).nth(index)?;
    let mut paragraphs = text.split("\n\n").skip(1);
    let board = Board::parse(paragraphs.next()?).ok()?;
    let solution = paragraphs.next()?.lines().nth(1)?.to_owned();
    Some(Puzzle { board, solution })
}

pub fn lesson(number: u32) -> Option<&'static str> {
    LESSONS.get(number.checked_sub(1)? as usize).copied()
}
