//! What JavaScript can ask of Snake's autopilot, and the presets that the build writes out.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::presets::{self, SnakePresets};
use super::way_out::{SecondChance, WayOut};
use crate::error::Result;
use crate::wasm::Game;
use crate::wasm::convert::typed;

#[wasm_bindgen(js_name = snakePresets)]
pub fn presets() -> Result<Ts<SnakePresets>> {
    Ok(typed(&presets::presets()?))
}

/// The last moment of a lost game from which the autopilot lives, and the way that it goes.
#[wasm_bindgen(js_name = snakeWayOut)]
pub fn way_out(game: &Game) -> Result<Ts<SecondChance>> {
    let way = WayOut::of(&game.0)?;
    Ok(typed(&SecondChance { way }))
}
