//! The WebAssembly exports behind the `tickfold` package: conversions only, no arithmetic.
//!
//! Inputs arrive as tapes (see [`tape`]), so no export ever runs the app's code, and none can be re-entered.

#![forbid(unsafe_code)]

pub mod advice;
pub mod clock;
pub mod modifiers;
pub mod power;
pub mod reply;
pub mod saves;
pub mod schema;
pub mod shop;
pub mod symbol;
pub mod tape;
