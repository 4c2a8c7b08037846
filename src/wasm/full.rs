//! The exports that need the solvers or every game, and that no single game owns.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{to_js, typed};
use crate::error::Result;
use crate::game::daily;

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

#[wasm_bindgen(js_name = dailyPlans, unchecked_return_type = "DailyPlan[]")]
pub fn plans(date: &str) -> Result<JsValue> {
    Ok(to_js(&daily::plans::plans(date)?))
}
