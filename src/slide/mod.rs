//! The sliding puzzle: numbered tiles and one gap, solved when the gap comes last.

mod advice;
mod board;
mod deal;
mod dressing;
#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(feature = "solvers")]
mod learning;
mod modes;
mod notation;
#[cfg(feature = "solvers")]
mod pasted;
pub mod pictures;
#[cfg(feature = "solvers")]
mod racing;
mod relay;
mod route;
mod rules;
mod run;
mod scoring;
#[cfg(feature = "solvers")]
mod solution_text;
#[cfg(feature = "solvers")]
mod solver;

#[cfg(feature = "solvers")]
pub use pasted::read_pasted;
pub use rules::Slide;
#[cfg(feature = "solvers")]
pub use solver::solve_slide;
