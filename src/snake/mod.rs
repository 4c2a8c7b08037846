//! Snake.

#[cfg(feature = "solvers")]
mod autopilot;
mod blocks;
mod body;
mod field;
mod food_supply;
mod hazards;
mod maze;
mod moves;
mod pacing;
mod planned_steps;
#[cfg(feature = "solvers")]
mod racing;
mod rules;
mod scoring;
mod setup;
mod stages;
mod twists;
#[cfg(feature = "solvers")]
mod way_out;

#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(all(target_arch = "wasm32", feature = "solvers"))]
mod presets;
#[cfg(target_arch = "wasm32")]
mod view;

pub use rules::Snake;
#[cfg(feature = "solvers")]
pub use way_out::WayOut;
