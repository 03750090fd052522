//! Advice: what a purchase would do, which is best, and where always buying the best leads.

mod causes;
mod deals;
mod gain;
mod market;
mod outcomes;
mod preview;
mod rank;
mod ranking;
mod route;
mod shelves;
mod simulate;
mod worth;

pub(crate) use deals::Deals;
pub(crate) use market::{Lot, Market, Ware};
pub use preview::Preview;
pub use rank::{Advice, RankOptions};
pub(crate) use ranking::Ranking;
pub(crate) use route::{Routes, most_in_a_lot};
pub use simulate::{SimulateOptions, Simulated, SimulatedPurchase, Stall, StallReason};
