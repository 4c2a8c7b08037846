//! Text collections: XSB, SOK and their looser relatives.

use std::ops::Range;

use super::blocks::find_boards;
use super::collector::{Collector, Draft};
use super::layout::{Gap, Layout};
use super::lines::{self, Kind, Line, Lines};
use super::{comments, names, solutions};
use crate::error::Result;

/// Gives the collection's title.
pub fn read(text: &str, collector: &mut Collector) -> Result<String> {
    let text = lines::mended(text);
    let lines = lines::split(&text);
    let boards = find_boards(&lines);
    let mut gaps = gaps_around(&boards, &lines);
    gaps[0] = without_xsok_settings(gaps[0]);
    let layout = Layout::of(gaps[0], &gaps[1..]);
    let header = layout.split(gaps[0], true);
    let pack_author = names::author(header.notes);
    let mut pack_title = names::pack_title(header.notes);

    let has_bare_titles = has_bare_titles(layout, &gaps);

    let mut heading = header.heading;
    for (index, (board, &below)) in boards.iter().zip(&gaps[1..]).enumerate() {
        let mut gap = Gap {
            notes: below,
            heading: &[],
        };
        if index + 1 < boards.len() {
            gap = layout.split(below, false);
        }
        let notes = gap.notes;
        gap.notes = own_notes(notes, heading);
        let mut title = level_title(layout, heading, gap, index == 0);
        if title.is_empty() && names::title(gap.notes).is_none() {
            title = names::lookalike_title(heading, has_bare_titles)
                .unwrap_or_default()
                .into();
        }
        if index == 0 {
            pack_title = pack_title.or(spare_title(heading, gap, &title));
        }
        let author = names::author(gap.notes).or(names::author(heading));
        let titles = [
            &title,
            pack_title.filter(|_| index == 0).unwrap_or_default(),
        ];
        let mut comment = comments::read(heading, &titles);
        comments::append(&mut comment, &comments::read(gap.notes, &titles));
        comments::append(
            &mut comment,
            &comments::read_marked(&notes[gap.notes.len()..]),
        );
        collector.add(Draft {
            title,
            comment,
            author: author.or(pack_author).unwrap_or_default().into(),
            line: lines[board.start].number,
            rows: join_rows(&lines[board.clone()]),
        })?;
        // A last line such as `Dull` is a title, unless it wins the level above it.
        let found = solutions::read(below, collector)?;
        let is_solution = |line: &Line| line.number <= found.last_winning_line;
        heading = &gap.heading[gap.heading.partition_point(is_solution)..];
        collector.leave_out_solutions(found.count_losers_before(heading));
    }
    let pack_title = pack_title.unwrap_or_default();
    collector.describe_file(&comments::read(header.notes, &[pack_title]));
    Ok(pack_title.into())
}

/// The files of xsok and Emacs open by defining their pieces, and end that with one of these lines.
fn without_xsok_settings(header: Lines<'_>) -> Lines<'_> {
    let is_setting = |line: &Line| {
        let keyword = line.text.split_whitespace().next();
        line.kind == Kind::Remark && matches!(keyword, Some("MAXLEVEL" | "ATOP"))
    };
    let last = header.iter().rposition(is_setting);
    &header[last.map_or(0, |last| last + 1)..]
}

fn has_bare_titles(layout: Layout, gaps: &[Lines]) -> bool {
    let above_boards = gaps[..gaps.len() - 1].iter().enumerate();
    let mut headings = above_boards.map(|(index, gap)| layout.split(gap, index == 0).heading);
    headings.any(|heading| matches!(heading, [line] if names::is_titlelike(line)))
}

/// The notes up to the first solution, since the `Title:` and `Author:` after that are the
/// solution's own. But a level with no other name takes them.
fn own_notes<'a>(notes: Lines<'a>, heading: Lines) -> Lines<'a> {
    let Some(start) = solutions::first_with_own_notes(notes) else {
        return notes;
    };
    let has_heading = !names::bare_title(heading, false).is_empty();
    let is_named = has_heading || names::title(&notes[..start]).is_some();
    if is_named { &notes[..start] } else { notes }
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
