//! One move of the game, and its text in saves and links.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::grid::Direction;
use crate::options::whole_number;

/// A move: some tiles, counted from the gap, each go one cell this way. Written `l` or `l3`.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    pub way: Direction,
    pub length: usize,
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length {
            1 => write!(out, "{}", self.way.letter()),
            length => write!(out, "{}{length}", self.way.letter()),
        }
    }
}

impl FromStr for Run {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut letters = text.chars();
        let way = letters.next().and_then(Direction::from_letter);
        let length = match letters.as_str() {
            "" => Some(1),
            digits => whole_number(digits).map(|length| length as usize),
        };
        match (way, length) {
            (Some(way), Some(length @ 1..)) => Ok(Self { way, length }),
            _ => Err(Error::illegal_move("expected u, d, l or r, then a count")),
        }
    }
}
