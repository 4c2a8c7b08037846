//! The rules, generators, solvers and file formats of Fairsquare's four games.
//!
//! Imports run one way: `wasm` → `game` → the four games → the modules they share.

// The native library leaves out `wasm`, the only caller of what the page alone needs.
// Dead code is caught by the wasm build with every feature on.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "game", feature = "solvers")),
    allow(dead_code)
)]

mod budget;
mod error;
mod game;
mod grid;
mod options;
mod random;
mod rules;
#[cfg(feature = "solvers")]
mod solution;

mod mines;
mod slide;
mod snake;
mod sokoban;

#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Error, Result};
pub use game::Game;
pub use grid::{Cell, Direction};
pub use rules::{Action, Hint, Status};
#[cfg(feature = "solvers")]
pub use {
    mines::mine_odds,
    slide::solve_slide,
    sokoban::{
        formats::{Level, Pack, Problem, TextFile, read_level_files, read_levels},
        solver::solve_sokoban,
    },
    solution::{Outcome, Solution},
};

#[cfg(all(feature = "solvers", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use sokoban::{generator::workshop, solver::solve_sokoban_by_work};
