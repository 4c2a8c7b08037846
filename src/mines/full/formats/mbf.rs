//! MBF: the width, the height, a big-endian count of mines in two bytes, then x and y of each.

use super::{checked_size, damaged};
use crate::error::Result;
use crate::grid::Cell;
use crate::mines::field::Field;
use crate::mines::setup::LONGEST_SIDE;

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
    let is_whole = places.len() == 2 * mines;
    // The format has no mark of its own, but no text has a control character for its third byte.
    let is_likely = width.max(height) <= LONGEST_SIDE as usize && high < b'\t';
    if mines >= width * height || bytes.starts_with(b"PK\x03\x04") || !(is_whole || is_likely) {
        return Ok(None);
    }
    let mut field = Field::empty(checked_size(width, height)?);
    if !is_whole {
        let (wanted, found) = (HEADER_BYTES + 2 * mines, bytes.len());
        let why = format!("an MBF with {mines} mines takes {wanted} bytes, but it has {found}");
        return Err(damaged(&why));
    }
    for place in places.chunks_exact(2) {
        let cell @ Cell { x, y } = Cell::new(place[0].into(), place[1].into());
        if !field.size().contains(cell) {
            return Err(damaged(&format!("the mine at ({x},{y}) is off the board")));
        }
        if field.flip(cell) < 0 {
            return Err(damaged(&format!("the mine at ({x},{y}) is listed twice")));
        }
    }
    Ok(Some(field))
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
