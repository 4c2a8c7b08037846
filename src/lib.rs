//! The rules, generators, solvers and file formats of Fairsquare's four games.
//!
//! Rules stand on the shared modules, `game` stands on the rules, and only `wasm` and each
//! game's `exports` know JavaScript.

// The native library leaves out the exports, the only callers of what the page alone needs.
// Dead code is caught by the wasm build with every feature on.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "solvers")),
    allow(dead_code)
)]

mod board_key;
mod budget;
mod error;
mod game;
mod grid;
#[cfg(feature = "solvers")]
mod opening;
mod options;
#[cfg(feature = "solvers")]
mod packing;
#[cfg(feature = "solvers")]
mod racing;
mod random;
mod rules;
mod scoring;
#[cfg(feature = "solvers")]
mod solution;
#[cfg(feature = "solvers")]
mod width;

#[cfg(feature = "mines")]
mod mines;
#[cfg(feature = "slide")]
mod slide;
#[cfg(feature = "snake")]
mod snake;
#[cfg(feature = "sokoban")]
mod sokoban;

#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Details, Error, Result};
pub use game::{BoardIdentity, Game, GameResult};
pub use grid::{Cell, Direction, Size};
pub use rules::{Action, Hint, Status};
pub use scoring::{Measures, StarTargets};
#[cfg(feature = "solvers")]
pub use {
    game::{Challenge, ProgressPoint, RaceRun, RaceVerdict, Sender},
    mines::{formats::read_file as read_mines_file, mine_odds},
    opening::{read_board, read_link},
    slide::solve_slide,
    snake::WayOut,
    sokoban::{
        formats::{Level, Pack, Problem, TextFile, read_level_files, read_levels, read_moves},
        solver::solve_sokoban,
    },
    solution::{Outcome, Solution},
};

#[cfg(all(feature = "solvers", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use sokoban::{generator::workshop, solver::solve_sokoban_by_work};
