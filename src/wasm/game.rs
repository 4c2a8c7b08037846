//! The `Game` class.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, coordinate, text, typed};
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

    /// Runs a puzzle's clock, or moves a started snake by one cell at most. A negative time counts as none.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(js_name = elapsedMs, unchecked_param_type = "number")] elapsed: JsValue,
    ) -> Result<bool> {
        let elapsed_ms = elapsed.as_f64();
        self.0
            .tick(elapsed_ms.ok_or_else(|| convert::must_be("elapsedMs", "a number"))?)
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

    /// Moves what stands on one cell to another: a Sokoban box, by the fewest pushes.
    pub fn drag(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: JsValue,
        #[wasm_bindgen(js_name = toX, unchecked_param_type = "number")] to_x: JsValue,
        #[wasm_bindgen(js_name = toY, unchecked_param_type = "number")] to_y: JsValue,
    ) -> Result<bool> {
        let (x, y) = (coordinate(&x, "x")?, coordinate(&y, "y")?);
        let (to_x, to_y) = (coordinate(&to_x, "toX")?, coordinate(&to_y, "toY")?);
        self.0.drag(x, y, to_x, to_y)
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

    /// Everything that a painter needs and a player can see. Each game adds fields of its own.
    #[wasm_bindgen(unchecked_return_type = "{ width: number; height: number }")]
    pub fn view(&self) -> JsValue {
        self.0.view()
    }

    /// The visible board, one row a line.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// An id that holds the dealt board itself, and so outlives changes to the dealers.
    pub fn id(&self) -> String {
        self.0.id()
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

    /// The same board from its start, as a new game. It needs its own `free()`.
    pub fn restart(&self) -> Result<Game> {
        self.0.restart().map(Self)
    }

    /// The whole game as text, for `restore`.
    pub fn save(&self) -> String {
        self.0.save()
    }
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
impl Game {
    /// Declared in `npm/engine.ts`, so that every build's `Game` has the same type in the page.
    #[wasm_bindgen(skip_typescript)]
    pub fn hint(&mut self, budget: JsValue) -> Result<JsValue> {
        let budget_ms = convert::milliseconds(&budget, "budgetMs")?;
        Ok(convert::to_js(&self.0.hint(budget_ms)))
    }
}
