//! Text collections: XSB, SOK and their looser relatives.

use std::ops::Range;

use super::blocks::find_boards;
use super::collector::{Collector, Draft};
use super::layout::{Gap, Layout};
use super::lines::{self, COLONS, Kind, Line, Lines, has_moves, is_move_text};
use super::names;
use crate::error::Result;

/// Gives the collection's title.
pub fn read(text: &str, collector: &mut Collector) -> Result<String> {
    let lines = lines::split(text);
    let boards = find_boards(&lines);
    let gaps = gaps_around(&boards, &lines);
    let layout = Layout::of(gaps[0], &gaps[1..]);
    let header = layout.split(gaps[0], true);
    let pack_author = names::author(header.notes);
    let mut pack_title = names::pack_title(header.notes);

    let mut heading = header.heading;
    for (index, (board, &below)) in boards.iter().zip(&gaps[1..]).enumerate() {
        let mut gap = Gap {
            notes: below,
            heading: &[],
        };
        if index + 1 < boards.len() {
            gap = layout.split(below, false);
        }
        let title = level_title(layout, heading, gap, index == 0);
        if index == 0 {
            pack_title = pack_title.or(spare_title(heading, gap, &title));
        }
        let author = names::author(gap.notes).or(names::author(heading));
        collector.add(Draft {
            title,
            author: author.or(pack_author).unwrap_or_default().into(),
            line: lines[board.start].number,
            rows: join_rows(&lines[board.clone()]),
        })?;
        // A last line such as `Dull` is a title, unless it wins the level above it.
        let solutions_end = read_solutions(below, collector)?;
        let is_solution = |line: &Line| line.number <= solutions_end;
        heading = &gap.heading[gap.heading.partition_point(is_solution)..];
    }
    Ok(pack_title.unwrap_or_default().into())
}

fn level_title(layout: Layout, heading: Lines, below: Gap, is_first: bool) -> String {
    match names::title(below.notes).or_else(|| names::title(heading)) {
        Some(title) => title.into(),
        None if layout == Layout::RemarksBelow => names::bare_title(below.notes, false),
        None if is_first => first_title(heading, below.heading),
        None => names::bare_title(heading, false),
    }
}

/// The first heading may run on from the file's header. The second shows how long one is.
fn first_title(heading: Lines, second_heading: Lines) -> String {
    let title = names::bare_title(heading, true);
    if !title.is_empty() {
        return title;
    }
    let start = heading.len().saturating_sub(second_heading.len());
    names::bare_title(&heading[start..], false)
}

/// The collection's title, if it stands in the first level's heading.
fn spare_title<'a>(heading: Lines<'a>, below: Gap, level_title: &str) -> Option<&'a str> {
    let is_overruled_number = names::title(below.notes).is_some() && !below.heading.is_empty();
    names::pack_title(heading)
        .filter(|&title| !is_overruled_number && !level_title.starts_with(title))
}

/// The text above the first board, then the text below each.
fn gaps_around<'a>(boards: &[Range<usize>], lines: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let mut gaps = Vec::with_capacity(boards.len() + 1);
    let mut start = 0;
    for board in boards {
        gaps.push(&lines[start..board.start]);
        start = board.end;
    }
    gaps.push(&lines[start..]);
    gaps
}

fn join_rows(block: &[Line]) -> String {
    let mut rows = String::new();
    for line in block.iter().filter(|line| line.kind != Kind::Blank) {
        rows.extend([line.text.strip_suffix('|').unwrap_or(line.text), "\n"]);
    }
    rows
}

/// Tries every run of moves, and gives the number of the last line that was part of a win.
fn read_solutions(mut lines: &[Line], collector: &mut Collector) -> Result<usize> {
    let mut solutions_end = 0;
    while let [first, rest @ ..] = lines {
        // Moves may follow a label, as in `Solution: rrU`.
        let opening = first.text.rsplit(COLONS).next().unwrap_or_default();
        let is_name = names::has_fields(&lines[..1]);
        lines = rest;
        if !has_moves(opening) || is_name {
            continue;
        }
        // A line that wins alone is whole, so the next line starts afresh.
        if collector.try_solution(&join_moves(opening, &[]))? {
            solutions_end = first.number;
            continue;
        }
        let is_wrapped = |line: &&Line| {
            let is_remark = |line: &Line| line.kind == Kind::Remark;
            is_move_text(line.text) && is_remark(line) == is_remark(first)
        };
        let wrapped;
        (wrapped, lines) = rest.split_at(rest.iter().take_while(is_wrapped).count());
        if let Some(last) = wrapped.iter().rfind(|line| has_moves(line.text))
            && collector.try_solution(&join_moves(opening, wrapped))?
        {
            solutions_end = last.number;
        }
    }
    Ok(solutions_end)
}

fn join_moves(opening: &str, wrapped: &[Line]) -> String {
    let texts = std::iter::once(opening).chain(wrapped.iter().map(|line| line.text));
    let mut moves: String = texts.collect();
    moves.retain(|sign| !matches!(sign, ' ' | '\t' | '*'));
    // A number at the end is the next level's title.
    while moves.ends_with(|last: char| last.is_ascii_digit()) {
        moves.pop();
    }
    moves
}
