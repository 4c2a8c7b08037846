//! The solver, the review of a game, and boards and solutions as people paste them.

#[cfg(target_arch = "wasm32")]
mod exports;
mod hint;
pub mod pasted;
mod review;
mod solution_text;
pub mod solver;
mod splits;
