//! Which runs of lines in a text file are boards.

use std::ops::Range;

use super::lines::{Kind, Line};

pub fn find_boards(lines: &[Line]) -> Vec<Range<usize>> {
    let mut boards = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        if lines[start].kind != Kind::Row {
            start += 1;
            continue;
        }
        let end = start + board_length(&lines[start..]);
        if is_meant_as_level(&lines[start..end]) {
            boards.push(start..end);
        }
        start = end;
    }
    boards
}

/// How many lines belong to the board that starts here.
fn board_length(lines: &[Line]) -> usize {
    // A paste from a web page may have a blank line after every row.
    let is_spaced_row = |&(index, pair): &(usize, &[Line])| {
        let is_in_step = pair[0].number == lines[0].number + 2 * index;
        let is_spaced = pair.get(1).is_none_or(|next| next.kind == Kind::Blank);
        is_row(&pair[0]) && !pair[0].text.contains('|') && is_in_step && is_spaced
    };
    let pairs = lines.chunks(2).enumerate();
    let spaced_rows = pairs.take_while(is_spaced_row).count();
    let length = if spaced_rows >= 3 {
        2 * spaced_rows - 1
    } else {
        close_rows(lines)
    };
    let last = lines[..length]
        .iter()
        .rposition(|line| line.kind == Kind::Row);
    last.unwrap_or(0) + 1
}

/// Counts the rows that follow on each other. An inner row with a keeper both above and
/// below it is really a rule or a title between two levels.
fn close_rows(lines: &[Line]) -> usize {
    let (mut has_keeper, mut rule) = (false, None);
    for (index, line) in lines.iter().enumerate() {
        if !is_row(line) {
            return index;
        }
        if line.text.contains(['@', '+']) {
            if let Some(rule) = rule {
                return rule;
            }
            has_keeper = true;
        } else if has_keeper && line.kind == Kind::InnerRow {
            rule = rule.or(Some(index));
        }
    }
    lines.len()
}

fn is_row(line: &Line) -> bool {
    matches!(line.kind, Kind::Row | Kind::InnerRow)
}

/// Tells a level, however broken, from a rule of `#` or a framed banner.
fn is_meant_as_level(block: &[Line]) -> bool {
    let rows = block.iter().filter(|line| line.kind == Kind::Row);
    let holds = |symbols: &str| {
        symbols
            .chars()
            .any(|symbol| rows.clone().any(|row| row.text.contains(symbol)))
    };
    let walled_rows = rows.clone().filter(|row| row.text.contains('#')).count();
    let has_words = |line: &Line| line.kind == Kind::InnerRow && !line.is_divider();
    let is_room = walled_rows >= 3 && !block.iter().any(has_words) && holds(" -_*");
    let is_mistyped = block
        .iter()
        .any(|line| has_words(line) && line.text.contains('$'));
    // A count with three digits is no title's number.
    let has_long_run = rows.clone().any(|row| {
        let mut triples = row.text.as_bytes().windows(3);
        triples.any(|three| three.iter().all(|byte| b"0123456789(".contains(byte)))
    });
    let has_pieces = holds("@+$|") || (walled_rows >= 2 && holds(".pPbB"));
    holds("#") && (has_pieces || is_room || is_mistyped || has_long_run)
}
