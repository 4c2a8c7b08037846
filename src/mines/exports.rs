//! What JavaScript can ask of Minesweeper.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Mines;
use super::modes::Mode;
use super::setup::most_fair_mines;
use super::view::MinesView;
use crate::error::Result;
use crate::grid::Size;
use crate::wasm::Game;
use crate::wasm::convert::typed;

#[wasm_bindgen(js_name = minesView)]
pub fn view(game: &Game) -> Result<Ts<MinesView>> {
    Ok(typed(&game.0.rules::<Mines>()?.view()))
}

/// Plays the first dig that `minesFirstDig` gave, which needs no second proof.
#[wasm_bindgen(js_name = minesPlayDeal)]
pub fn play_deal(game: &mut Game, first_dig: &str) -> Result<()> {
    game.0.play_now(first_dig)?;
    game.0.rules_mut::<Mines>()?.trust_deal();
    Ok(())
}

/// The most mines that a deal of this size may have.
#[wasm_bindgen(js_name = minesLimit)]
pub fn limit(width: u8, height: u8, is_fair: bool) -> usize {
    let size = Size::new(width.into(), height.into());
    match is_fair {
        true => most_fair_mines(size),
        false => size.area().saturating_sub(1),
    }
}

#[wasm_bindgen(js_name = minesId)]
pub fn id(width: u8, height: u8, mines: usize, is_fair: bool) -> String {
    let size = Size::new(width.into(), height.into());
    let mode = Mode {
        size,
        mines,
        is_fair,
    };
    mode.id()
}

#[cfg(feature = "solvers")]
mod full_build {
    use serde::Serialize;
    use tsify::{Ts, Tsify};
    use wasm_bindgen::prelude::*;

    use crate::budget::Budget;
    use crate::error::Result;
    use crate::grid::Cell;
    use crate::mines::Mines;
    use crate::mines::deal::first_dig;
    use crate::mines::hint::MinesVerdict;
    use crate::mines::modes::{MinesPresetName, Mode, PRESETS};
    use crate::mines::setup::LONGEST_SIDE;
    use crate::rules::Rules;
    use crate::wasm::Game;
    use crate::wasm::convert::{integer, must_be, text, typed};

    #[derive(Serialize, Tsify)]
    #[serde(rename_all = "camelCase")]
    pub struct MinesPresets {
        boards: Vec<MinesPreset>,
        longest_side: u32,
    }

    #[derive(Serialize, Tsify)]
    pub struct MinesPreset {
        name: MinesPresetName,
        width: usize,
        height: usize,
        mines: usize,
        /// Its modes when dealt fairly and at random.
        modes: [String; 2],
    }

    #[wasm_bindgen(js_name = minesPresets)]
    pub fn presets() -> Ts<MinesPresets> {
        let boards = PRESETS.map(|(name, size, mines)| MinesPreset {
            name,
            width: size.width,
            height: size.height,
            mines,
            modes: [true, false].map(|is_fair| {
                Mode {
                    size,
                    mines,
                    is_fair,
                }
                .key()
            }),
        });
        typed(&MinesPresets {
            boards: boards.into(),
            longest_side: LONGEST_SIDE,
        })
    }

    /// The move that starts the game at this cell, for `minesPlayDeal`.
    #[wasm_bindgen(js_name = minesFirstDig)]
    pub fn deal_first_dig(game: &Game, x: usize, y: usize) -> Result<String> {
        let setup = game.0.rules::<Mines>()?.setup;
        Ok(first_dig(setup, Cell::new(x, y))?.to_string())
    }

    /// What could be known before the dig that lost, unless the clues are too tangled to say.
    #[wasm_bindgen(js_name = minesVerdict)]
    pub fn verdict(game: &Game, budget_ms: f64) -> Result<Option<Ts<MinesVerdict>>> {
        let sight = game.0.rules::<Mines>()?.sight();
        let verdict = sight.verdict(Budget::of_ms(budget_ms));
        Ok(verdict.ok().as_ref().map(typed))
    }

    /// `mineOdds` for a game as it stands.
    #[wasm_bindgen(js_name = minesGameOdds)]
    pub fn game_odds(game: &Game) -> Result<Vec<f64>> {
        let mines = game.0.rules::<Mines>()?;
        crate::mine_odds(&mines.text(), mines.setup.mines)
    }

    /// The exact chance of a mine in each cell, row by row. Flags are not trusted.
    #[wasm_bindgen(js_name = mineOdds)]
    pub fn mine_odds(
        #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] mines: JsValue,
    ) -> Result<Vec<f64>> {
        let mines = integer(&mines, "mines")?;
        if mines < 0.0 {
            return Err(must_be("mines", "0 or more"));
        }
        crate::mine_odds(&text(&board, "board")?, mines as usize)
    }
}
