//! The autopilot, and the way out of a lost game.

mod autopilot;
#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(target_arch = "wasm32")]
mod presets;
mod review;
