//! Minesweeper through the public face.

mod boards;
mod checker;
mod deals;
mod formats;
mod hints;
mod logic;
mod odds;
mod rules;
#[path = "../support/mod.rs"]
mod support;
