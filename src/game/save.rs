//! The save format: a version line, then one `name value` line for each field.

use std::borrow::Cow;
use std::fmt::Write;
use std::str::FromStr;

use super::clock::Clock;
use super::log::{Event, Log};
use crate::error::{Error, ErrorKind, Result};

const VERSION: u32 = 2;
const LARGEST_SAVE: usize = 16 << 20;

pub struct Save<'a> {
    /// The deal before any move.
    pub id: &'a str,
    pub is_dealt: bool,
    pub clock: Clock,
    pub is_assisted: bool,
    pub notes: &'a str,
    pub log: Cow<'a, Log>,
}

impl<'a> Save<'a> {
    pub fn write(&self) -> String {
        let log = self.log.text();
        let mut text = String::with_capacity(self.id.len() + self.notes.len() + log.len() + 160);
        let fields: [(&str, &dyn std::fmt::Display); 8] = [
            ("fairsquare", &VERSION),
            ("id", &self.id),
            ("dealt", &self.is_dealt),
            ("clock", &self.clock.total_us),
            ("step", &self.clock.since_step_us),
            ("assisted", &self.is_assisted),
            ("notes", &self.notes),
            ("log", &log),
        ];
        for (name, value) in fields {
            // Writing to a `String` cannot fail.
            let _ = writeln!(text, "{name} {value}");
        }
        // A save cut short at a move's end would otherwise pass for a shorter game.
        text + "end"
    }

    pub fn read(text: &'a str) -> Result<Self> {
        if text.len() > LARGEST_SAVE {
            return Err(Error::new(
                ErrorKind::TooLarge,
                "a save may be 16 MB at most",
            ));
        }
        let mut fields = Fields(text.lines());
        let version: u32 = fields.parsed("fairsquare")?;
        if version > VERSION {
            let message = format!("the save has version {version}, from a newer release");
            return Err(Error::new(ErrorKind::NewerSave, message));
        }
        if version == 0 {
            return Err(damaged("its version is unknown"));
        }
        let save = Self {
            id: fields.text("id")?,
            // Version 1 did not say, so its boards have the benefit of the doubt.
            is_dealt: version == 1 || fields.parsed("dealt")?,
            clock: Clock {
                total_us: fields.parsed("clock")?,
                since_step_us: fields.parsed("step")?,
            },
            is_assisted: fields.parsed("assisted")?,
            notes: fields.text("notes")?,
            log: Cow::Owned(match version {
                1 => fields.move_list()?,
                _ => fields.log("log")?,
            }),
        };
        let is_whole = fields.text("end")?.is_empty() && fields.0.all(str::is_empty);
        if !is_whole {
            return Err(damaged("text follows its end"));
        }
        Ok(save)
    }
}

pub fn damaged(why: &str) -> Error {
    Error::new(
        ErrorKind::DamagedSave,
        format!("the save is damaged: {why}"),
    )
}

/// For a fault that the rules found in a save.
pub fn damaged_by(error: Error) -> Error {
    damaged(&error.to_string())
}

struct Fields<'a>(std::str::Lines<'a>);

impl<'a> Fields<'a> {
    fn text(&mut self, name: &str) -> Result<&'a str> {
        let line = self.0.next().unwrap_or_default();
        match line.split_once(' ').unwrap_or((line, "")) {
            (found, value) if found == name => Ok(value),
            _ => Err(damaged(&format!("its \"{name}\" line is missing"))),
        }
    }

    fn log(&mut self, name: &str) -> Result<Log> {
        Log::read(self.text(name)?).map_err(damaged_by)
    }

    /// Version 1 has a list of moves, of which those past `position` were undone.
    fn move_list(&mut self) -> Result<Log> {
        let position: usize = self.parsed("position")?;
        let mut log = self.log("moves")?;
        let undone = log.position().checked_sub(position);
        for _ in 0..undone.ok_or_else(|| damaged("its position is not among its moves"))? {
            log.append(Event::Undo, None);
        }
        Ok(log)
    }

    fn parsed<T: FromStr>(&mut self, name: &str) -> Result<T> {
        let value = self.text(name)?.parse();
        value.map_err(|_| damaged(&format!("its \"{name}\" line cannot be read")))
    }
}
