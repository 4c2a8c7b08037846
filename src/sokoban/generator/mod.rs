//! The level generator.
//!
//! `layout` draws a room, `search` pulls the boxes back from its goals, `merit` rates the
//! best start found, and `anneal` alters the room and tries again. `draft` then proves par
//! and walls up whatever plays no part.

mod anneal;
mod cells;
mod draft;
mod grades;
mod layout;
mod merit;
mod room;
mod route;
mod search;
mod weekdays;
#[cfg(not(target_arch = "wasm32"))]
pub mod workshop;

pub use grades::fresh_level;
pub use weekdays::weekday_level;
