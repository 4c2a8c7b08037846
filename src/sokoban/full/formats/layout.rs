//! Which board the text between two boards speaks of.
//!
//! That text holds the notes of the board above and then the heading of the board below,
//! and nothing marks the join. SOK's rule settles most files: a title is the last line
//! before a board, and `Title:` comes after it. Some files turn either habit round, which
//! shows only in the file as a whole.

use super::lines::{Kind, Line, Lines};
use super::names::{bare_title, first_words, has_fields, is_titlelike};

/// The text between two boards, split at the join.
#[derive(Clone, Copy)]
pub struct Gap<'a> {
    pub notes: Lines<'a>,
    pub heading: Lines<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Usual,
    /// `Title:` and `Author:` stand above their board.
    FieldsAbove,
    /// `; 12` stands below its board.
    RemarksBelow,
}

impl Layout {
    /// `below` holds the text below each board.
    pub fn of(header: Lines, below: &[Lines]) -> Self {
        if has_remarks_below(header, below) {
            Self::RemarksBelow
        } else if has_fields_above(header, below) {
            Self::FieldsAbove
        } else {
            Self::Usual
        }
    }

    /// Splits the text above a board. `is_header` says that no board came before it.
    pub fn split(self, gap: Lines<'_>, is_header: bool) -> Gap<'_> {
        let length = match self {
            Self::RemarksBelow => 0,
            Self::FieldsAbove => last_paragraph(gap).len(),
            Self::Usual => usual_heading_length(gap, is_header),
        };
        let words = without_dividers_at_end(gap);
        let (notes, heading) = words.split_at(words.len() - length);
        Gap { notes, heading }
    }
}

fn has_remarks_below(header: Lines, below: &[Lines]) -> bool {
    let is_one_remark = |gap: &Lines| {
        let opening = last_paragraph(gap)
            .first()
            .filter(|line| line.kind == Kind::Remark);
        opening
            .zip(first_words(gap))
            .is_some_and(|(opening, first)| opening.number == first.number)
    };
    let [first, later @ ..] = below else {
        return false;
    };
    let title_above = bare_title(last_paragraph(header), true);
    let starts_the_count = first_words(first).is_some_and(|line| line.text == "1")
        && !matches!(title_above.as_str(), "0" | "1");
    let is_nearer_the_board_above = !starts_apart(first)
        && if later.is_empty() {
            title_above.is_empty()
        } else {
            ends_apart(first)
        };
    (starts_the_count || is_nearer_the_board_above) && below.iter().all(is_one_remark)
}

fn has_fields_above(header: Lines, below: &[Lines]) -> bool {
    let heads_a_board = |gap: Lines| {
        has_fields(last_paragraph(gap)) && !(clings_to_board_above(gap) && ends_apart(gap))
    };
    let is_kept_up = match below {
        [first, .., last] => heads_a_board(first) && !has_fields(last),
        _ => !below.iter().any(|gap| has_fields(gap)),
    };
    has_fields(last_paragraph(header)) && is_kept_up
}

/// A last paragraph that stands apart from the board above is a heading. Of any other, only
/// the last line can be.
fn usual_heading_length(gap: Lines, is_header: bool) -> usize {
    let paragraph = last_paragraph(gap);
    let (Some(first), Some(last)) = (paragraph.first(), paragraph.last()) else {
        return 0;
    };
    let stands_apart = is_header || !clings_to_board_above(gap);
    let is_heading = if has_fields(paragraph) {
        stands_apart && !is_header && !ends_apart(gap) && is_titlelike(first)
    } else {
        stands_apart || paragraph.iter().all(|line| line.kind == Kind::Remark)
    };
    if is_heading {
        return paragraph.len();
    }
    let is_alone = paragraph.len() == 1 && last.field().is_none();
    usize::from(is_titlelike(last) && (last.kind == Kind::Remark || !ends_apart(gap) || is_alone))
}

fn without_dividers_at_end(gap: Lines<'_>) -> Lines<'_> {
    let last = gap.iter().rposition(|line| !line.is_divider());
    &gap[..last.map_or(0, |last| last + 1)]
}

fn last_paragraph(gap: Lines<'_>) -> Lines<'_> {
    let mut paragraphs = without_dividers_at_end(gap).rsplit(Line::is_divider);
    paragraphs.next().unwrap_or_default()
}

/// Whether the last paragraph begins right under the board above.
fn clings_to_board_above(gap: Lines) -> bool {
    last_paragraph(gap).len() == without_dividers_at_end(gap).len()
}

fn starts_apart(gap: Lines) -> bool {
    gap.first().is_some_and(Line::is_divider)
}

fn ends_apart(gap: Lines) -> bool {
    gap.last().is_some_and(Line::is_divider)
}
