//! Hints that may be guesses, the review of a game, and other programs' formats.

#[cfg(target_arch = "wasm32")]
mod exports;
pub mod formats;
mod guess;
mod hint;
mod review;
