//! What the worker needs of every game.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::error::Result;

thread_local! {
    static SEARCH_LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Has every search call back as it goes, which is how a request reports progress.
#[wasm_bindgen(js_name = listenToSearches)]
pub fn listen_to_searches(#[wasm_bindgen(unchecked_param_type = "() => void")] listener: Function) {
    SEARCH_LISTENER.set(Some(listener));
}

pub fn report_search() {
    // A listener that throws must not end the search.
    let _ = SEARCH_LISTENER.with_borrow(|listener| listener.as_ref()?.call0(&JsValue::NULL).ok());
}

/// The save of a new game, for a deal that the page's own engine refuses as too slow.
#[wasm_bindgen(js_name = dealAsSave)]
pub fn deal_as_save(id: &str) -> Result<String> {
    Ok(crate::Game::new(id)?.save())
}
