//! Minesweeper: its rules, a generator whose boards need no guess, hints and exact odds.

mod deal;
mod field;
mod logic;
mod modes;
mod moves;
#[cfg(feature = "solvers")]
mod racing;
mod rules;
mod scoring;
mod setup;
mod supposition;
mod walkthrough;

#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(target_arch = "wasm32")]
mod view;

#[cfg(feature = "solvers")]
pub mod formats;
#[cfg(feature = "solvers")]
mod guess;
#[cfg(feature = "solvers")]
mod hint;
#[cfg(feature = "solvers")]
mod learning;
#[cfg(feature = "solvers")]
mod odds;
#[cfg(feature = "solvers")]
mod sight;

#[cfg(feature = "solvers")]
pub use odds::mine_odds;
pub use rules::Mines;
