//! The solver, the coach, and boards and solutions as people paste them.

#[cfg(target_arch = "wasm32")]
mod exports;
mod learning;
pub mod pasted;
mod solution_text;
pub mod solver;
