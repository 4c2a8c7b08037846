//! The `Game` class.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, coordinate, milliseconds, text, typed};
use crate::error::Result;
use crate::rules::Status;

/// One game of Minesweeper, Sokoban, Slide or Snake. Inputs return whether they changed it.
#[wasm_bindgen]
pub struct Game(pub(crate) crate::Game);

#[wasm_bindgen]
impl Game {
    /// Deals the game that an id names, such as `mines?size=30x16&mines=99&seed=7`.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string")] id: JsValue) -> Result<Game> {
        crate::Game::new(&text(&id, "id")?).map(Self)
    }

    /// Rebuilds a game from `save()`, with its clock and its undone moves.
    pub fn restore(#[wasm_bindgen(unchecked_param_type = "string")] save: JsValue) -> Result<Game> {
        crate::Game::restore(&text(&save, "save")?).map(Self)
    }

    /// Runs a puzzle's clock, or moves a started snake by one cell at most.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(js_name = elapsedMs, unchecked_param_type = "number")] elapsed: JsValue,
    ) -> Result<bool> {
        self.0.tick(milliseconds(&elapsed, "elapsedMs")?)
    }

    /// Taps a cell.
    pub fn click(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<bool> {
        self.0.click(coordinate(&x, "x")?, coordinate(&y, "y")?)
    }

    /// Presses long on a cell, which sets or lifts a flag.
    pub fn hold(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
    ) -> Result<bool> {
        self.0.hold(coordinate(&x, "x")?, coordinate(&y, "y")?)
    }

    /// Sends the keeper, a tile or the snake that way.
    pub fn swipe(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    ) -> Result<bool> {
        Ok(self.0.swipe(convert::direction(&direction)?))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn status(&self) -> Ts<Status> {
        typed(&self.0.status())
    }

    /// The visible board, one row a line.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// An id that holds the dealt board itself, and so outlives changes to the dealers.
    pub fn id(&self) -> String {
        self.0.id()
    }

    /// A good next action, if one is found in the time given.
    #[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
    pub fn hint(
        &mut self,
        #[wasm_bindgen(js_name = budgetMs, unchecked_param_type = "number")] budget: JsValue,
    ) -> Result<JsValue> {
        self.hint_within(milliseconds(&budget, "budgetMs")?)
    }

    /// What the counters and the result show: `timeMs`, `moves`, `stars` and the game's own.
    #[wasm_bindgen(unchecked_return_type = "Readonly<Record<string, number>>")]
    pub fn measures(&self) -> JsValue {
        convert::to_js(&self.0.measures())
    }

    /// An independent copy, to look ahead with. It needs its own `free()`.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        Self(self.0.clone())
    }

    /// The whole game as text, for `restore`.
    pub fn save(&self) -> String {
        self.0.save()
    }
}

impl Game {
    #[cfg(feature = "solvers")]
    fn hint_within(&mut self, budget_ms: f64) -> Result<JsValue> {
        Ok(convert::to_js(&self.0.hint(budget_ms)))
    }

    /// The page asks for `advise` instead.
    #[cfg(not(feature = "solvers"))]
    fn hint_within(&mut self, _: f64) -> Result<JsValue> {
        Err(crate::error::Error::needs_solvers())
    }
}
