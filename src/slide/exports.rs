//! What JavaScript can ask of Slide.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::advice::RouteLength;
use super::deal::Shuffle;
use super::dressing::Dressing;
use super::{Slide, modes};
use crate::error::Result;
use crate::grid::{Cell, Direction};
use crate::wasm::Game;
use crate::wasm::convert::typed;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlideView {
    width: usize,
    height: usize,
    /// Row by row, with 0 for the gap. Tile n belongs at place n - 1.
    tiles: Vec<u8>,
    is_gentle: bool,
    /// One for each tile moved, as par counts them.
    moves: usize,
    par: Option<RouteLength>,
    /// What is left of the route that hints follow, while the player is on it.
    remaining: Option<RouteLength>,
    dressing: Dressing,
}

#[wasm_bindgen(js_name = slideView)]
pub fn view(game: &Game) -> Result<Ts<SlideView>> {
    let slide = game.0.rules::<Slide>()?;
    let board = slide.board();
    Ok(typed(&SlideView {
        width: board.size().width,
        height: board.size().height,
        tiles: board.tiles().to_vec(),
        is_gentle: slide.shuffle() == Some(Shuffle::Gentle),
        moves: slide.tile_moves(),
        par: slide.advice().par(),
        remaining: slide.advice().remaining(),
        dressing: slide.dressing().clone(),
    }))
}

/// The way that a tap would slide the tile in this cell.
#[wasm_bindgen(js_name = slideWayOf)]
pub fn way_of(game: &Game, x: usize, y: usize) -> Result<Option<Ts<Direction>>> {
    let run = game.0.rules::<Slide>()?.run_from(Cell::new(x, y));
    Ok(run.map(|run| typed(&run.way)))
}

/// Hands the game a solution from `slidePar`, for its par and its hints.
#[wasm_bindgen(js_name = slideLearn)]
pub fn learn(game: &mut Game, moves: &str, optimal: bool) -> Result<()> {
    game.0.rules_mut::<Slide>()?.learn(moves, optimal);
    Ok(())
}

/// The id of a fresh deal in a mode.
#[wasm_bindgen(js_name = slideIdOfMode)]
pub fn id_of_mode(mode: &str) -> String {
    modes::id(mode)
}

#[cfg(feature = "solvers")]
mod full_build {
    use serde::Serialize;
    use tsify::{Ts, Tsify};
    use wasm_bindgen::prelude::*;

    use crate::error::Result;
    use crate::slide::Slide;
    use crate::slide::board::{LONGEST_SIDE, SHORTEST_SIDE};
    use crate::slide::notation::write_board;
    use crate::slide::pictures::PICTURES;
    use crate::solution::Solution;
    use crate::wasm::Game;
    use crate::wasm::convert::{milliseconds, text, typed};

    #[derive(Serialize, Tsify)]
    #[serde(rename_all = "camelCase")]
    pub struct SlidePresets {
        /// The sides of the square boards on offer.
        squares: [usize; 4],
        shortest_side: usize,
        longest_side: usize,
        pictures: Vec<&'static str>,
    }

    #[wasm_bindgen(js_name = slidePresets)]
    pub fn presets() -> Ts<SlidePresets> {
        typed(&SlidePresets {
            squares: [3, 4, 5, 6],
            shortest_side: SHORTEST_SIDE,
            longest_side: LONGEST_SIDE,
            pictures: PICTURES.to_vec(),
        })
    }

    /// Solves the game's board as it was dealt.
    #[wasm_bindgen(js_name = slidePar)]
    pub fn par(game: &Game, budget_ms: f64) -> Result<Ts<Solution>> {
        let dealt = write_board(game.0.rules::<Slide>()?.dealt(), ' ', '\n');
        Ok(typed(&crate::solve_slide(&dealt, budget_ms)?))
    }

    /// Solves a board of numbers, whose rows end with a line break or `/`.
    #[wasm_bindgen(js_name = solveSlide)]
    pub fn solve_slide(
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(js_name = budgetMs, unchecked_param_type = "number")] budget: JsValue,
    ) -> Result<Ts<Solution>> {
        let (board, budget) = (text(&board, "board")?, milliseconds(&budget, "budgetMs")?);
        Ok(typed(&crate::solve_slide(&board, budget)?))
    }
}
