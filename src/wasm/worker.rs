//! What a worker needs of every game: to report a search's progress, and to make a slow deal.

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

/// Whether dealing this id takes long enough to drop frames.
#[wasm_bindgen(js_name = isSlowToDeal)]
pub fn is_slow_to_deal(id: &str) -> bool {
    crate::Game::is_slow_to_deal(id)
}

/// The save of a new game, which is how a deal comes back from a worker.
#[wasm_bindgen(js_name = dealAsSave)]
pub fn deal_as_save(id: &str) -> Result<String> {
    Ok(crate::Game::new(id)?.save())
}
