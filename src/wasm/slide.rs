//! What the page needs of Slide.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::game::Game;
use crate::error::Result;
use crate::grid::Cell;
use crate::slide::{Length, Shuffle, Slide};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface SlideView {
  readonly width: number;
  readonly height: number;
  /** Row by row, with 0 for the gap. Tile n belongs at place n - 1. */
  readonly tiles: readonly number[];
  readonly isGentle: boolean;
  readonly isTyped: boolean;
  /** One for each tile moved, as par counts them. */
  readonly moves: number;
  readonly par: SlideLength | undefined;
  /** What is left of the plan that hints follow, while the player is on it. */
  readonly remaining: SlideLength | undefined;
}

export interface SlideLength {
  readonly moves: number;
  readonly isShortest: boolean;
}
"#;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View<'a> {
    width: usize,
    height: usize,
    tiles: &'a [u8],
    is_gentle: bool,
    is_typed: bool,
    moves: usize,
    par: Option<Length>,
    remaining: Option<Length>,
}

#[wasm_bindgen(js_name = slideView, unchecked_return_type = "SlideView")]
pub fn slide_view(game: &Game) -> Result<JsValue> {
    let slide = game.0.rules::<Slide>()?;
    let board = slide.board();
    Ok(to_js(&View {
        width: board.size().width,
        height: board.size().height,
        tiles: board.tiles(),
        is_gentle: slide.shuffle() == Some(Shuffle::Gentle),
        is_typed: slide.shuffle().is_none(),
        moves: slide.tile_moves(),
        par: slide.advice().par(),
        remaining: slide.advice().remaining(),
    }))
}

/// The way that a tap would slide the tile in this cell.
#[wasm_bindgen(js_name = slideWayOf, unchecked_return_type = "Direction | undefined")]
pub fn slide_way_of(game: &Game, x: usize, y: usize) -> Result<JsValue> {
    let run = game.0.rules::<Slide>()?.run_from(Cell::new(x, y));
    Ok(to_js(&run.map(|run| run.way)))
}

/// Hands the game a solution from `solveSlide`, for its par and its hints.
#[wasm_bindgen(js_name = slideLearn)]
pub fn slide_learn(game: &mut Game, moves: &str, optimal: bool) -> Result<()> {
    game.0.rules_mut::<Slide>()?.learn(moves, optimal);
    Ok(())
}
