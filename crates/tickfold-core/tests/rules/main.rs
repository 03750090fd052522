//! The core's rules, by example and against a naive evaluator.

mod advice;
mod arbitrary;
mod build;
mod modifiers;
mod naive;
mod power;
mod saves;
mod shop;
mod time;
mod validate;
