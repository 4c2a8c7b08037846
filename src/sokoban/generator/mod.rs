//! The level generator.
//!
//! `layout` draws a room, `search` pulls the boxes back from its goals, `merit` rates the
//! best start found, and `anneal` alters the room and tries again. `draft` then proves par
//! and walls up whatever plays no part.

pub mod anneal;
mod cells;
mod draft;
mod grades;
pub mod layout;
mod merit;
mod room;
mod route;
mod search;
mod weekdays;

pub use grades::fresh_level;
pub use weekdays::weekday_level;
