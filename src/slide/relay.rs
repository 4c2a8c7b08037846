//! A relay: one board after another on one clock, each a size smaller, down to 2x2.

use super::board::{Board, SHORTEST_SIDE};
use super::deal::{Shuffle, shuffled};
use super::notation::read_board;
use crate::error::Result;
use crate::grid::Size;
use crate::options::bad_option;
use crate::random::Random;

pub const BETWEEN_BOARDS: char = ';';

fn size_after(size: Size) -> Option<Size> {
    let shrunk = |side: usize| (side - 1).max(SHORTEST_SIDE);
    Some(Size::new(shrunk(size.width), shrunk(size.height))).filter(|&next| next != size)
}

/// Adds the boards that follow the first.
pub fn deal_rest(boards: &mut Vec<Board>, random: &mut Random) {
    while let Some(size) = size_after(boards[boards.len() - 1].size()) {
        boards.push(shuffled(size, Shuffle::Full, random));
    }
}

/// Reads the boards after the first from their text.
pub fn read_rest(boards: &mut Vec<Board>, text: &str) -> Result<()> {
    let broken = || bad_option("a relay's boards must be shuffled, and shrink by one to 2x2");
    let mut texts = text.split(BETWEEN_BOARDS);
    while let Some(size) = size_after(boards[boards.len() - 1].size()) {
        let board = read_board(texts.next().ok_or_else(broken)?)?;
        if board.size() != size || board.is_solved() || !board.is_solvable() {
            return Err(broken());
        }
        boards.push(board);
    }
    if texts.next().is_some() || boards[0].is_solved() {
        return Err(broken());
    }
    Ok(())
}
