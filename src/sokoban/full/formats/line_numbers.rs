//! Numbers down the left of a board, or of a whole listing, which would pass for run lengths.

use std::borrow::Cow;

use super::lines::is_walled_row;
use crate::sokoban::board::Board;

/// The lowest board has this many.
const FEWEST_ROWS: usize = 3;

#[derive(Clone, Copy)]
struct Numbered<'a> {
    number: u32,
    /// Where the number and any sign after it end.
    width: usize,
    rest: &'a str,
}

pub fn remove(lines: &mut [Cow<str>]) {
    let mut start = 0;
    while start < lines.len() {
        let run = counting_run(&lines[start..]);
        let end = start + run.len().max(1);
        // Part of a board in run lengths may count upward by chance, but not all of it.
        let beside = [start.wrapping_sub(1), end].map(|index| lines.get(index));
        let is_whole = || !beside.into_iter().flatten().any(|line| is_walled_row(line));
        if is_numbered_board(&run) && is_whole() {
            let rows = without_numbers(&run);
            for (line, row) in lines[start..end].iter_mut().zip(rows) {
                *line = Cow::Owned(row);
            }
        }
        start = end;
    }
}

/// The first lines, for as long as their numbers go up by one.
fn counting_run<'a>(lines: &'a [Cow<str>]) -> Vec<Numbered<'a>> {
    let mut run: Vec<Numbered> = Vec::new();
    for line in lines.iter().map_while(|line| numbered(line)) {
        if run
            .last()
            .is_some_and(|last| last.number.checked_add(1) != Some(line.number))
        {
            break;
        }
        run.push(line);
    }
    run
}

fn numbered(line: &str) -> Option<Numbered<'_>> {
    let start = line.trim_start();
    let rest = start.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let number = start[..start.len() - rest.len()].parse().ok()?;
    let mut signs = [":", ".", ")", "|", " |", "\t"].into_iter();
    let rest = signs
        .find_map(|sign| rest.strip_prefix(sign))
        .unwrap_or(rest);
    let width = line.len() - rest.len();
    Some(Numbered {
        number,
        width,
        rest,
    })
}

fn is_numbered_board(run: &[Numbered]) -> bool {
    let rows = run.iter().filter(|line| is_walled_row(line.rest));
    let has_run_lengths = |row: &Numbered| row.rest.contains(|sign: char| sign.is_ascii_digit());
    // Run lengths never write a count of 0 or 1, and seldom start every row with floor.
    let is_counting = run.first().is_some_and(|first| first.number <= 1)
        || rows.clone().all(|row| !row.rest.starts_with('#'))
        || rows.clone().count() < run.len();
    is_counting && rows.filter(|row| !has_run_lengths(row)).count() >= FEWEST_ROWS
}

/// After `9`, the rows of `10` and on may have been pushed one column to the right. If they
/// were not, the shorter numbers are padded, and so their rows stand further off.
fn without_numbers(run: &[Numbered]) -> Vec<String> {
    let rows = run.iter().filter(|line| is_walled_row(line.rest));
    let widest = rows.clone().map(|row| row.width).max().unwrap_or(0);
    let indent = |row: &Numbered| row.rest.len() - row.rest.trim_start_matches(' ').len();
    let wide_rows = rows.clone().filter(|row| row.width == widest);
    let margin = wide_rows.map(indent).min().unwrap_or(0);
    let is_padded = rows
        .clone()
        .all(|row| row.width + indent(row) >= widest + margin.min(1));

    let pushed: Vec<String> = run.iter().map(|line| line.rest.into()).collect();
    let without_padding = |line: &Numbered| {
        let padding = widest.saturating_sub(line.width).min(indent(line));
        line.rest[padding..].into()
    };
    let in_columns: Vec<String> = run.iter().map(without_padding).collect();
    let is_sound = |rows: &[String]| Board::parse(&rows.join("\n")).is_ok();
    if is_padded && (is_sound(&in_columns) || !is_sound(&pushed)) {
        in_columns
    } else {
        pushed
    }
}
