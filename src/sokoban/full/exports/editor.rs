//! The level editor.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::budget::Budget;
use crate::error::Result;
use crate::grid::Cell;
use crate::sokoban::full::editor::{self, Draft, SokobanDraft, SokobanEdit, SokobanVerdict};
use crate::sokoban::view::{BOX, FLOOR, GOAL, WALL};
use crate::wasm::convert::{from_js, typed};

/// From any level, or from text that is not quite one. No text gives an empty room.
#[wasm_bindgen(js_name = sokobanDraftOf)]
pub fn draft_of(text: &str) -> Result<Ts<SokobanDraft>> {
    Ok(typed(&SokobanDraft::from_text(text)?))
}

#[wasm_bindgen(js_name = sokobanEdit)]
pub fn edit(draft: Ts<SokobanDraft>, edit: Ts<SokobanEdit>) -> Result<Ts<SokobanDraft>> {
    let draft: SokobanDraft = from_js(draft.into(), "draft")?;
    Ok(typed(&draft.edited(&from_js(edit.into(), "edit")?)?))
}

#[derive(Serialize, Tsify)]
pub struct SokobanDraftView {
    /// As a game's view gives them.
    cells: Vec<u8>,
    width: usize,
    keeper: Option<Cell>,
    boxes: usize,
    goals: usize,
}

#[wasm_bindgen(js_name = sokobanDraftView)]
pub fn view(rows: &str, is_cropped: bool) -> Result<Ts<SokobanDraftView>> {
    let sheet = Draft::parse(rows)?;
    let draft = if is_cropped { sheet.cropped() } else { sheet };
    let describe = |cell| {
        let tile = draft.tiles[cell];
        let flags = [
            (draft.is_wall(cell), WALL),
            (tile.is_floor(), FLOOR),
            (tile.is_goal(), GOAL),
            (tile.has_box(), BOX),
        ];
        flags.iter().map(|&(is, flag)| u8::from(is) * flag).sum()
    };
    Ok(typed(&SokobanDraftView {
        cells: draft.size().cells().map(describe).collect(),
        width: draft.size().width,
        keeper: draft.keeper,
        boxes: draft.cells_where(|tile| tile.has_box()).len(),
        goals: draft.cells_where(|tile| tile.is_goal()).len(),
    }))
}

/// The draft as XSB, without its margins. Throws, naming the cause, if it is no level.
#[wasm_bindgen(js_name = sokobanDraftLevel)]
pub fn level(rows: &str) -> Result<String> {
    Ok(Draft::parse(rows)?.cropped().board()?.text())
}

#[wasm_bindgen(js_name = sokobanJudge)]
pub fn judge(draft: Ts<SokobanDraft>, budget_ms: f64) -> Result<Ts<SokobanVerdict>> {
    let draft = from_js(draft.into(), "draft")?;
    Ok(typed(&editor::judge(&draft, Budget::of_ms(budget_ms))?))
}

/// Moves the draft's boxes to a start that takes more pushes, if one is found.
#[wasm_bindgen(js_name = sokobanHarder)]
pub fn harder(draft: Ts<SokobanDraft>, budget_ms: f64) -> Result<Option<Ts<SokobanDraft>>> {
    let found = editor::harder(&from_js(draft.into(), "draft")?, Budget::of_ms(budget_ms))?;
    Ok(found.as_ref().map(typed))
}
