//! The lists of moves in the text below a board.

use super::collector::Collector;
use super::dates::after_date;
use super::lines::{COLONS, Kind, Line, Lines, has_moves, is_move_text};
use super::names;
use crate::error::Result;

#[derive(Default)]
pub struct Found<'a> {
    /// The number of the last line that was part of a win.
    pub last_winning_line: usize,
    /// The first line of each list that did not win.
    losers: Vec<&'a Line<'a>>,
}

impl Found<'_> {
    /// What looks like moves and turns out to be the next level's title is no loser.
    pub fn count_losers_before(&self, next_heading: Lines) -> usize {
        if self.losers.is_empty() {
            return 0;
        }
        let bare_title = names::bare_title(next_heading, false);
        let title = names::lookalike_title(next_heading, false).unwrap_or(&bare_title);
        self.losers.iter().filter(|line| line.text != title).count()
    }
}

/// Tries every list on the level added last.
pub fn read<'a>(mut lines: Lines<'a>, collector: &mut Collector) -> Result<Found<'a>> {
    let mut found = Found::default();
    while let [first, rest @ ..] = lines {
        lines = rest;
        let Some(opening) = opening_moves(first) else {
            continue;
        };
        // A line that wins alone is whole, so the next line starts afresh.
        if collector.try_solution(&join_moves(opening, &[]))? {
            found.last_winning_line = first.number;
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
            found.last_winning_line = last.number;
        } else if !names::is_note_on_moves(first) {
            found.losers.push(first);
        }
    }
    Ok(found)
}

/// Where the first solution starts that is set off from the level's notes: by a blank line
/// above it, or by standing on lines of its own with a `Title:` still to come.
pub fn first_with_own_notes(notes: Lines) -> Option<usize> {
    let moves = notes.iter().position(is_moves)?;
    let is_caption = |line: &Line| names::announces_moves(line.text) && names::is_titlelike(line);
    let blank = notes[..moves].iter().rposition(Line::is_divider);
    let paragraph = blank.map_or(0, |blank| blank + 1);
    let caption = (paragraph..moves).find(|&index| is_caption(&notes[index]));
    let start = caption.unwrap_or(moves);
    let is_apart = blank.is_some() && start == paragraph;
    let is_titled = has_moves(notes[moves].text) && names::title(&notes[start..]).is_some();
    (is_apart || is_titled).then_some(start)
}

/// Whether the first line is moves, or the caption right above some.
pub fn starts_with_solution(lines: Lines) -> bool {
    match lines {
        [first, ..] if is_move_text(first.text) || is_moves(first) => true,
        [first, second, ..] => names::announces_moves(first.text) && is_moves(second),
        _ => false,
    }
}

fn is_moves(line: &Line) -> bool {
    opening_moves(line).is_some() && !names::is_note_on_moves(line)
}

/// Moves may follow a label, as in `Solution: rrU`, and a date.
fn opening_moves<'a>(line: &Line<'a>) -> Option<&'a str> {
    let may_be_dated = names::announces_moves(line.text) || line.text.starts_with(char::is_numeric);
    let dated = may_be_dated.then(|| after_date(line.text)).flatten();
    let opening = dated.or_else(|| line.text.rsplit(COLONS).next())?;
    let is_name = names::has_fields(std::slice::from_ref(line));
    (has_moves(opening) && !is_name).then_some(opening)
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
