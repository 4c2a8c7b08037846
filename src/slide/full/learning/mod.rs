//! What teaches: the coach, its lessons, and a look back at a game.

pub mod coach;
pub mod lessons;
pub mod review;
pub mod splits;
