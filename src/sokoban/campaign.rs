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

/// Each level's board and solution.
fn texts() -> impl Iterator<Item = (&'static str, &'static str)> {
    // The header is two paragraphs, and a level three: its title, its board and its solution.
    let mut paragraphs = paragraphs(FILE).skip(2);
    std::iter::from_fn(move || {
        let board = paragraphs.nth(1)?;
        let (_heading, solution) = paragraphs.next()?.split_once('\n')?;
        Some((board, solution.trim_ascii_end()))
    })
}

/// `split("\n\n")` would add std's substring search and Unicode tables to the first download.
fn paragraphs(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let blank_line = rest.as_bytes().windows(2).position(|pair| pair == b"\n\n");
        let (paragraph, later) = rest.split_at_checked(blank_line.unwrap_or(rest.len()))?;
        rest = later.get(2..).unwrap_or_default();
        Some(paragraph).filter(|text| !text.is_empty())
    })
}

pub fn lesson(number: u32) -> Option<&'static str> {
    LESSONS.get(number.checked_sub(1)? as usize).copied()
}
