//! PTTACG links: `b=` is the size, and `m=` has five cells to a digit of base 32.

use super::{checked_size, damaged, field_from_digits};
use crate::error::Result;
use crate::mines::field::Field;

const CELLS_PER_DIGIT: usize = 5;

pub fn read(text: &str) -> Result<Option<Field>> {
    let (Some(size), Some(mines)) = (value_of("b=", text), value_of("m=", text)) else {
        return Ok(None);
    };
    let Some((width, height)) = sides_in(size) else {
        return Ok(None);
    };
    // Any site's link may have a `b` and an `m`. This one must have half its digits, and no more than all.
    let wanted = (width * height).div_ceil(CELLS_PER_DIGIT);
    if !(wanted.div_ceil(2)..=wanted).contains(&mines.len()) {
        return Ok(None);
    }
    let size = checked_size(width, height)?;
    let digits: Option<Vec<u32>> = mines.chars().map(|digit| digit.to_digit(32)).collect();
    let digits = digits.ok_or_else(|| damaged("its mines must be written with 0-9 and a-v"))?;
    field_from_digits(size, &digits, CELLS_PER_DIGIT).map(Some)
}

/// A classic size, or the width and then the height, padded to the width's digits: `88`, `811`, `1208`.
fn sides_in(size: &str) -> Option<(usize, usize)> {
    let split_at = |middle: usize| {
        let (width, height) = size.split_at(middle);
        let side = |digits: &str| digits.parse::<u8>().ok().filter(|&side| side > 0);
        Some((side(width)?.into(), side(height)?.into()))
    };
    match size {
        "1" => Some((9, 9)),
        "2" => Some((16, 16)),
        "3" => Some((30, 16)),
        _ => (1..=size.len() / 2).rev().find_map(split_at),
    }
}

fn value_of<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let mut words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '=');
    words.find_map(|word| word.strip_prefix(name))
}
