//! The built-in levels, read from the files that `generator::workshop` makes.
//!
//! A first download holds the first chapter, and knows the other levels by their keys and pars.

use super::board::Board;
use crate::error::{Error, Result};
use crate::options::whole_number;

pub const LEVEL_COUNT: u32 = 120;
pub const LEVELS_IN_CHAPTER: u32 = 10;

const FILES: &[&str] = &[
    include_str!("first_chapter.sok"),
    #[cfg(feature = "solvers")]
    include_str!("later_chapters.sok"),
];
/// A line for each level: the fingerprint of its board, and its par.
const INDEX: &str = include_str!("index.txt");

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
pub fn level(number: u32) -> Result<Puzzle> {
    let (board, solution) = texts(number).ok_or_else(Error::needs_solvers)?;
    Ok(Puzzle {
        board: Board::parse(board)?,
        solution: solution.into(),
    })
}

/// Empty if this build does not hold it.
pub fn solution(number: u32) -> &'static str {
    texts(number).unwrap_or_default().1
}

pub fn number_of(board_key: &str) -> Option<u32> {
    let mut numbered = (1..).zip(index());
    Some(
        numbered
            .find(|(_, (key, _))| *key == fingerprint(board_key))?
            .0,
    )
}

/// Half of a board key. Another board has one chance in 35 million of passing for a level.
pub fn fingerprint(board_key: &str) -> &str {
    board_key.split('-').next().unwrap_or_default()
}

pub fn par(number: u32) -> Option<usize> {
    let (_, par) = index().nth(number.checked_sub(1)? as usize)?;
    Some(whole_number(par)? as usize)
}

fn index() -> impl Iterator<Item = (&'static str, &'static str)> {
    INDEX.split('\n').filter_map(|line| line.split_once(' '))
}

/// A level's board and solution.
fn texts(number: u32) -> Option<(&'static str, &'static str)> {
    // A file's header is two paragraphs, and a level three: its title, board and solution.
    let mut paragraphs = FILES.iter().flat_map(|file| paragraphs(file).skip(2));
    let board = paragraphs.nth(3 * number.checked_sub(1)? as usize + 1)?;
    let (_heading, solution) = paragraphs.next()?.split_once('\n')?;
    Some((board, solution.trim_ascii_end()))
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
