//! Moves as people paste them: labelled, wrapped, quoted, or within a whole level file.

use super::lines::{self, COLONS, Line};
use super::{names, read_levels, text};
use crate::error::{Error, ErrorKind, Result};
use crate::sokoban::board::{Board, Step};
use crate::sokoban::full::run_length;
use crate::sokoban::lurd;

const MOST_STEPS: usize = 1 << 20;
/// Each may unfold to a million steps.
const MOST_LISTS_TRIED: usize = 16;
/// What lists, quotations and SOK's mark for the current position put among the moves.
const PUNCTUATION: &str = ",;.*\"'`[]“”‘’「」，、；。";

/// Pasted moves as plain LURD, checked against an XSB board.
#[cfg(feature = "internals")]
pub fn read_moves(board: &str, pasted: &str) -> Result<String> {
    Ok(lurd::write(&read_pasted_moves(
        &Board::parse(board)?,
        pasted,
    )?))
}

/// Of several lists of moves, the first that wins, or else the first.
pub fn read_pasted_moves(start: &Board, pasted: &str) -> Result<Vec<Step>> {
    if let Some(steps) = solution_in_level_file(start, pasted) {
        return Ok(steps);
    }
    let lists = lists_in(&text::plain(pasted));
    let mut played = lists
        .iter()
        .take(MOST_LISTS_TRIED)
        .map(|list| play(start, list));
    let Some(first) = played.next() else {
        let message = "no moves found: they are written with l, u, r and d";
        return Err(Error::new(ErrorKind::NotLurd, message));
    };
    if matches!(first, Ok((_, true))) {
        return first.map(|(steps, _)| steps);
    }
    let winner = played.flatten().find(|&(_, wins)| wins);
    winner.map_or(first, Ok).map(|(steps, _)| steps)
}

fn solution_in_level_file(start: &Board, file: &str) -> Option<Vec<Step>> {
    // A level file drops the margins that a board from an id may have.
    let pieces = |board: &str| board.split_whitespace().collect::<String>();
    let wanted = pieces(&start.text());
    let levels = read_levels(file).ok()?.levels;
    let same = levels.iter().filter(|level| pieces(&level.board) == wanted);
    let mut solutions = same
        .flat_map(|level| &level.solutions)
        .take(MOST_LISTS_TRIED);
    solutions.find_map(|solution| lurd::winning_steps(start, solution).ok())
}

/// The steps, and whether they win.
fn play(start: &Board, list: &str) -> Result<(Vec<Step>, bool)> {
    let ways = lurd::read(&run_length::expand(list, MOST_STEPS)?)?;
    let mut board = start.clone();
    let steps = lurd::play(&mut board, &ways)?;
    let wins = steps.last().is_some_and(|&last| board.is_won_by(last));
    Ok((steps, wins))
}

/// A list runs on from line to line, until a label or a line of other words.
fn lists_in(text: &str) -> Vec<String> {
    let mut lists = vec![String::new()];
    for line in lines::split(text) {
        let written = moves_part(&line);
        if written.is_none_or(|moves| !line.text.starts_with(moves)) {
            lists.push(String::new());
        }
        if let (Some(moves), Some(list)) = (written, lists.last_mut()) {
            list.extend(moves.chars().filter(|&sign| !is_filler(sign)));
        }
    }
    lists.retain(|list| list.contains(char::is_alphabetic));
    lists
}

/// The line without its label or a closing note, unless it is not moves at all.
fn moves_part<'a>(line: &Line<'a>) -> Option<&'a str> {
    if line.text.contains('#') || names::is_note_on_moves(line) {
        return None;
    }
    let text = without_closing_note(line.text);
    let moves = match text.rsplit_once(COLONS) {
        Some((_, moves)) if moves.contains(char::is_alphabetic) => moves,
        Some(_) => return None,
        // The label `LURD` is spelt by many a list of moves.
        None if text != "LURD" && count_letters(text).is_all_moves() => text,
        None if names::announces_moves(text) => {
            let (_, last_word) = text.rsplit_once(' ')?;
            return Some(last_word).filter(|word| count_letters(word).is_all_moves());
        }
        None => text,
    };
    // A line with a slip of the finger is kept, so that the slip is reported.
    count_letters(moves).is_mostly_moves().then_some(moves)
}

/// Such as `(12 moves)`.
fn without_closing_note(text: &str) -> &str {
    match text
        .strip_suffix(')')
        .and_then(|text| text.rsplit_once('('))
    {
        Some((before, note)) if !count_letters(note).is_mostly_moves() => before,
        _ => text,
    }
}

fn is_filler(sign: char) -> bool {
    sign.is_whitespace() || PUNCTUATION.contains(sign)
}

struct Letters {
    moves: usize,
    others: usize,
}

fn count_letters(text: &str) -> Letters {
    let all = text.chars().filter(|sign| sign.is_alphabetic()).count();
    let moves = text
        .chars()
        .filter(|&sign| "lurdLURD".contains(sign))
        .count();
    Letters {
        moves,
        others: all - moves,
    }
}

impl Letters {
    fn is_all_moves(&self) -> bool {
        self.moves > 0 && self.others == 0
    }

    fn is_mostly_moves(&self) -> bool {
        self.moves >= self.others
    }
}
