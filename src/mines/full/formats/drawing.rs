//! A board drawn in rows, by itself or under the `Board:` line of a RAWVF file.

use super::{checked_size, damaged};
use crate::error::Result;
use crate::grid::Cell;
use crate::mines::field::Field;

const MINES: &str = "*xXmM＊💣";
const BLANKS: &str = ".0oO_-·。";
/// What may stand between cells, or round a row that was pasted.
const TRIMMINGS: &str = ",;|>`\"'\\";

pub fn read(text: &str) -> Result<Option<Field>> {
    let lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim).collect();
    let heading = lines
        .iter()
        .position(|line| line.eq_ignore_ascii_case("board:"));
    let stated = |name| heading.and_then(|end| stated_in(&lines[..end], name));
    let is_rawvf = stated("width").is_some();
    let blocks = blocks_in(&lines[heading.unwrap_or(0)..]);
    // A Sokoban level has walls, and its rows of goals must not be taken for a drawing.
    let rows = match &blocks[..] {
        [rows, ..] if is_rawvf => rows,
        [] if is_rawvf => return Err(damaged("it has no rows of 0 and * after Board:")),
        _ if text.contains("##") => return Ok(None),
        [rows] => rows,
        [first, second, ..] if !has_numbers(first) && !has_numbers(second) => {
            return Err(damaged("its rows are broken by a line that is not a row"));
        }
        _ => return Ok(None),
    };
    let field = field_of(rows);
    // Numbers that do not count the mines are a slide position, with a sign for its gap.
    if has_numbers(rows) && !field.as_ref().is_ok_and(|field| agrees(rows, field)) {
        return Ok(None);
    }
    let field = field?;
    let (size, mines) = (field.size(), field.mines());
    for (name, found) in [
        ("width", size.width),
        ("height", size.height),
        ("mines", mines),
    ] {
        if let Some(wanted) = stated(name).filter(|&wanted| wanted != found) {
            let why = format!("its header gives {wanted} for {name}, but its rows give {found}");
            return Err(damaged(&why));
        }
    }
    Ok(Some(field))
}

fn stated_in(header: &[&str], name: &str) -> Option<usize> {
    let mut fields = header.iter().filter_map(|line| line.split_once(':'));
    let (_, value) = fields.find(|(field, _)| field.trim().eq_ignore_ascii_case(name))?;
    value.trim().parse().ok()
}

/// The runs of two rows or more that hold a mine. Empty lines do not end a run.
fn blocks_in(lines: &[&str]) -> Vec<Vec<Vec<char>>> {
    let cells_in = |line: &&str| -> Vec<char> {
        let is_cell = |symbol: &char| !symbol.is_whitespace() && !TRIMMINGS.contains(*symbol);
        line.chars().filter(is_cell).collect()
    };
    let rows: Vec<Vec<char>> = lines
        .iter()
        .map(cells_in)
        .filter(|row| !row.is_empty())
        .collect();
    let is_known = |&symbol: &char| is_mine(symbol) || is_number(symbol) || BLANKS.contains(symbol);
    let blocks = rows.split(|row| !row.iter().all(is_known));
    let has_mine = |rows: &[Vec<char>]| rows.iter().flatten().copied().any(is_mine);
    let blocks = blocks.filter(|rows| rows.len() > 1 && has_mine(rows));
    blocks.map(<[_]>::to_vec).collect()
}

fn field_of(rows: &[Vec<char>]) -> Result<Field> {
    let width = rows[0].len();
    if let Some(y) = rows.iter().position(|row| row.len() != width) {
        let (number, found) = (y + 1, rows[y].len());
        return Err(damaged(&format!(
            "row {number} has {found} cells, but row 1 has {width}"
        )));
    }
    let mut field = Field::empty(checked_size(width, rows.len())?);
    for cell in field
        .size()
        .cells()
        .filter(|cell| is_mine(rows[cell.y][cell.x]))
    {
        field.flip(cell);
    }
    Ok(field)
}

fn agrees(rows: &[Vec<char>], field: &Field) -> bool {
    field.size().cells().all(|cell @ Cell { x, y }| {
        !is_number(rows[y][x]) || rows[y][x].to_digit(10) == Some(field.number(cell).into())
    })
}

fn has_numbers(rows: &[Vec<char>]) -> bool {
    rows.iter().flatten().copied().any(is_number)
}

fn is_number(symbol: char) -> bool {
    ('1'..='9').contains(&symbol)
}

fn is_mine(symbol: char) -> bool {
    MINES.contains(symbol)
}
