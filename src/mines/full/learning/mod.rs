//! What makes a player better: drills for each pattern, and the review of a game.

mod drill;
#[cfg(target_arch = "wasm32")]
mod exports;
mod review;
