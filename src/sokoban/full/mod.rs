//! The solver, the editor and level files.

mod bests;
#[cfg(test)]
mod brute_force;
#[cfg(any(test, target_arch = "wasm32"))]
mod editor;
#[cfg(target_arch = "wasm32")]
mod exports;
pub mod formats;
mod hint;
#[cfg(test)]
mod published;
mod review;
mod run_length;
pub mod solver;
pub mod study;
mod think;
#[cfg(not(target_arch = "wasm32"))]
pub mod workshop;
