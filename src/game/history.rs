//! The one list of moves, from which undo, redo, saves and replays all come.

use std::any::Any;
use std::fmt::Write;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::rules::{Hint, Input, Pace, Rules, Status};

const SEPARATOR: char = '.';

/// The moves as the text that a save holds, so saving a long game is one copy.
#[derive(Default)]
pub struct MoveList {
    /// Each move is followed by a separator. Undone moves stay until a new one is made.
    text: String,
    /// Where in `text` the moves in effect end.
    cursor: usize,
    /// How many moves are in effect.
    position: usize,
}

impl MoveList {
    pub fn split(text: &str) -> impl Iterator<Item = &str> {
        text.split_terminator(SEPARATOR)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn next_undone(&self) -> Option<&str> {
        Self::split(self.text.get(self.cursor..)?).next()
    }

    fn record(&mut self, played: &dyn std::fmt::Display) {
        self.text.truncate(self.cursor);
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{played}{SEPARATOR}");
        self.cursor = self.text.len();
        self.position += 1;
    }

    fn step_forward(&mut self) {
        self.cursor += self.next_undone().map_or(0, |text| text.len() + 1);
        self.position += 1;
    }

    fn step_back(&mut self) {
        let earlier = &self.text.as_bytes()[..self.cursor - 1];
        let separator = earlier.iter().rposition(|&byte| byte == SEPARATOR as u8);
        self.cursor = separator.map_or(0, |place| place + 1);
        self.position -= 1;
    }
}

/// Any game's rules with their moves. It hides which game it is.
pub trait History {
    fn input(&mut self, input: Input) -> Result<bool>;
    /// Plays a move given as text.
    fn play(&mut self, text: &str) -> Result<()>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn can_undo(&self) -> bool;
    fn moves(&self) -> &MoveList;

    fn id(&self) -> String;
    fn next_id(&self) -> String;
    fn mode(&self) -> String;
    fn score(&self, clock_ms: u32) -> Option<u32>;
    fn status(&self) -> Status;
    fn pace(&self) -> Pace;
    fn text(&self) -> String;
    fn hint(&mut self, budget: Budget) -> Option<Hint>;
    /// Each game's advice has a type of its own, so it is erased by handing it over.
    #[cfg(target_arch = "wasm32")]
    fn advise(&mut self, budget: Budget) -> Result<wasm_bindgen::JsValue>;
    fn notes(&self) -> String;
    fn recall(&mut self, notes: &str) -> Result<()>;
    fn rules(&self) -> &dyn Any;
    fn rules_mut(&mut self) -> &mut dyn Any;
}

pub fn deal<R: Rules>(options: &mut Options) -> Result<Box<dyn History>> {
    Ok(Box::new(Played {
        rules: R::deal(options)?,
        moves: MoveList::default(),
        traces: Vec::new(),
    }))
}

struct Played<R: Rules> {
    rules: R,
    moves: MoveList,
    traces: Vec<R::Trace>,
}

impl<R: Rules> Played<R> {
    fn apply(&mut self, played: &R::Move) -> Result<()> {
        if self.rules.status() != Status::Playing {
            return Err(Error::illegal_move("the game is over"));
        }
        let trace = self.rules.apply(played)?;
        if R::CAN_UNDO {
            self.traces.push(trace);
        }
        Ok(())
    }

    fn apply_and_record(&mut self, played: &R::Move) -> Result<()> {
        self.apply(played)?;
        self.moves.record(played);
        Ok(())
    }
}

impl<R: Rules> History for Played<R> {
    fn input(&mut self, input: Input) -> Result<bool> {
        if self.rules.status() != Status::Playing {
            return Ok(false);
        }
        let Some(played) = self.rules.interpret(input)? else {
            return Ok(false);
        };
        self.apply_and_record(&played)?;
        Ok(true)
    }

    fn play(&mut self, text: &str) -> Result<()> {
        self.apply_and_record(&text.parse()?)
    }

    fn undo(&mut self) -> bool {
        let Some(trace) = self.traces.pop() else {
            return false;
        };
        self.rules.revert(trace);
        self.moves.step_back();
        true
    }

    fn redo(&mut self) -> bool {
        let Some(Ok(played)) = self.moves.next_undone().map(str::parse) else {
            return false;
        };
        let is_redone = self.apply(&played).is_ok();
        if is_redone {
            self.moves.step_forward();
        }
        is_redone
    }

    fn can_undo(&self) -> bool {
        !self.traces.is_empty()
    }

    fn moves(&self) -> &MoveList {
        &self.moves
    }

    fn id(&self) -> String {
        self.rules.id()
    }

    fn next_id(&self) -> String {
        self.rules.next_id()
    }

    fn mode(&self) -> String {
        self.rules.mode()
    }

    fn score(&self, clock_ms: u32) -> Option<u32> {
        self.rules.score(clock_ms)
    }

    fn status(&self) -> Status {
        self.rules.status()
    }

    fn pace(&self) -> Pace {
        self.rules.pace()
    }

    fn text(&self) -> String {
        self.rules.text()
    }

    fn hint(&mut self, budget: Budget) -> Option<Hint> {
        self.rules.hint(budget)
    }

    #[cfg(target_arch = "wasm32")]
    fn advise(&mut self, budget: Budget) -> Result<wasm_bindgen::JsValue> {
        Ok(crate::wasm::convert::to_js(&self.rules.advise(budget)?))
    }

    fn notes(&self) -> String {
        self.rules.notes()
    }

    fn recall(&mut self, notes: &str) -> Result<()> {
        self.rules.recall(notes)
    }

    fn rules(&self) -> &dyn Any {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut dyn Any {
        &mut self.rules
    }
}
