//! Buying and selling: prices, what a quantity comes to, and what a purchase does.

mod growth;
mod offer;
mod price;
mod purchase;
mod reset;
mod status;
mod stock;
mod totals;

pub(crate) use growth::Growths;
pub use offer::{Offer, ShopOptions, ShopQuantity, ShopRow};
pub(crate) use price::PriceRounding;
pub use purchase::{Purchase, Refusal, Sale, SellOptions};
pub(crate) use status::Status;
pub(crate) use totals::{RunningTotals, Totals};
