//! Minesweeper: its rules, a generator whose boards need no guess, hints and exact odds.

mod deal;
mod field;
mod logic;
mod moves;
mod rules;
mod setup;
mod view;
mod walkthrough;

#[cfg(feature = "solvers")]
mod hint;
#[cfg(feature = "solvers")]
mod odds;
#[cfg(feature = "solvers")]
mod sight;

#[cfg(feature = "solvers")]
pub use odds::mine_odds;
pub use rules::Mines;
#[cfg(all(target_arch = "wasm32", feature = "game"))]
pub use setup::most_fair_mines;
#[cfg(all(target_arch = "wasm32", feature = "solvers"))]
pub use {deal::first_dig, setup::Setup, sight::Sight};
