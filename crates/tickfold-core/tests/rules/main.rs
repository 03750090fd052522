//! The core's rules, by example and against a naive evaluator.

mod advice;
mod amounts;
mod arbitrary;
mod autobuy;
mod breakdowns;
mod build;
mod curves;
mod economy;
mod evaluator;
mod formulas;
mod kept;
mod leads_to;
mod modifiers;
mod moving;
mod mutation;
mod naive;
mod naive_purchase;
mod plans;
mod play;
mod power;
mod saves;
mod shop;
mod time;
mod trading;
mod tree;
mod validate;
