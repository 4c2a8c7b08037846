//! PTTACG links: `b=` is the size, and `m=` has five cells to a digit of base 32.

use super::{checked_size, damaged, field_from_digits};
use crate::error::Result;
use crate::mines::field::Field;

pub fn read(text: &str) -> Result<Option<Field>> {
    let (Some(size), Some(mines)) = (value_of("b=", text), value_of("m=", text)) else {
        return Ok(None);
    };
    let (width, height) = match size {
        "1" => (9, 9),
        "2" => (16, 16),
        "3" => (30, 16),
        _ => {
            let (width, height) = size.split_at(size.len() / 2);
            match (width.parse(), height.parse(), size.len()) {
                (Ok(width), Ok(height), 4 | 6) => (width, height),
                _ => return Ok(None),
            }
        }
    };
    let size = checked_size(width, height)?;
    let digits: Option<Vec<u32>> = mines.chars().map(|digit| digit.to_digit(32)).collect();
    let digits = digits.ok_or_else(|| damaged("its mines must be written with 0-9 and a-v"))?;
    field_from_digits(size, &digits, 5).map(Some)
}

fn value_of<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let mut words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '=');
    words.find_map(|word| word.strip_prefix(name))
}
