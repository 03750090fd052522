//! The rules of an idle game: a whole economy as data, with upgrades, buffs, prices, time and saves.
//!
//! The functions at the top of the crate take a [`Save`], check it, and answer or change it in place. A refusal is an
//! [`Error`] that names the field, and leaves the save as it was.
//!
//! ```
//! use tickfold_core::{Building, Save, TickOptions, all_building_power, apply_game_tick, buy_building};
//!
//! let farm: Building = serde_json::from_str(r#"{ "id": "Farm", "baseValue": 8, "basePrice": 100 }"#)?;
//! let mut save = Save { no_points: 100.0.into(), ..Save::default() };
//! buy_building(&mut save, &farm, 1.0)?;
//! assert_eq!(all_building_power(&save)?, 8.0);
//!
//! apply_game_tick(&mut save, TickOptions { seconds: Some(1.0), ..TickOptions::default() })?;
//! assert_eq!(save.no_points, 8.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Those functions compile the save on each call. For a hot loop, keep a [`Game`].

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod advice;
mod amount;
mod buy;
mod check;
mod compile;
mod content;
mod effect;
mod error;
mod explain;
mod formula;
mod functions;
mod game;
mod graph;
mod item;
pub mod limits;
mod modifier;
mod name;
mod order;
mod plan;
mod power;
mod save;
mod stored;
mod time;
mod validate;

pub use advice::{Advice, Preview, RankOptions, SimulateOptions, Simulated, SimulatedPurchase, Stall, StallReason};
pub use amount::{Amount, Notation};
pub use buy::{Offer, Purchase, Refusal, Sale, SellOptions, ShopOptions, ShopQuantity, ShopRow};
pub use content::Content;
pub use effect::{Effect, EffectConfiguration, EffectType, ItemType, Property};
pub use error::{Error, ErrorCode, Problem, Result};
pub use explain::{Breakdown, Explanation, Reading, Step, StepCause, StepOperation};
pub use formula::Formula;
pub use functions::*;
pub use game::{
    Addition, Changes, CounterId, EntryId, Field, FormulaId, Game, ListChange, ListChanges, Location, ModifierChange,
    NameId, OfferId, Place, Query, Read, Write,
};
pub use item::{
    BoughtBuilding, Building, BuildingRules, Item, MaxLevel, Rounding, Terms, UnlockCondition, Upgrade, UpgradeRules,
};
pub use modifier::{
    ActiveModifier, AddModifierOptions, Modifier, ModifierAggregate, ModifierDuration, ModifierEffect,
    ModifierEffectType, ModifierStack, Modifiers, Stacking,
};
pub use plan::{Plan, PlannedPurchase, Planner, Progress, SearchOptions};
pub use save::{Carries, Save};
pub use stored::{
    Loaded, Opened, OpenedBuilding, OwnedUpgrade, SAVE_VERSION, StoredBuilding, StoredSave, UnknownBuilding,
    UnknownItems, UnknownUpgrade, check_version, load_save, load_save_as, new_save, to_stored_save,
};
pub use time::{Bought, ClockOptions, Expired, OfflineOptions, TickOptions, TickResult};
pub use validate::validate_content;

/// A map that keeps its keys in the order in which they were written, as a JavaScript object does.
pub type Record<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct ManualExamples;
