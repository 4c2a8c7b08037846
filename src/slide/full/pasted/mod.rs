//! A position as people paste it: a list, a table or a drawing, with any sign for the gap.

mod cells;
pub mod fifteen;
mod shape;

use self::cells::{Row, Word};
use crate::error::Result;
use crate::grid::Cell;
use crate::options::whole_number;
use crate::slide::board::{GAP, LONGEST_SIDE};
use crate::slide::notation::{board_of, not_a_number, typed_board_id, wrong_size};

/// Many times the largest board, drawn with a frame around each tile.
const LONGEST_TEXT: usize = 1 << 14;

/// The position's id, or `None` if the text does not look like one.
pub fn read_pasted(text: &str) -> Result<Option<String>> {
    let text = text.trim_matches(['\r', '\n']);
    if text.len() > LONGEST_TEXT {
        let is_numbers = !text.contains(char::is_alphabetic)
            && text.contains(|sign: char| sign.is_ascii_digit());
        return if is_numbers {
            Err(wrong_size())
        } else {
            Ok(None)
        };
    }
    let mut rows = cells::rows_of(text);
    shape::drop_stated_size(&mut rows);
    shape::part_digits(&mut rows);
    if !looks_like_tiles(&rows) {
        return Ok(None);
    }
    if rows.iter().map(|row| row.words.len()).sum::<usize>() > LONGEST_SIDE * LONGEST_SIDE {
        return Err(wrong_size());
    }
    shape::find_blank_gap(&mut rows);
    let rows = shape::fold_list(rows)?;
    let board = board_of(&numbers_of(&rows)?)?;
    Ok(Some(typed_board_id(&board)))
}

fn looks_like_tiles(rows: &[Row]) -> bool {
    let words = rows.iter().flat_map(|row| &row.words);
    let numbers = words.clone().filter(|word| word.is_number()).count();
    numbers >= 3 && 2 * numbers > words.count()
}

fn numbers_of(rows: &[Vec<Word>]) -> Result<Vec<Vec<u32>>> {
    let mut numbers = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let read = |(x, word): (usize, &Word)| match whole_number(&word.text) {
            Some(number) => Ok(number),
            None if word.is_gap() => Ok(GAP.into()),
            None => Err(not_a_number(&word.text, Cell::new(x, y))),
        };
        numbers.push(
            row.iter()
                .enumerate()
                .map(read)
                .collect::<Result<Vec<_>>>()?,
        );
    }
    // Some number the cells from 1, and let the last stand for the gap.
    let all = numbers.concat();
    if !all.contains(&GAP.into()) {
        let last = numbers
            .iter_mut()
            .flatten()
            .filter(|number| **number as usize == all.len());
        last.for_each(|number| *number = GAP.into());
    }
    Ok(numbers)
}
