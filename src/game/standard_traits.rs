//! `Game` with Rust's standard traits.

use std::fmt;
use std::str::FromStr;

use super::Game;
use crate::error::{Error, Result};

/// The visible board, as [`Game::text`] gives it.
impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Game")
            .field("id", &self.id())
            .field("status", &self.status())
            .field("moves", &self.log.position())
            .field("text", &self.text())
            .finish_non_exhaustive()
    }
}

/// Deals the game that an id names, as [`Game::new`] does.
impl FromStr for Game {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        Self::new(id)
    }
}
