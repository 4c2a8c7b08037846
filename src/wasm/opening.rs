//! Pasted text. `src/files/` makes text of a file.

use wasm_bindgen::prelude::*;

use super::convert;
use crate::error::Result;
use crate::opening;

/// The id of the one board in the text: an id, a link, or a board of any puzzle.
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

/// What `readLink` gives for a link to a screen, and otherwise what `readBoardText` does.
#[wasm_bindgen(js_name = readAddress)]
pub fn read_address(text: &str) -> Result<String> {
    opening::read_address(text)
}
