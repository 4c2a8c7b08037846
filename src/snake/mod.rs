//! Snake.

#[cfg(feature = "solvers")]
mod autopilot;
mod blocks;
mod body;
mod field;
mod food_supply;
mod maze;
mod moves;
mod planned_steps;
mod rules;
mod setup;
mod view;

#[cfg(all(feature = "solvers", target_arch = "wasm32"))]
pub use autopilot::snake_autopilot;
pub use rules::Snake;
