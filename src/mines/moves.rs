//! Moves and their text. A cell is written as its place, counting row by row from 0.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::options::whole_number;

pub enum Move {
    /// The first dig, with the layout that was dealt for it: a save replays with no generator.
    Start(usize, String),
    Dig(usize),
    /// Digs the unflagged neighbours of a number.
    Chord(usize),
    /// Sets a flag or lifts it.
    Flag(usize),
}

impl Move {
    pub fn place(&self) -> usize {
        let (Self::Start(place, _) | Self::Dig(place) | Self::Chord(place) | Self::Flag(place)) =
            self;
        *place
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, dash, layout) = match self {
            Self::Start(_, layout) => ("s", "-", layout.as_str()),
            Self::Dig(_) => ("d", "", ""),
            Self::Chord(_) => ("c", "", ""),
            Self::Flag(_) => ("f", "", ""),
        };
        write!(out, "{letter}{}{dash}{layout}", self.place())
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read(text).ok_or_else(|| Error::illegal_move("it is not a Minesweeper move"))
    }
}

fn read(text: &str) -> Option<Move> {
    let place = |digits| whole_number(digits).map(|place| place as usize);
    match text.split_at_checked(1)? {
        ("s", rest) => {
            let (digits, layout) = rest.split_once('-')?;
            Some(Move::Start(place(digits)?, layout.into()))
        }
        ("d", digits) => place(digits).map(Move::Dig),
        ("c", digits) => place(digits).map(Move::Chord),
        ("f", digits) => place(digits).map(Move::Flag),
        _ => None,
    }
}
