//! What JavaScript can ask of a file. Refusals carry the same codes as the engine's errors.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::{Refusal, check_size};

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let code = if refusal.is_for_size() {
            "file-too-large"
        } else {
            "archive"
        };
        let thrown = js_sys::Error::new(&refusal.to_string());
        // Setting a property of a new `Error` cannot fail.
        let _ = Reflect::set(&thrown, &"code".into(), &code.into());
        thrown.into()
    }
}

/// The file itself, or what it holds if it is a zip, in the order of their names.
#[wasm_bindgen(js_name = textFilesIn, unchecked_return_type = "{ name: string; text: string }[]")]
pub fn text_files_in(file: Uint8Array) -> Result<JsValue, JsValue> {
    let files = crate::text_files_in(&bytes_of(&file)?)?;
    Ok(serde_wasm_bindgen::to_value(&files)?)
}

/// The text of a file that is no archive.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(file: Uint8Array) -> Result<String, Refusal> {
    crate::text_of(&bytes_of(&file)?)
}

/// The size is checked before the copy, since WebAssembly's memory never shrinks.
fn bytes_of(file: &Uint8Array) -> Result<Vec<u8>, Refusal> {
    check_size(file.length() as usize)?;
    Ok(file.to_vec())
}
