//! Files as bytes, read in the same steps as the package and the page take across their two wasm.

use fairsquare_files::{Refusal, text_files_in, text_of};

use crate::error::{Error, ErrorKind, Result};
use crate::sokoban::full::formats::{Pack, TextFile, read_level_files};
use crate::{mines, opening};

/// The id of the one board in a file: an MBF, or what [`read_board`](crate::read_board) reads, in any encoding.
pub fn read_board_file(file: &[u8]) -> Result<String> {
    let text = text_of(file).map_err(error_of)?;
    match mines::full::formats::read_file(file)? {
        Some(id) => Ok(id),
        None => opening::read_board(&text),
    }
}

/// Reads a Sokoban collection in XSB, SOK, TXT or SLC, in any encoding, or a zip of them.
pub fn read_level_file(file: &[u8]) -> Result<Pack> {
    let files = text_files_in(file).map_err(error_of)?;
    let files = files.into_iter().map(|file| TextFile {
        name: file.name,
        text: file.text,
    });
    read_level_files(&files.collect::<Vec<_>>())
}

fn error_of(refusal: Refusal) -> Error {
    let kind = if refusal.is_for_size() {
        ErrorKind::FileTooLarge
    } else {
        ErrorKind::Archive
    };
    Error::new(kind, refusal.to_string())
}
