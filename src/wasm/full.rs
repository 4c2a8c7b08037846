//! The exports that need the solvers or every game, and that no single game owns.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Game;
use super::convert::typed;
use crate::game::daily;
use crate::scoring::HIGHER_IS_BETTER;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DailyPresets {
    week_begins: String,
}

#[wasm_bindgen(js_name = dailyPresets)]
pub fn presets() -> Ts<DailyPresets> {
    typed(&DailyPresets {
        week_begins: daily::WEEK_BEGINS.to_string(),
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MeasurePresets {
    higher_is_better: Vec<&'static str>,
}

#[wasm_bindgen(js_name = measurePresets)]
pub fn measure_presets() -> Ts<MeasurePresets> {
    typed(&MeasurePresets {
        higher_is_better: HIGHER_IS_BETTER.into(),
    })
}

/// Searches for a hint, and gives the game's notes. With `recallNotes`, the page's copy of the
/// game then gives that hint, and those that follow it, by itself.
#[wasm_bindgen(js_name = searchForHint)]
pub fn search_for_hint(game: &mut Game, budget_ms: f64) -> String {
    game.0.hint(budget_ms);
    game.0.notes()
}
