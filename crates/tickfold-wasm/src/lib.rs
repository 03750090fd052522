//! The exports behind the npm package. They convert, and call `tickfold-core`: no rule is here.
//!
//! Definitions, options and most results cross through serde. What crosses every frame does so as doubles in memory.

pub mod commands;
mod convert;
pub mod game;
mod items;
pub mod planner;
mod rows;
pub mod saves;

/// Smaller than the default allocator, and quicker.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
