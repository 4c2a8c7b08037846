//! The append-only log of timed moves, undos and redos. Saves and replays are made from it.

use std::fmt::{self, Display, Write};

use crate::error::{Error, Result};

const ENTRY_END: char = '.';
const TIME_MARK: char = '~';
const UNDO: &str = "<";
const REDO: &str = ">";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event<'a> {
    Move(&'a str),
    Undo,
    Redo,
}

impl Display for Event<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Move(text) => text,
            Self::Undo => UNDO,
            Self::Redo => REDO,
        })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Entry<'a> {
    pub event: Event<'a>,
    /// Game clock since the previous timed entry, unless it is implied or unknown.
    pub elapsed_ms: Option<u64>,
}

impl<'a> Entry<'a> {
    fn read(text: &'a str) -> Result<Self> {
        let (event, digits) = match cut_at(text, TIME_MARK) {
            Some((event, digits)) => (event, Some(digits)),
            None => (text, None),
        };
        let event = match event {
            UNDO => Event::Undo,
            REDO => Event::Redo,
            played => Event::Move(played),
        };
        let elapsed_ms = digits.map(str::parse).transpose();
        let elapsed_ms = elapsed_ms.map_err(|_| Error::illegal_move("its time cannot be read"))?;
        Ok(Self { event, elapsed_ms })
    }
}

/// Held as the text that a save holds, so saving a long game is one copy.
#[derive(Default, Clone)]
pub struct Log {
    text: String,
    entry_count: usize,
    /// The game clock at the last timed entry.
    timed_ms: u64,
    /// Where in `text` each move in effect begins, and then each that can be redone.
    line: Vec<usize>,
    /// How many moves are in effect.
    position: usize,
}

impl Log {
    /// Follows the undos and redos, but asks no rules whether the moves are legal.
    pub fn read(text: &str) -> Result<Self> {
        let mut log = Self::default();
        log.extend(text, usize::MAX)?;
        if log.text.len() < text.len() {
            return Err(Error::illegal_move("the last one has no full stop"));
        }
        Ok(log)
    }

    /// Becomes the first entries of `whole`, of which it is already some first part. Returns
    /// how many of the moves in effect before are in effect still.
    pub fn wind_along(&mut self, whole: &Self, entry_count: usize) -> Result<usize> {
        // A move that the longer log has on its line, and the shorter had made, is on both lines.
        let on_both_lines = |longer: &Self, shorter_length| {
            longer.line.partition_point(|&start| start < shorter_length)
        };
        let (position, length) = (self.position, self.text.len());
        let shared = if entry_count >= self.entry_count {
            self.extend(&whole.text, entry_count)?;
            on_both_lines(self, length)
        } else {
            let longer = std::mem::take(self);
            self.extend(&whole.text, entry_count)?;
            on_both_lines(&longer, self.text.len())
        };
        Ok(shared.min(position).min(self.position))
    }

    /// Reads on in a text that begins with its own, until it has this many entries.
    fn extend(&mut self, whole: &str, entry_count: usize) -> Result<()> {
        let mut rest = whole.get(self.text.len()..).unwrap_or_default();
        while self.entry_count < entry_count
            && let Some((written, later)) = cut_at(rest, ENTRY_END)
        {
            let entry = Entry::read(written)?;
            if !self.allows(entry.event) {
                return Err(Error::illegal_move("there is nothing to undo or redo"));
            }
            self.follow(entry.event, whole.len() - rest.len());
            self.timed_ms = self.timed_ms.saturating_add(entry.elapsed_ms.unwrap_or(0));
            rest = later;
        }
        let read = whole.get(self.text.len()..whole.len() - rest.len());
        self.text.push_str(read.unwrap_or_default());
        Ok(())
    }

    pub fn timed_ms(&self) -> u64 {
        self.timed_ms
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text without its times, which two copies of one game need not share.
    pub fn untimed_text(&self) -> String {
        let mut is_in_time = false;
        let mut text = self.text.clone();
        text.retain(|character| {
            is_in_time = character == TIME_MARK || (is_in_time && character != ENTRY_END);
            !is_in_time
        });
        text
    }

    pub fn entry_count(&self) -> usize {
        self.entry_count
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut rest = self.text.as_str();
        std::iter::from_fn(move || {
            let written;
            (written, rest) = cut_at(rest, ENTRY_END)?;
            Entry::read(written).ok()
        })
    }

    /// Every move ever made, whether or not it is in effect.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.entries().filter_map(|entry| match entry.event {
            Event::Move(text) => Some(text),
            Event::Undo | Event::Redo => None,
        })
    }

    /// How many moves are in effect or can be redone.
    pub fn line_length(&self) -> usize {
        self.line.len()
    }

    /// The moves that lead from one position on the line to a later one.
    pub fn moves_between(&self, from: usize, to: usize) -> impl Iterator<Item = &str> {
        let starts = self.line.get(from..to).unwrap_or_default();
        starts.iter().map(|&start| self.move_at(start))
    }

    pub fn next_undone(&self) -> Option<&str> {
        Some(self.move_at(*self.line.get(self.position)?))
    }

    pub fn allows(&self, event: Event) -> bool {
        match event {
            Event::Move(_) => true,
            Event::Undo => self.position > 0,
            Event::Redo => self.position < self.line.len(),
        }
    }

    /// Adds an event that the log `allows`, with the game clock unless that is implied or unknown.
    pub fn append(&mut self, event: Event, clock_ms: Option<u64>) {
        self.follow(event, self.text.len());
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{event}");
        if let Some(clock_ms) = clock_ms {
            let elapsed_ms = clock_ms.saturating_sub(self.timed_ms);
            self.timed_ms += elapsed_ms;
            let _ = write!(self.text, "{TIME_MARK}{elapsed_ms}");
        }
        self.text.push(ENTRY_END);
    }

    fn follow(&mut self, event: Event, start: usize) {
        self.entry_count += 1;
        match event {
            Event::Move(_) => {
                self.line.truncate(self.position);
                self.line.push(start);
                self.position += 1;
            }
            Event::Undo => self.position -= 1,
            Event::Redo => self.position += 1,
        }
    }

    fn move_at(&self, start: usize) -> &str {
        let rest = self.text.get(start..).unwrap_or_default();
        let is_end = |byte| byte == ENTRY_END as u8 || byte == TIME_MARK as u8;
        let length = rest.bytes().position(is_end).unwrap_or_default();
        rest.get(..length).unwrap_or_default()
    }
}

/// `split_once` for an ASCII mark. Entries are a few bytes long, where a plain scan is faster.
fn cut_at(text: &str, mark: char) -> Option<(&str, &str)> {
    let place = text.bytes().position(|byte| byte == mark as u8)?;
    Some((text.get(..place)?, text.get(place + 1..)?))
}
