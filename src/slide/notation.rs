//! Boards and solutions as text.

use std::fmt::Write;

use super::board::{Board, LONGEST_SIDE, SHORTEST_SIDE};
use crate::error::{Details, Error, ErrorKind, Result, quoted, shortened};
use crate::grid::{Cell, Direction, Size};
use crate::options::whole_number;

/// Rows end with a line break or `/`. Spaces, tabs or commas part the numbers.
pub fn read_board(text: &str) -> Result<Board> {
    let mut rows = Vec::new();
    let mut count = 0;
    for line in text.split(['/', '\n']) {
        let mut row = Vec::new();
        for word in line
            .split([' ', ',', '\t', '\r'])
            .filter(|word| !word.is_empty())
        {
            let cell = Cell::new(row.len(), rows.len());
            row.push(whole_number(word).ok_or_else(|| not_a_number(word, cell))?);
            count += 1;
            if count > LONGEST_SIDE * LONGEST_SIDE {
                return Err(wrong_size());
            }
        }
        if !row.is_empty() {
            rows.push(row);
        }
    }
    board_of(&rows)
}

/// Checks that the rows make a rectangle with each number once.
pub fn board_of(rows: &[Vec<u32>]) -> Result<Board> {
    let size = Size::new(usual_width(rows), rows.len());
    if let Some(y) = rows.iter().position(|row| row.len() != size.width) {
        let (row, found, expected) = (y + 1, rows[y].len(), size.width);
        let message = format!("row {row} has {found} numbers, but should have {expected}");
        return Err(Error::new(ErrorKind::SlideRagged, message).with(Details {
            row: Some(row),
            found: Some(found),
            expected: Some(expected),
            ..Details::default()
        }));
    }
    if size.width.min(size.height) < SHORTEST_SIDE || size.width.max(size.height) > LONGEST_SIDE {
        return Err(wrong_size());
    }
    let numbers = rows.concat();
    check_each_once(size, &numbers)?;
    let tiles = numbers.into_iter().map(|number| number as u8);
    Ok(Board::new(size, tiles.collect()))
}

/// The first row's, unless the next two outvote it.
fn usual_width(rows: &[Vec<u32>]) -> usize {
    match rows {
        [_, second, third, ..] if second.len() == third.len() => second.len(),
        _ => rows.first().map_or(0, Vec::len),
    }
}

fn check_each_once(size: Size, numbers: &[u32]) -> Result<()> {
    let last = numbers.len() as u32 - 1;
    let Some(missing) = (0..=last).find(|number| !numbers.contains(number)) else {
        return Ok(());
    };
    let is_wrong =
        |&place: &usize| numbers[place] > last || numbers[..place].contains(&numbers[place]);
    let place = (0..numbers.len()).find(is_wrong).unwrap_or_default();
    let (number, cell) = (numbers[place], size.cell_at(place));
    let is_too_large = number > last;
    let fault = if is_too_large {
        "is too large"
    } else {
        "appears twice"
    };
    let message = format!(
        "{number} {fault} and {missing} is missing: the board needs each of 0 to {last} once"
    );
    Err(
        Error::new(ErrorKind::SlideWrongTiles, message).with(Details {
            repeated: (!is_too_large).then_some(number),
            too_large: is_too_large.then_some(number),
            missing: Some(missing),
            ..Details::at(cell)
        }),
    )
}

pub fn not_a_number(word: &str, cell: Cell) -> Error {
    let message = format!(
        "{} is not a tile's number, in row {}",
        quoted(word),
        cell.y + 1
    );
    Error::new(ErrorKind::SlideNotANumber, message).with(Details {
        text: Some(shortened(word)),
        ..Details::at(cell)
    })
}

/// Where both sides are even, the boards that cannot be solved with the gap last are exactly
/// those that can with the gap first, as much of the literature has it.
pub fn unsolvable(board: &Board) -> Error {
    let message = "this board is unsolvable: its parity is wrong, so two tiles \
        would always be left swapped";
    let equivalent = board.turned_round();
    if !equivalent.is_solvable() {
        return Error::new(ErrorKind::SlideUnsolvable, message);
    }
    let id = typed_board_id(&equivalent);
    let message = format!(
        "{message}. It is solvable only with the gap first; the same puzzle with the gap last is {id}"
    );
    Error::new(ErrorKind::SlideUnsolvable, message).with(Details {
        equivalent: Some(id),
        ..Details::default()
    })
}

pub fn typed_board_id(board: &Board) -> String {
    format!("slide?board={}&shuffle=none", write_board(board, ',', '/'))
}

pub fn wrong_size() -> Error {
    Error::new(
        ErrorKind::SlideSize,
        "a board's size must be from 2x2 to 10x10",
    )
}

pub fn write_board(board: &Board, between_tiles: char, between_rows: char) -> String {
    let mut text = String::new();
    for (place, tile) in board.tiles().iter().enumerate() {
        if place > 0 {
            let starts_row = place % board.size().width == 0;
            text.push(if starts_row {
                between_rows
            } else {
                between_tiles
            });
        }
        // Writing to a `String` cannot fail.
        let _ = write!(text, "{tile}");
    }
    text
}

/// One of U, D, L and R a move: the way the tile goes.
pub fn write_ways(ways: impl Iterator<Item = Direction>) -> String {
    ways.map(|way| way.letter().to_ascii_uppercase()).collect()
}

pub fn read_ways(text: &str) -> Option<Vec<Direction>> {
    text.chars().map(Direction::from_letter).collect()
}
