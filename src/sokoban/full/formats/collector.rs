//! Checks what a reader found, and bounds the work that one file can cause.

use super::first_row::with_indent_restored;
use super::text::one_line;
use super::{Level, Pack, Problem};
use crate::error::{Error, ErrorKind, Result};
use crate::sokoban::board::{Board, LONGEST_SIDE};
use crate::sokoban::full::run_length;
use crate::sokoban::lurd;

/// Room for the largest board with a deep indent.
const LONGEST_BOARD_TEXT: usize = 2 * LONGEST_SIDE * LONGEST_SIDE;
const LONGEST_SOLUTION: usize = 4 << 20;

/// About the length of a problem's sentence.
const PROBLEM_COST: usize = 64;

/// A level as the file has it.
#[derive(Default)]
pub struct Draft {
    pub title: String,
    pub author: String,
    pub comment: String,
    pub line: usize,
    /// One row a line, with run lengths and tabs still in them.
    pub rows: String,
}

#[derive(Default)]
pub struct Collector {
    /// Of each file that had something like a level.
    titles: Vec<String>,
    /// Of the same files, each only once in a row.
    comments: Vec<String>,
    file_name: String,
    /// How many levels and problems the earlier files had.
    before_file: (usize, usize),
    levels: Vec<Level>,
    problems: Vec<Problem>,
    solutions_left_out: usize,
    /// The board that solutions are tried on, unless the last draft was broken.
    board: Option<Board>,
    /// How many more characters the file may gain from run lengths, padding and entities.
    allowance: usize,
}

impl Collector {
    pub fn for_files_of(bytes: usize) -> Self {
        Self {
            allowance: (6 << 20) + bytes,
            ..Self::default()
        }
    }

    pub fn start_file(&mut self, name: &str) {
        self.file_name = one_line(name);
        self.before_file = (self.levels.len(), self.problems.len());
        self.board = None;
    }

    /// Keeps what the file says of its collection, once its levels have been added.
    pub fn describe_file(&mut self, comment: &str) {
        let is_repeated = self.comments.last().is_some_and(|last| last == comment);
        if self.file_has_levels() && !comment.is_empty() && !is_repeated {
            self.comments.push(comment.into());
        }
    }

    fn file_has_levels(&self) -> bool {
        self.before_file != (self.levels.len(), self.problems.len())
    }

    pub fn end_file(&mut self, title: &str) {
        if self.file_has_levels() {
            self.titles.push(one_line(title));
        }
        // Archives often hold one level to a file, known only by the file's name.
        if let [only] = &mut self.levels[self.before_file.0..]
            && only.title.is_empty()
        {
            only.title = stem(&self.file_name).into();
        }
    }

    /// Fails only when the whole file must be refused, as every method here does.
    pub fn spend(&mut self, units: usize) -> Result<()> {
        let message = "the level file is too large once its run lengths are expanded";
        let left = self.allowance.checked_sub(units);
        self.allowance = left.ok_or_else(|| Error::new(ErrorKind::RunawayFile, message))?;
        Ok(())
    }

    pub fn add(&mut self, draft: Draft) -> Result<()> {
        let board = match self.read_board(&draft.rows)? {
            Ok(board) => board,
            Err(cause) => return self.reject(draft, cause),
        };
        self.spend(draft.author.len())?;
        self.levels.push(Level {
            title: one_line(&draft.title),
            author: one_line(&draft.author),
            comment: draft.comment,
            board: board.text(),
            solutions: Vec::new(),
        });
        self.board = Some(board);
        Ok(())
    }

    pub fn reject(&mut self, draft: Draft, cause: Error) -> Result<()> {
        self.board = None;
        self.problems.push(Problem {
            file: self.file_name.clone(),
            title: one_line(&draft.title),
            line: draft.line,
            cause,
        });
        self.spend(PROBLEM_COST + self.file_name.len())
    }

    /// Keeps the moves if they win the level added last, and says whether they did.
    pub fn try_solution(&mut self, moves: &str) -> Result<bool> {
        let (Some(board), Some(level)) = (&self.board, self.levels.last_mut()) else {
            return Ok(false);
        };
        let plain = run_length::expand(moves, LONGEST_SOLUTION).unwrap_or_default();
        let steps = lurd::winning_steps(board, &plain).ok();
        level.solutions.extend(steps.as_deref().map(lurd::write));
        // A replay starts by copying the board, which is far quicker than reading it.
        self.spend(plain.len().saturating_sub(moves.len()) + board.size().area() / 256)?;
        Ok(steps.is_some())
    }

