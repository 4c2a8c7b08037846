//! Boards as other Minesweeper programs write them.

mod drawing;
pub mod mbf;
pub mod opening;
mod pttacg;
pub mod tatham;

use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Size};
use crate::mines::field::Field;
use crate::mines::setup::LONGEST_SIDE;

/// The id of an MBF file. None if the bytes are something else.
pub fn read_file(bytes: &[u8]) -> Result<Option<String>> {
    mbf::read(bytes)?
        .map(|field| id_of(&field, None))
        .transpose()
}

/// The id of the board in a text. None if it holds no Minesweeper board.
pub fn read_text(text: &str) -> Result<Option<String>> {
    if let Some((field, start)) = tatham::read(text)? {
        return id_of(&field, start).map(Some);
    }
    for read in [pttacg::read, mbf::read_hex, drawing::read] {
        if let Some(field) = read(text)? {
            return id_of(&field, None).map(Some);
        }
    }
    Ok(None)
}

fn id_of(field: &Field, start: Option<Cell>) -> Result<String> {
    if field.mines() == 0 || field.safe_cells() == 0 {
        return Err(damaged("it needs both a mine and a safe cell"));
    }
    let size = field.size();
    if start.is_some_and(|start| !size.contains(start) || field.is_mine(start)) {
        return Err(damaged("its first cell is a mine, or off the board"));
    }
    let (start, deal) = opening::choose(field, start);
    let (start, option, layout) = (size.index_of(start), deal.option(), field.to_hex());
    Ok(format!(
        "mines?size={size}{option}&start={start}&layout={layout}"
    ))
}

fn checked_size(width: usize, height: usize) -> Result<Size> {
    if width.max(height) > LONGEST_SIDE as usize {
        let cause = format!("the Minesweeper board is {width}x{height}");
        let message = format!("{cause}, too large: {LONGEST_SIDE} a side is the limit");
        return Err(Error::new(ErrorKind::MinefieldTooLarge, message));
    }
    match width.min(height) {
        0 => Err(damaged("it has no cells")),
        _ => Ok(Size::new(width, height)),
    }
}

/// From a bit for each cell, row by row, in digits that hold so many cells each.
fn field_from_digits(size: Size, digits: &[u32], cells_per_digit: usize) -> Result<Field> {
    let wanted = size.area().div_ceil(cells_per_digit);
    if digits.len() != wanted {
        let found = digits.len();
        return Err(damaged(&format!(
            "{size} takes {wanted} digits, but it has {found}"
        )));
    }
    let mut field = Field::empty(size);
    for (place, cell) in size.cells().enumerate() {
        let shift = cells_per_digit - 1 - place % cells_per_digit;
        if digits[place / cells_per_digit] >> shift & 1 == 1 {
            field.flip(cell);
        }
    }
    Ok(field)
}

fn damaged(why: &str) -> Error {
    let message = format!("the Minesweeper board is damaged: {why}");
    Error::new(ErrorKind::DamagedMinefield, message)
}
