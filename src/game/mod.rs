//! What the games share: ids, history, the clock and saves.

mod clock;
mod daily;
mod history;
mod registry;
mod save;

use serde::Serialize;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::grid::{Cell, Direction};
use crate::rules::{Hint, Input, Pace, Rules, Status};
use clock::Clock;
use history::{History, MoveList};
use save::{Save, damaged};

/// One game of any kind. Each input returns whether it changed anything.
pub struct Game {
    /// The id before any move, from which a save replays.
    dealt_id: String,
    history: Box<dyn History>,
    clock: Clock,
    is_assisted: bool,
}

/// What the page shows of any game, whatever its rules.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Progress {
    status: Status,
    /// How many moves are in effect.
    position: usize,
    can_undo: bool,
    can_redo: bool,
    is_assisted: bool,
    is_clock_running: bool,
    clock_ms: f64,
    since_step_ms: f64,
}

impl Game {
    pub fn new(id: &str) -> Result<Self> {
        let history = registry::deal_from_id(id)?;
        Ok(Self {
            dealt_id: history.id(),
            history,
            clock: Clock::default(),
            is_assisted: false,
        })
    }

    /// The game exactly as saved: board, clock, undo and redo.
    pub fn restore(text: &str) -> Result<Self> {
        let save = Save::read(text)?;
        let explain = |error: Error| damaged(&error.to_string());
        let mut game = Self::new(save.id).map_err(explain)?;
        for played in MoveList::split(save.moves) {
            game.history.play(played).map_err(explain)?;
        }
        while game.history.moves().position() != save.position {
            if !game.history.undo() {
                return Err(damaged("its position is not among its moves"));
            }
        }
        game.history.recall(save.notes).map_err(explain)?;
        game.clock = save.clock;
        game.is_assisted = save.is_assisted;
        Ok(game)
    }

    pub fn save(&self) -> String {
        let moves = self.history.moves();
        let save = Save {
            id: &self.dealt_id,
            clock: self.clock,
            is_assisted: self.is_assisted,
            notes: &self.history.notes(),
            position: moves.position(),
            moves: moves.text(),
        };
        save.write()
    }

    /// Runs a puzzle's clock, or moves a started snake by one cell at most.
    pub fn tick(&mut self, elapsed_ms: f64) -> Result<bool> {
        if !elapsed_ms.is_finite() || elapsed_ms < 0.0 {
            let message = "elapsedMs must be a finite number, 0 or more";
            return Err(Error::new("bad-argument", message));
        }
        match self.pace() {
            Pace::Still => Ok(false),
            Pace::Timed => Ok(self.clock.run(elapsed_ms)),
            Pace::Steps(step_ms) => {
                let is_due = self.clock.run_to_step(elapsed_ms, step_ms);
                Ok(is_due && self.history.input(Input::Step)?)
            }
        }
    }

    pub fn click(&mut self, x: usize, y: usize) -> Result<bool> {
        self.history.input(Input::Click(Cell::new(x, y)))
    }

    pub fn hold(&mut self, x: usize, y: usize) -> Result<bool> {
        self.history.input(Input::Hold(Cell::new(x, y)))
    }

    pub fn swipe(&mut self, direction: Direction) -> bool {
        self.history.input(Input::Swipe(direction)) == Ok(true)
    }

    /// Taking back a loss counts as help, since the player has seen what lay hidden.
    pub fn undo(&mut self) -> bool {
        let was_lost = self.status() == Status::Lost;
        let is_undone = self.history.undo();
        self.is_assisted |= was_lost && is_undone;
        is_undone
    }

    pub fn redo(&mut self) -> bool {
        self.history.redo()
    }

    pub fn status(&self) -> Status {
        self.history.status()
    }

    /// What the player can see, one row a line.
    pub fn text(&self) -> String {
        self.history.text()
    }

    /// The next thing to do. A hint given in play marks the game as assisted.
    pub fn hint(&mut self, budget_ms: f64) -> Option<Hint> {
        if self.status() == Status::Won {
            return None;
        }
        let hint = self.history.hint(Budget::of_ms(budget_ms))?;
        self.is_assisted |= self.status() == Status::Playing;
        Some(hint)
    }

    /// An id that spells out this very deal.
    pub fn id(&self) -> String {
        self.history.id()
    }

    fn pace(&self) -> Pace {
        match self.status() {
            Status::Playing => self.history.pace(),
            Status::Won | Status::Lost => Pace::Still,
        }
    }
}

/// What only the page needs.
impl Game {
    pub(crate) fn progress(&self) -> Progress {
        let moves = self.history.moves();
        Progress {
            status: self.status(),
            position: moves.position(),
            can_undo: self.history.can_undo(),
            can_redo: moves.next_undone().is_some(),
            is_assisted: self.is_assisted,
            is_clock_running: self.pace() != Pace::Still,
            clock_ms: self.clock.total_us as f64 / 1000.0,
            since_step_ms: self.clock.since_step_us as f64 / 1000.0,
        }
    }

    /// The id before any move, and the moves in effect: together, a replay.
    pub(crate) fn recording(&self) -> (&str, Vec<&str>) {
        let moves = self.history.moves();
        let in_effect = MoveList::split(moves.text()).take(moves.position());
        (&self.dealt_id, in_effect.collect())
    }

    pub(crate) fn input(&mut self, input: Input) -> Result<bool> {
        self.history.input(input)
    }

    /// How long until a game that moves by itself is due its next step.
    pub(crate) fn until_step_ms(&self) -> Option<f64> {
        match self.pace() {
            Pace::Steps(step_ms) => Some(self.clock.until_step_ms(step_ms)),
            Pace::Still | Pace::Timed => None,
        }
    }

    pub(crate) fn mode(&self) -> String {
        self.history.mode()
    }

    pub(crate) fn next_id(&self) -> String {
        self.history.next_id()
    }

    /// None until the game is over.
    pub(crate) fn score(&self) -> Option<u32> {
        let clock_ms = (self.clock.total_us.saturating_add(500) / 1000).try_into();
        let score = self.history.score(clock_ms.unwrap_or(u32::MAX));
        score.filter(|_| self.status() != Status::Playing)
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn advise(&mut self, budget_ms: f64) -> Result<wasm_bindgen::JsValue> {
        self.history.advise(Budget::of_ms(budget_ms))
    }

    pub(crate) fn notes(&self) -> String {
        self.history.notes()
    }

    pub(crate) fn recall(&mut self, notes: &str) -> Result<()> {
        self.history.recall(notes)
    }

    /// Plays one move, written as a save writes it.
    pub(crate) fn play(&mut self, text: &str) -> Result<()> {
        self.history.play(text)
    }

    pub(crate) fn mark_assisted(&mut self) {
        self.is_assisted = true;
    }

    pub(crate) fn rules<R: Rules>(&self) -> Result<&R> {
        self.history.rules().downcast_ref().ok_or_else(other_game)
    }

    /// For what is not a move, such as a plan that the worker found.
    pub(crate) fn rules_mut<R: Rules>(&mut self) -> Result<&mut R> {
        let rules = self.history.rules_mut();
        rules.downcast_mut().ok_or_else(other_game)
    }
}

fn other_game() -> Error {
    Error::new("bad-argument", "this call is for another kind of game")
}
