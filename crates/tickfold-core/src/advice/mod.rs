//! Advice: what a purchase would do, which is best, and where always buying the best leads.

mod gain;
mod preview;
mod rank;
mod simulate;

pub use preview::Preview;
pub use rank::{Advice, RankOptions};
pub use simulate::{SimulateOptions, Simulated, SimulatedPurchase};
