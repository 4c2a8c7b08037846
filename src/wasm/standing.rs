//! Comparing results, for the page.

use js_sys::Reflect;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::convert::typed;
use crate::game::Standing;
use crate::scoring::Gap;

/// The bests are ranks from earlier results without help: the mode's, and the board's.
#[wasm_bindgen(js_name = standingOf)]
pub fn standing_of(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "number | undefined")] mode_best: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Record<string, number> | undefined")]
    board_best: JsValue,
) -> Ts<Standing> {
    let on_board = |measure: &str| Reflect::get(&board_best, &measure.into()).ok()?.as_f64();
    typed(&game.0.standing(mode_best.as_f64(), on_board))
}

/// How one figure differs from another, such as an average. Undefined if it does not.
#[wasm_bindgen(js_name = gapOf)]
pub fn gap_of(measure: &str, figure: f64, other: f64) -> Option<Ts<Gap>> {
    Gap::of_figures(measure, figure, other).as_ref().map(typed)
}