    /// Counts moves that did not win the level added last, unless that level was broken.
    pub fn leave_out_solutions(&mut self, count: usize) {
        if self.board.is_some() {
            self.solutions_left_out += count;
        }
    }

    /// `None` if nothing in any file looked like a level.
    pub fn finish(self) -> Option<Pack> {
        let is_empty = self.levels.is_empty() && self.problems.is_empty();
        let title = match self.titles.as_slice() {
            [first, rest @ ..] if rest.iter().all(|title| title == first) => first.clone(),
            _ => String::new(),
        };
        (!is_empty).then_some(Pack {
            title,
            comment: self.comments.join("\n\n"),
            levels: self.levels,
            problems: self.problems,
            solutions_left_out: self.solutions_left_out,
        })
    }

    /// The inner error is the level's own. A file does not say how wide its tabs are, so
    /// the first usual width that makes a sound level is taken.
    fn read_board(&mut self, rows: &str) -> Result<Result<Board>> {
        let written = rows.len();
        let rows = match run_length::expand(rows, LONGEST_BOARD_TEXT.max(written)) {
            Ok(rows) => rows,
            Err(cause) => return Ok(Err(cause)),
        };
        self.spend(rows.len().saturating_sub(written))?;
        let first_try = self.parse(&rows, 8)?;
        if first_try.is_err() && rows.contains('\t') {
            for tab_width in [4, 2, 1] {
                if let Ok(board) = self.parse(&rows, tab_width)? {
                    return Ok(Ok(board));
                }
            }
        }
        Ok(first_try)
    }

    fn parse(&mut self, rows: &str, tab_width: usize) -> Result<Result<Board>> {
        if rows.len() > LONGEST_BOARD_TEXT {
            let message = "the level is too large: the limit is 255x255";
            return Ok(Err(Error::new(ErrorKind::LevelTooLarge, message)));
        }
        let written = rows.len();
        let rows = without_margins(&with_spaces(rows, tab_width));
        let width = rows.split('\n').map(str::len).max().unwrap_or(0);
        let height = rows.split('\n').count();
        let area = width.min(LONGEST_SIDE) * height.min(LONGEST_SIDE);
        self.spend(area.saturating_sub(written))?;
        Ok(Board::parse(&rows).or_else(|cause| {
            let is_open = cause.kind() == ErrorKind::OpenLevel;
            let mended = is_open.then(|| with_indent_restored(&rows)).flatten();
            let board = mended.and_then(|rows| Board::parse(&without_margins(&rows)).ok());
            board.ok_or(cause)
        }))
    }
}

/// Without folders or an extension. The `12` of `screen.12` is no extension.
fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    match name.rsplit_once('.') {
        Some((stem, extension)) if extension.starts_with(char::is_alphabetic) => stem,
        _ => name,
    }
}

/// Spells every floor cell as a space, and every row's end as a line break.
fn with_spaces(rows: &str, tab_width: usize) -> String {
    let mut spaced = String::with_capacity(rows.len());
    let mut row_start = 0;
    for symbol in rows.chars() {
        match symbol {
            '\n' | '|' => {
                spaced.push('\n');
                row_start = spaced.len();
            }
            '\t' => {
                let width = tab_width - (spaced.len() - row_start) % tab_width;
                spaced.extend(std::iter::repeat_n(' ', width));
            }
            '-' | '_' | '\u{3000}' => spaced.push(' '),
            _ => spaced.push(symbol),
        }
    }
    spaced
}

/// Drops the indent that all rows share, and the floor after each.
fn without_margins(rows: &str) -> String {
    let rows = rows.split('\n').map(str::trim_end);
    let indents = rows
        .clone()
        .filter_map(|row| row.bytes().position(|symbol| symbol != b' '));
    let indent = indents.min().unwrap_or(0);
    let mut trimmed = String::new();
    for row in rows {
        trimmed.extend([row.get(indent..).unwrap_or_default(), "\n"]);
    }
    trimmed
}
