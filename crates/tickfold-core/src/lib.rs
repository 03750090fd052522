//! The rules of an idle game: upgrades, stacking buffs, prices, time and saves.
//!
//! The functions at the top of the crate take a [`Save`], check it, and answer or change it in place. A refusal is an
//! [`Error`] that names the field, and leaves the save as it was.
//!
//! ```
//! use tickfold_core::{Building, Save, TickOptions, all_building_power, apply_game_tick, buy_building};
//!
//! let farm = Building { id: "Farm".to_owned(), base_value: 8.0, base_price: 100.0, price_growth: None };
//! let mut save = Save { no_points: 100.0, ..Save::default() };
//! buy_building(&mut save, &farm, 1.0)?;
//! assert_eq!(all_building_power(&save)?, 8.0);
//!
//! apply_game_tick(&mut save, TickOptions { ticks: Some(60.0), ..TickOptions::default() })?;
//! assert_eq!(save.no_points, 8.0);
//! # Ok::<(), tickfold_core::Error>(())
//! ```
//!
//! Those functions keep nothing between calls. The stages behind them ([`Production`], [`Standing`], [`Span`],
//! [`Market`]) are public for callers that cache.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod advice;
mod building;
mod check;
mod clock;
mod content;
mod effect;
mod error;
mod id;
pub mod limits;
mod modifier;
mod number;
mod power;
mod price;
mod purchase;
mod save;
mod stored;
mod upgrade;
mod validate;

pub use advice::{
    Advice, Item, Market, Preview, Quote, Quotes, RankOptions, SimulateOptions, SimulatedPurchase, Simulation,
    preview_purchase, rank_purchases, simulate,
};
pub use building::{BoughtBuilding, Building};
pub use clock::{
    Earnings, Expired, OfflineOptions, Span, TickOptions, TickResult, apply_game_tick, apply_offline_progress, credit,
    tick_modifiers,
};
pub use content::Content;
pub use effect::{Effect, EffectConfiguration, EffectType, ItemType};
pub use error::{Error, ErrorCode, Problem, Result};
pub use id::{Id, Reserved};
pub use modifier::{
    AddModifierOptions, Aggregate, Attachment, Modifier, ModifierAggregate, ModifierDuration, ModifierEffect,
    ModifierEffectType, ModifierStack, Modifiers, Stacking, Standing, add_modifier, modifier_aggregate,
    modifier_stacks, oldest_of_source, remove_modifiers, ticks_left,
};
pub use number::Wide;
pub use power::{
    Explanation, Powers, Production, Step, StepCause, StepOperation, all_building_power, apply_click,
    bought_building_power, explain_power, mouse_power,
};
pub use price::{Batch, PriceCurve, building_price_for_quantity, max_affordable};
pub use purchase::{Refusal, Sale, buy_building, buy_upgrade, unlocked_upgrades};
pub use save::{Save, check_amount, check_balance, check_clock, check_produced_value, prestige_reset};
pub use stored::{
    Loaded, SAVE_VERSION, StoredBuilding, StoredSave, UnknownBuilding, UnknownItems, UnknownUpgrade, check_version,
    load_save, to_stored_save,
};
pub use upgrade::{UnlockCondition, Upgrade};
pub use validate::validate_content;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct ManualExamples;
