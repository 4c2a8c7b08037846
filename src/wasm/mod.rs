//! The exports that no single game owns. Each game's own are in its `exports` module.
//!
//! `npm/engine.ts` lists the package's public interface. The rest serve the page or its worker.

mod challenge;
pub(crate) mod convert;
#[cfg(feature = "solvers")]
mod full;
mod game;
mod occasion;
#[cfg(feature = "solvers")]
mod opening;
mod page;
mod replay;
#[cfg(feature = "solvers")]
mod review;
mod standing;
pub(crate) mod worker;

pub(crate) use game::Game;

/// Two kilobytes less to download than the standard allocator.
#[cfg(not(feature = "solvers"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
