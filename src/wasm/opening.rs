//! Pasted text. `lib/text-files.ts` makes text of a file.

use wasm_bindgen::prelude::*;

use super::convert;
use crate::error::Result;
use crate::opening;

/// The id of the one board in the text: an id or a link, a Sokoban board or a slide position.
#[wasm_bindgen(js_name = readBoardText)]
pub fn read_board_text(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<String> {
    opening::read_board(&convert::text(&text, "text")?)
}

/// What follows the `#` of the one link in the text, mended: an id, a replay or a screen.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
) -> Result<Option<String>> {
    opening::read_link(&convert::text(&text, "text")?)
}
