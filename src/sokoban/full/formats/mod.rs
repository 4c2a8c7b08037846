//! Level files: XSB, SOK and plain text, and SLC.
//!
//! A reader finds what may be levels in the text (`sok`, `slc`), and `collector` sorts those
//! into levels and problems.

mod blocks;
mod collector;
mod comments;
mod dates;
mod entities;
mod first_row;
mod layout;
mod line_numbers;
mod lines;
mod moves;
mod names;
mod pasted_rows;
mod slc;
mod sok;
mod solutions;
mod text;
mod writer;
mod xml;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::error::{Error, ErrorKind, Result};
use crate::sokoban::level::board_id;
use collector::Collector;
#[cfg(feature = "internals")]
pub use moves::read_moves;
pub use moves::read_pasted_moves;

const LARGEST_FILE: usize = 16 << 20;

/// A collection of Sokoban levels.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pack {
    /// Empty if the file gives none, as a level's title and author may be.
    pub title: String,
    /// What the file says of the whole collection, or empty.
    pub comment: String,
    /// The levels that can be played, in the file's order.
    pub levels: Vec<Level>,
    /// The levels that were left out.
    pub problems: Vec<Problem>,
    /// Lists of moves that do not win their level.
    pub solutions_left_out: usize,
}

/// One level of a collection.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Level {
    /// Empty if the file gives none; so is `author`.
    pub title: String,
    /// Empty if neither it nor its collection names one.
    pub author: String,
    /// What the file says of this level, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// XSB without indent or empty outer rows, so one board always has one text.
    pub board: String,
    /// Winning LURD, with capitals for the pushes.
    pub solutions: Vec<String>,
}

impl Level {
    pub(crate) fn id(&self) -> String {
        board_id(&self.board, &self.title, &self.author)
    }
}

/// A level that was left out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    /// The name of the `TextFile`.
    pub file: String,
    /// The level's title.
    pub title: String,
    /// Where the level starts, counting from 1.
    pub line: usize,
    /// Why it was left out.
    pub cause: Error,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            file,
            title,
            line,
            cause,
        } = self;
        match title.as_str() {
            "" => write!(out, "untitled level at line {line}")?,
            _ => write!(out, "\"{title}\" at line {line}")?,
        }
        if !file.is_empty() {
            write!(out, " of {file}")?;
        }
        write!(out, ": {cause}")
    }
}

/// A file as text, whatever its encoding was.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TextFile {
    /// Its path within an archive. Empty for a file that came by itself.
    pub name: String,
    /// Its contents, decoded.
    pub text: String,
}

/// Reads a collection in any of the formats.
pub fn read_levels(text: &str) -> Result<Pack> {
    read_level_files(&[TextFile {
        name: String::new(),
        text: text.into(),
    }])
}

/// Reads the files of an archive as one collection. Those with no levels are passed over.
pub fn read_level_files(files: &[TextFile]) -> Result<Pack> {
    // In whatever encoding a file came, each character took a byte or more.
    let characters: usize = files.iter().map(|file| file.text.chars().count()).sum();
    if characters > LARGEST_FILE {
        let message = "the level file is too large: the limit is 16 MB";
        return Err(Error::new(ErrorKind::FileTooLarge, message));
    }
    let mut collector = Collector::for_files_of(files.iter().map(|file| file.text.len()).sum());
    for file in files {
        let text = text::plain(&file.text);
        collector.start_file(&file.name);
        let title = if slc::is_slc(&text) {
            slc::read(&text, &mut collector)?
        } else {
            sok::read(&text, &mut collector)?
        };
        collector.end_file(&title);
    }
    let no_levels = || Error::new(ErrorKind::NoLevels, "no levels found in the file");
    collector.finish().ok_or_else(no_levels)
}
