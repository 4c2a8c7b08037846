//! A board whose first row lost its indent, as the start of a message does.

use crate::sokoban::board::Board;

/// The rows with the first moved right to where it closes the level, if there is such a place.
/// The row must be nothing but wall, so that every such place makes the same puzzle.
pub fn with_indent_restored(rows: &str) -> Option<String> {
    let (first, others) = rows.split_once('\n')?;
    let first = first.trim_end();
    if !first.starts_with('#') || first.contains(|sign| sign != '#' && sign != ' ') {
        return None;
    }
    let width = others.lines().map(str::len).max()?;
    let lidded = Board::parse(&format!("{}\n{others}", "#".repeat(width))).ok()?;
    let below = lidded.size().cells().skip(width).take(width);
    let floor: Vec<usize> = below
        .filter(|&cell| lidded.is_floor(cell))
        .map(|cell| cell.x)
        .collect();

    let is_wall = |indent: usize, x: usize| {
        let symbol = x
            .checked_sub(indent)
            .and_then(|at| first.as_bytes().get(at));
        symbol == Some(&b'#')
    };
    let closes = |&indent: &usize| floor.iter().all(|&x| is_wall(indent, x));
    let open_corners = |&indent: &usize| {
        let corners = floor.iter().flat_map(|&x| [x - 1, x + 1]);
        corners.filter(|&x| !is_wall(indent, x)).count()
    };
    let indent = (1..=*floor.first()?)
        .filter(closes)
        .min_by_key(open_corners)?;
    Some(" ".repeat(indent) + rows)
}
