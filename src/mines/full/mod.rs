//! Hints, lessons and other programs' formats.

#[cfg(target_arch = "wasm32")]
mod exports;
pub mod formats;
mod guess;
mod hint;
mod learning;
