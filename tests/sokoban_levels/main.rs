//! The campaign and the fresh levels, as a player is dealt them.

mod campaign;
mod fresh;
mod lessons;
mod playthrough;
mod warehouses;
