//! From an id's options to a level, and back.
//!
//! `level`, `round` and `grade` each deal a board. Beside `board` they only label it.

use std::fmt::{Display, Write};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::board::{Board, Step};
use super::campaign::{self, Grade, LEVEL_COUNT, Puzzle};
use super::lurd;
use super::rounds::{self, ROUND_COUNT};
use crate::error::Result;
use crate::options::{Options, bad_option};
use crate::random::fresh_seed;

pub const GRADES: [(&str, Grade); 3] = [
    ("easy", Grade::Easy),
    ("medium", Grade::Medium),
    ("hard", Grade::Hard),
];
/// Text that the page shows or hands back, and the engine only carries.
const LABELS: [&str; 3] = ["title", "author", "pack"];
const LONGEST_LABEL: usize = 120;
/// With the largest board, an id stays under its limit.
const LONGEST_SOLUTION: usize = 500_000;
/// Chat programs end a link at, or format it by, most other signs.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Campaign(u32),
    Round(u32),
    Fresh(Grade),
    Custom,
}

pub struct Level {
    pub start: Board,
    pub source: Source,
    /// Empty if the level came without one.
    pub solution: Vec<Step>,
    /// The title, the author and the page's name for the pack; each may be empty.
    pub labels: [String; 3],
}

impl Level {
    pub fn deal(options: &mut Options) -> Result<Self> {
        let named = named_source(options)?;
        let seed = options.number("seed", 0..=u32::MAX)?;
        let (source, puzzle) = match options.text("board") {
            Some(text) => {
                let board = Board::parse(&text)?;
                let solution = options.text("solution").unwrap_or_default();
                check_label(named, Puzzle { board, solution })
            }
            None => {
                let source = named.unwrap_or(Source::Round(1));
                (source, deal_puzzle(source, seed)?)
            }
        };
        let solution = match puzzle.solution.as_str() {
            "" => Vec::new(),
            text => lurd::winning_steps(&puzzle.board, text)?,
        };
        if solution.len() > LONGEST_SOLUTION {
            return Err(bad_option("solution may have 500000 steps at most"));
        }
        let read_label = |name| {
            let label = options.text(name).unwrap_or_default();
            label.chars().take(LONGEST_LABEL).collect()
        };
        Ok(Self {
            start: puzzle.board,
            source,
            solution,
            labels: LABELS.map(read_label),
        })
    }

    pub fn id(&self) -> String {
        let mut id = String::from("sokoban");
        let rows = self.start.text();
        let rows = rows.chars().map(|symbol| match symbol {
            ' ' => '-',
            '\n' => '|',
            _ => symbol,
        });
        add_option(&mut id, "board", rows.collect::<String>());
        match self.source {
            Source::Campaign(number) => add_option(&mut id, "level", number),
            Source::Round(number) => add_option(&mut id, "round", number),
            Source::Fresh(grade) => add_option(&mut id, "grade", grade_name(grade)),
            Source::Custom => {}
        }
        if !matches!(self.source, Source::Campaign(_)) {
            add_option(&mut id, "solution", lurd::write(&self.solution));
        }
        for (name, label) in LABELS.into_iter().zip(&self.labels) {
            add_option(&mut id, name, label);
        }
        id
    }

    /// The fewest pushes, known for every built-in level.
    pub fn par(&self) -> Option<usize> {
        (self.source != Source::Custom).then(|| lurd::count_pushes(&self.solution))
    }
}

pub fn grade_name(grade: Grade) -> &'static str {
    GRADES[grade as usize].0
}

fn named_source(options: &mut Options) -> Result<Option<Source>> {
    let sources = [
        options
            .number("level", 1..=LEVEL_COUNT)?
            .map(Source::Campaign),
        options.number("round", 1..=ROUND_COUNT)?.map(Source::Round),
        options.choice("grade", &GRADES)?.map(Source::Fresh),
    ];
    let mut named = sources.into_iter().flatten();
    match (named.next(), named.next()) {
        (source, None) => Ok(source),
        _ => Err(bad_option("give only one of level, round and grade")),
    }
}

/// Drops a label that does not fit, so a link cannot pass off its board as a campaign level.
fn check_label(named: Option<Source>, given: Puzzle) -> (Source, Puzzle) {
    match named {
        Some(source @ Source::Campaign(number)) => match campaign::level(number) {
            Some(puzzle) if puzzle.board == given.board => (source, puzzle),
            _ => (Source::Custom, given),
        },
        Some(source) if !given.solution.is_empty() => (source, given),
        _ => (Source::Custom, given),
    }
}

fn deal_puzzle(source: Source, seed: Option<u32>) -> Result<Puzzle> {
    let seed = || seed.map_or_else(fresh_seed, Ok);
    match source {
        Source::Campaign(number) => {
            campaign::level(number).ok_or_else(|| bad_option("there is no such level"))
        }
        Source::Round(number) => Ok(rounds::deal(number, seed()?)),
        #[cfg(feature = "solvers")]
        Source::Fresh(grade) => Ok(super::generator::fresh_level(grade, seed()?)),
        _ => Err(crate::error::Error::needs_solvers()),
    }
}

/// An empty value is left out.
fn add_option(id: &mut String, name: &str, value: impl Display) {
    let value = value.to_string();
    if !value.is_empty() {
        let joint = if name == "board" { '?' } else { '&' };
        // Writing to a `String` cannot fail.
        let _ = write!(id, "{joint}{name}={}", utf8_percent_encode(&value, ESCAPED));
    }
}
