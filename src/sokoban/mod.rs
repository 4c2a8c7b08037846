//! Sokoban: the rules and what helps to play them, then the solver, generator and files.

pub mod board;
pub mod box_routes;
pub mod campaign;
pub mod hints;
pub mod level;
pub mod lurd;
pub mod walk;
pub mod warnings;

#[cfg(feature = "solvers")]
mod bests;
mod blocks;
mod board_key;
#[cfg(all(test, feature = "solvers"))]
mod brute_force;
#[cfg(target_arch = "wasm32")]
mod exports;
mod findings;
mod floor;
mod known_solution;
#[cfg(all(test, feature = "solvers"))]
mod published;
#[cfg(feature = "solvers")]
mod racing;
mod rules;
mod scoring;
mod series;

#[cfg(all(feature = "solvers", any(test, target_arch = "wasm32")))]
pub mod editor;
#[cfg(feature = "solvers")]
pub mod formats;
#[cfg(feature = "solvers")]
pub mod generator;
#[cfg(feature = "solvers")]
pub mod rounds;
#[cfg(feature = "solvers")]
pub mod run_length;
#[cfg(feature = "solvers")]
pub mod solver;
#[cfg(feature = "solvers")]
pub mod study;
#[cfg(feature = "solvers")]
pub mod think;

pub use rules::Sokoban;
