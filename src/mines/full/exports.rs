//! What JavaScript can ask of Minesweeper's solvers and readers.

use serde::Serialize;
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::budget::Budget;
use crate::error::Result;
use crate::mines::Mines;
use crate::mines::advice::{MinesAdvice, MinesPattern, MinesVerdict};
use crate::mines::full::formats;
use crate::mines::modes::{LADDER, MinesPresetName, Mode};
use crate::mines::setup::{Deal, LONGEST_SIDE};
use crate::rules::Rules;
use crate::wasm::Game;
use crate::wasm::convert::{integer, must_be, text, typed};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MinesPresets {
    ladder: Vec<MinesPreset>,
    lessons: Vec<MinesPattern>,
    longest_side: u32,
}

#[derive(Serialize, Tsify)]
pub struct MinesPreset {
    name: MinesPresetName,
    width: usize,
    height: usize,
    mines: usize,
    #[tsify(type = "MinesDeal")]
    deal: &'static str,
    /// The preset's mode, and its mode when dealt at random.
    modes: Vec<String>,
}

fn preset((name, mode): (MinesPresetName, Mode)) -> MinesPreset {
    let at_random = (mode.deal == Deal::Fair).then_some(Mode {
        deal: Deal::Random,
        ..mode
    });
    MinesPreset {
        name,
        width: mode.size.width,
        height: mode.size.height,
        mines: mode.mines,
        deal: mode.deal.name(),
        modes: [mode].into_iter().chain(at_random).map(Mode::key).collect(),
    }
}

#[wasm_bindgen(js_name = minesPresets)]
pub fn presets() -> Ts<MinesPresets> {
    typed(&MinesPresets {
        ladder: LADDER.map(preset).into(),
        lessons: MinesPattern::VARIANTS.into(),
        longest_side: LONGEST_SIDE,
    })
}

/// The id of an MBF file, or nothing if the bytes are something else.
#[wasm_bindgen(js_name = minesReadFile)]
pub fn read_file(bytes: &[u8]) -> Result<Option<String>> {
    formats::read_file(bytes)
}

/// The board for other programs, once its mines are laid.
#[derive(Serialize, Tsify)]
pub struct MinesExport {
    mbf: Vec<u8>,
    tatham: String,
}

#[wasm_bindgen(js_name = minesExport)]
pub fn export(game: &Game) -> Result<Option<Ts<MinesExport>>> {
    let Mines { field, start, .. } = game.0.rules::<Mines>()?;
    Ok(start.map(|start| {
        typed(&MinesExport {
            mbf: formats::mbf::write(field),
            tatham: formats::tatham::write(field, start),
        })
    }))
}

/// Nothing if the clues are too tangled to say.
#[wasm_bindgen(js_name = minesNeedsNoGuess)]
pub fn needs_no_guess(game: &Game, budget_ms: f64) -> Result<Option<bool>> {
    let mines = game.0.rules::<Mines>()?;
    Ok(formats::opening::needs_no_guess(mines, Budget::of_ms(budget_ms)).ok())
}

/// The hint, with the clues that explain it.
#[wasm_bindgen(js_name = minesAdvice)]
pub fn advice(game: &Game, budget_ms: f64) -> Result<Ts<MinesAdvice>> {
    let sight = game.0.rules::<Mines>()?.sight();
    Ok(typed(&sight.advice(Budget::of_ms(budget_ms))?))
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
