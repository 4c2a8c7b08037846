//! MBF: the width, the height, a big-endian count of mines in two bytes, then x and y of each.

use super::{checked_size, damaged};
use crate::error::Result;
use crate::grid::{Cell, Size};
use crate::mines::field::Field;

const HEADER_BYTES: usize = 4;

pub fn write(field: &Field) -> Vec<u8> {
    let size = field.size();
    let mut bytes = vec![size.width as u8, size.height as u8];
    bytes.extend((field.mines() as u16).to_be_bytes());
    let mines = size.cells().filter(|&cell| field.is_mine(cell));
    bytes.extend(mines.flat_map(|cell| [cell.x as u8, cell.y as u8]));
    bytes
}

pub fn read(bytes: &[u8]) -> Result<Option<Field>> {
    let Some((&[width, height, high, low], places)) = bytes.split_first_chunk::<HEADER_BYTES>()
    else {
        return Ok(None);
    };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    let (width, height) = (usize::from(width), usize::from(height));
    if mines >= width * height || bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    if places.len() == 2 * mines {
        return field_of(checked_size(width, height)?, places).map(Some);
    }
    // The format has no mark of its own, and replays begin with similar bytes. So only a sound
    // list of mines that ends early is called an MBF. No text has a control character in third place.
    let is_cut = (2..2 * mines).contains(&places.len())
        && high < b'\t'
        && checked_size(width, height).is_ok_and(|size| field_of(size, places).is_ok());
    if !is_cut {
        return Ok(None);
    }
    let (wanted, found) = (HEADER_BYTES + 2 * mines, bytes.len());
    let why = format!("an MBF of {mines} mines takes {wanted} bytes, but it has {found}");
    Err(damaged(&why))
}

fn field_of(size: Size, places: &[u8]) -> Result<Field> {
    let mut field = Field::empty(size);
    for place in places.chunks_exact(2) {
        let cell @ Cell { x, y } = Cell::new(place[0].into(), place[1].into());
        if !size.contains(cell) {
            return Err(damaged(&format!("the mine at ({x},{y}) is off the board")));
        }
        if field.flip(cell) < 0 {
            return Err(damaged(&format!("the mine at ({x},{y}) is listed twice")));
        }
    }
    Ok(field)
}

/// Pairs of hex digits, apart or run together. Lines of anything else are passed over.
pub fn read_hex(text: &str) -> Result<Option<Field>> {
    let bytes: Vec<u8> = text.lines().filter_map(bytes_in).flatten().collect();
    let mut distinct = bytes.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let may_be_slide_tiles = distinct.len() == bytes.len();
    match read(&bytes) {
        Err(_) if may_be_slide_tiles => Ok(None),
        outcome => outcome,
    }
}

fn bytes_in(line: &str) -> Option<Vec<u8>> {
    let after_label = line.rsplit_once(": ").map_or(line, |(_, rest)| rest);
    let words = after_label.split(|symbol: char| !symbol.is_alphanumeric());
    let mut bytes = Vec::new();
    for word in words {
        let digits = word.trim_start_matches("0x").trim_start_matches("0X");
        for pair in (0..digits.len()).step_by(2) {
            bytes.push(u8::from_str_radix(digits.get(pair..pair + 2)?, 16).ok()?);
        }
    }
    Some(bytes)
}
