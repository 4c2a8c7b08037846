//! What JavaScript can ask of Slide.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Slide;
use super::coach::{SlideCoaching, coach};
use super::lessons::{LESSONS, SlideDrill};
use super::modes::SlideMode;
use super::picture_options::PictureOptions;
use crate::error::Result;
use crate::grid::{Cell, Direction};
use crate::wasm::Game;
use crate::wasm::convert::{from_js, must_be, typed};

/// The way that a tap would slide the tile in this cell.
#[wasm_bindgen(js_name = slideWayOf)]
pub fn way_of(game: &Game, x: usize, y: usize) -> Result<Option<Ts<Direction>>> {
    let run = game.0.rules::<Slide>()?.run_from(Cell::new(x, y));
    Ok(run.map(|run| typed(&run.way)))
}

/// The tile to move next.
#[derive(Serialize, Tsify)]
pub struct SlideAdvice {
    cell: Cell,
    tile: u8,
    way: Direction,
}

/// The next move of the route that hints follow. Undefined where that takes a search.
#[wasm_bindgen(js_name = slideKnownAdvice)]
pub fn known_advice(game: &Game) -> Result<Option<Ts<SlideAdvice>>> {
    let slide = game.0.rules::<Slide>()?;
    let (board, advice) = (slide.board(), slide.advice());
    let way = advice.remaining().and(advice.next_way());
    Ok(way.and_then(|way| {
        let cell = board.mover(way)?;
        let tile = board.tiles()[board.size().index_of(cell)];
        Some(typed(&SlideAdvice { cell, tile, way }))
    }))
}

/// Hands the game a solution from `slidePar`, for its par and its hints.
#[wasm_bindgen(js_name = slideLearn)]
pub fn learn(game: &mut Game, moves: &str, optimal: bool) -> Result<()> {
    game.0.rules_mut::<Slide>()?.learn(moves, optimal);
    Ok(())
}

/// What a mode's key says. Undefined for one that is not of this release.
#[wasm_bindgen(js_name = slideMode)]
pub fn mode(key: &str) -> Option<Ts<SlideMode>> {
    SlideMode::of_key(key).as_ref().map(typed)
}

#[wasm_bindgen(js_name = slideModeKey)]
pub fn mode_key(
    #[wasm_bindgen(unchecked_param_type = "SlideMode")] mode: JsValue,
) -> Result<String> {
    Ok(from_js::<SlideMode>(mode, "mode")?.key())
}

/// The id of a fresh deal in a mode.
#[wasm_bindgen(js_name = slideIdOfMode)]
pub fn id_of_mode(key: &str) -> Result<String> {
    let mode = SlideMode::of_key(key).ok_or_else(|| must_be("mode", "a mode's key"))?;
    Ok(mode.id())
}

/// The id of the game's board as it is sent to someone, with these and no other labels.
#[wasm_bindgen(js_name = slideSentId)]
pub fn sent_id(
    game: &Game,
    message: Option<String>,
    picture: Option<String>,
    photo: Option<String>,
) -> Result<String> {
    let mut id = game.0.rules::<Slide>()?.board_id();
    PictureOptions {
        picture,
        photo,
        message,
    }
    .append_to(&mut id);
    Ok(id)
}

/// The next aim of the method that people use. Undefined once the board is solved.
#[wasm_bindgen(js_name = slideCoach)]
pub fn slide_coach(game: &Game) -> Result<Option<Ts<SlideCoaching>>> {
    Ok(coach(game.0.rules::<Slide>()?.board()).as_ref().map(typed))
}

/// A board on which to practise one step of that method.
#[wasm_bindgen(js_name = slideDrill)]
pub fn slide_drill(lesson: &str, seed: u32) -> Result<Ts<SlideDrill>> {
    let found = LESSONS.iter().find(|known| known.name == lesson);
    let lesson = found.ok_or_else(|| must_be("lesson", "row, row-end or last-rows"))?;
    Ok(typed(&lesson.drill(seed)))
}
