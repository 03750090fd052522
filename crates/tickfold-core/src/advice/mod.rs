//! Advice: what a purchase would do, which one is best, and where always buying the best leads.

mod change;
mod gain;
mod market;
mod preview;
mod rank;
mod shelf;
mod simulate;

pub use market::Market;
pub use preview::{Item, Preview, preview_purchase};
pub use rank::{Advice, Quote, Quotes, RankOptions, rank_purchases};
pub use simulate::{SimulateOptions, SimulatedPurchase, Simulation, simulate};
