//! Opening an attempt for another occasion, and knowing a day's board.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::convert::typed;
use crate::error::Result;
use crate::game::daily::plans::{self, DailyPlan};

/// The id for the address bar, which gives away no solution.
#[wasm_bindgen(js_name = addressOf)]
pub fn address_of(game: &Game) -> String {
    game.0.address()
}

/// The attempt with the labels of the game just opened. Undefined if that changes nothing.
#[wasm_bindgen(js_name = reopenedAs)]
pub fn reopened_as(attempt: &Game, opened: &Game) -> Option<Game> {
    attempt.0.reopened_as(&opened.0).map(Game)
}

/// The attempt as that deal of ours. Undefined unless the two have the same board.
#[wasm_bindgen(js_name = vouchedBy)]
pub fn vouched_by(attempt: &Game, dealt: &Game) -> Option<Game> {
    attempt.0.vouched_by(&dealt.0).map(Game)
}

#[wasm_bindgen(js_name = dailyPlanOf)]
pub fn daily_plan_of(id: &str) -> Result<Ts<DailyPlan>> {
    Ok(typed(&plans::plan_of(id.trim_start_matches("daily/"))?))
}

/// False for a game that has no dailies.
#[wasm_bindgen(js_name = couldBeDaily)]
pub fn could_be_daily(game: &Game, date: &str) -> bool {
    plans::could_be_daily(&game.0, date) == Ok(true)
}
