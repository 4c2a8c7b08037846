//! Reviews and practice, which only the build with solvers has.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::convert::{milliseconds, to_js, typed};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::review::Review;
use crate::game::review::practice::{Lessons, PracticePuzzle};
use crate::grid::Cell;
use crate::verdict::Verdict;

#[wasm_bindgen]
impl Game {
    /// Where this game went wrong, in the order played. It changes nothing.
    // `npm/engine.ts` declares it, so that the page sees one type of `Game` in every build.
    #[wasm_bindgen(skip_typescript)]
    pub fn review(
        &self,
        #[wasm_bindgen(js_name = budgetMs, unchecked_param_type = "number")] budget: JsValue,
    ) -> Result<JsValue> {
        Ok(to_js(&self.0.review(milliseconds(&budget, "budgetMs")?)?))
    }
}

/// The turning points, with all that the page shows of them.
#[wasm_bindgen(js_name = reviewOf)]
pub fn review_of(game: &Game, budget_ms: f64) -> Result<Ts<Review>> {
    Ok(typed(&game.0.review_for_page(Budget::of_ms(budget_ms))?))
}

/// The errors of a finished game, and one position to practise.
#[wasm_bindgen(js_name = lessonsOf)]
pub fn lessons_of(game: &Game, budget_ms: f64) -> Result<Ts<Lessons>> {
    Ok(typed(&game.0.lessons(budget_ms)?))
}

/// The puzzle for a position and a cell that `lessonsOf` gave.
#[wasm_bindgen(js_name = practicePuzzle)]
pub fn practice_puzzle(
    before: &str,
    x: usize,
    y: usize,
    showing: usize,
    budget_ms: f64,
) -> Result<Option<Ts<PracticePuzzle>>> {
    let game = crate::Game::restore(before)?;
    let puzzle = game.practice_puzzle(Cell::new(x, y), showing, budget_ms)?;
    Ok(puzzle.as_ref().map(typed))
}

/// Judges the play that led from a puzzle to `answered`.
#[wasm_bindgen(js_name = judgeAnswer)]
pub fn judge_answer(puzzle: &Game, answered: &Game, budget_ms: f64) -> Result<Ts<Verdict>> {
    Ok(typed(&puzzle.0.judge_answer(&answered.0, budget_ms)?))
}
