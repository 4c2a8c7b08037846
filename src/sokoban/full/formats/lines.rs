//! What each line of a text file is, judged by the line alone.

use super::blocks::find_boards;
use super::{line_numbers, names, pasted_rows};
use crate::sokoban::board::xsb::standard_symbol;

pub const COLONS: [char; 2] = [':', '：'];
pub const COMMENT: &[&str] = &["comment", "comments", "comment-start", "comment-begin"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// A row of a board wherever it stands.
    Row,
    /// A row only if it stands between rows: bare floor, or a row with a typing error.
    InnerRow,
    /// Text after a `;`.
    Remark,
    Text,
}

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub kind: Kind,
    /// Without e-mail quoting, a remark's `;` or trailing space. Rows keep their indent.
    pub text: &'a str,
    pub number: usize,
}

pub type Lines<'a> = &'a [Line<'a>];

impl<'a> Line<'a> {
    /// Splits `Key: value`.
    pub fn field(&self) -> Option<(&'a str, &'a str)> {
        const LONGEST_KEY: usize = 24;
        let mut start = self.text.char_indices().take(LONGEST_KEY);
        let (at, colon) = start.find(|(_, sign)| COLONS.contains(sign))?;
        let (key, value) = (&self.text[..at], &self.text[at + colon.len_utf8()..]);
        Some((key.trim(), value.trim()))
    }

    /// The value, if the key is one of these in any letter case.
    pub fn value_of(&self, keys: &[&str]) -> Option<&'a str> {
        let (key, value) = self.field()?;
        is_one_of(key, keys).then_some(value)
    }

    /// Blank, or a rule such as `-----`.
    pub fn is_divider(&self) -> bool {
        self.text.bytes().all(|byte| b"-_=*#~ \t".contains(&byte))
    }
}

/// Leaves out `::` lines, makes one `Line` of each comment block, and keeps one of each run
/// of blank lines.
pub fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut comment_start = None;
    let mut next_offset = 0;
    for (index, written) in text.split('\n').enumerate() {
        let offset = next_offset;
        next_offset += written.len() + 1;
        let line = classify(unquoted(written).trim_end(), index + 1);
        let is_after_blank = lines.last().is_none_or(|last| last.kind == Kind::Blank);
        if line.text.starts_with("::") || (line.kind == Kind::Blank && is_after_blank) {
            continue;
        }
        // Many a `Comment:` is never closed, so only its end makes it a block.
        if line.value_of(COMMENT).is_some() {
            comment_start = Some((lines.len(), offset + written.find(line.text).unwrap_or(0)));
        } else if is_comment_end(&line) {
            let start = comment_start.take();
            let block = start.filter(|&(start, _)| is_comment_block(&lines[start..]));
            lines.truncate(block.map_or(lines.len(), |(start, _)| start));
            let text = block.map_or("Comment:", |(_, from)| &text[from..next_offset - 1]);
            lines.push(Line { text, ..line });
            continue;
        }
        lines.push(line);
    }
    lines
}

/// The text with its rows as they were before they were pasted. Every line keeps its number.
pub fn mended(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut lines = Vec::new();
    // By paragraphs, so that a file of blank lines takes no memory for each.
    for line in text.split('\n').map(unquoted).chain([""]) {
        if line.is_empty() && lines.is_empty() {
            mended.push('\n');
            continue;
        }
        lines.push(pasted_rows::mend(line));
        if line.is_empty() {
            line_numbers::remove(&mut lines);
            for line in lines.drain(..) {
                mended.push_str(&line);
                mended.push('\n');
            }
        }
    }
    // The last line has no end, and the blank one after it was added here.
    mended.truncate(mended.len() - 2);
    mended
}

/// A block may show a diagram. But if the comment was whole on its first line, or a board
/// after it has a title, then the boards are levels and the end belongs to something else.
fn is_comment_block(lines: Lines) -> bool {
    let Some(board) = find_boards(lines).into_iter().next() else {
        return true;
    };
    let is_one_line = lines[0]
        .value_of(COMMENT)
        .is_some_and(|words| !words.is_empty());
    !is_one_line && names::title(&lines[board.end..]).is_none()
}

fn is_comment_end(line: &Line) -> bool {
    let key = line.field().map_or(line.text, |(key, _)| key);
    let letters = key
        .bytes()
        .filter(|byte| !matches!(byte, b'-' | b'_' | b' '));
    let letters = letters.map(|letter| letter.to_ascii_lowercase());
    let mut ends = ["commentend", "commentsend", "endcomment"].into_iter();
    ends.any(|end| letters.clone().eq(end.bytes()))
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

fn unquoted(mut text: &str) -> &str {
    while let Some(rest) = text.trim_start().strip_prefix('>') {
        text = rest;
    }
    text
}

fn classify(text: &str, number: usize) -> Line<'_> {
    let words = text.trim_start();
    let before_remark = text.split(';').next().unwrap_or_default().trim_end();
    let (kind, text) = if words.is_empty() {
        (Kind::Blank, words)
    } else if words.starts_with(';') {
        (Kind::Remark, words.trim_start_matches(';').trim_start())
    } else if let Some(kind) = row_kind(before_remark.trim_start()) {
        (kind, before_remark)
    } else {
        (Kind::Text, words)
    };
    Line { kind, text, number }
}

pub fn is_walled_row(text: &str) -> bool {
    text.contains('#') && classify(text.trim_end(), 0).kind == Kind::Row
}

fn is_floor(symbol: char) -> bool {
    matches!(symbol, ' ' | '-' | '_' | '\t' | '\u{3000}')
}

fn is_run_length_mark(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '(' | ')' | '|')
}

/// Titles such as `#12`, `#50 (3)`, `B` and `1.` use only a board's characters, too.
fn row_kind(row: &str) -> Option<Kind> {
    let (mut first, mut last, mut has_only_stars, mut has_strangers) = (None, None, true, false);
    for piece in row
        .chars()
        .filter(|&symbol| !is_floor(symbol) && !is_run_length_mark(symbol))
    {
        (first, last) = (first.or(Some(piece)), Some(piece));
        has_only_stars &= piece == '*';
        has_strangers |= standard_symbol(piece).is_none();
    }
    let is_solid = |piece: Option<char>| matches!(piece, Some('#' | '*' | 'B'));
    let has_wall = row.contains('#');
    let is_walled = has_wall && is_solid(first) && is_solid(last);
    if has_strangers {
        return is_walled.then_some(Kind::InnerRow);
    }
    let ending = row.bytes().rfind(|&byte| byte != b')');
    if ending.is_some_and(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let is_plain_with_wall = has_wall
        && !row.contains(|sign: char| matches!(sign, '0'..='9' | 'p' | 'P' | 'b' | 'B' | '('));
    if is_walled || is_plain_with_wall || (first.is_some() && (has_only_stars || row.contains('|')))
    {
        return Some(Kind::Row);
    }
    let is_numbering = matches!(row.as_bytes(), [b'0'..=b'9', .., b'.']);
    (!is_numbering).then_some(Kind::InnerRow)
}

/// The letters, counts and brackets of moves, with SOK's mark for the current position.
pub fn is_move_text(text: &str) -> bool {
    !text.is_empty()
        && text
            .bytes()
            .all(|byte| b"lurdLURD0123456789()* \t".contains(&byte))
}

pub fn has_moves(text: &str) -> bool {
    is_move_text(text) && text.contains(|sign| "lurdLURD".contains(sign))
}
