//! What the page needs of Mines.

use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::game::Game;
use crate::error::Result;
use crate::grid::Size;
use crate::mines::{Mines, most_fair_mines};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface MinesView {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  readonly seed: number;
  readonly minesLeft: number;
  /** Checked, not just claimed: the board needs no guess. */
  readonly isFair: boolean;
  /** A letter a cell: H hidden, F flag, 0-8 open, * mine, ! the fatal mine, X wrong flag. */
  readonly cells: string;
  /** Where the player last dug, once they have. */
  readonly latest: { x: number; y: number } | undefined;
  /** Only after a win. */
  readonly score: { readonly threeBv: number; readonly efficiencyPercent: number } | undefined;
}
"#;

#[wasm_bindgen(js_name = minesView, unchecked_return_type = "MinesView")]
pub fn mines_view(game: &Game) -> Result<JsValue> {
    Ok(to_js(&game.0.rules::<Mines>()?.view()))
}

/// Plays the first dig that `minesFirstDig` gave, which needs no second proof.
#[wasm_bindgen(js_name = minesPlayDeal)]
pub fn mines_play_deal(game: &mut Game, first_dig: &str) -> Result<()> {
    game.0.play(first_dig)?;
    game.0.rules_mut::<Mines>()?.trust_deal();
    Ok(())
}

/// The most mines that a no-guess deal of this size may have.
#[wasm_bindgen(js_name = minesFairLimit)]
pub fn mines_fair_limit(width: u8, height: u8) -> usize {
    most_fair_mines(Size::new(width.into(), height.into()))
}
