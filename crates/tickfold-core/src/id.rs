//! How things are named, and found by name.

use std::collections::hash_map::Entry;
use std::fmt::Display;
use std::hash::Hash;

use foldhash::{HashMap, HashMapExt};
use serde::Serialize;
use strum::VariantArray;

/// The ids that mean something to the engine, and so can't name a building or an upgrade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, strum::EnumString)]
pub enum Reserved {
    /// The click.
    Mouse,
    /// Every building.
    Building,
    /// The item type of a meta effect.
    Upgrade,
}

/// The name of a building, an upgrade or a modifier source: a `String`, or an interned stand-in for one.
pub trait Id: Clone + Eq + Hash + Display {
    /// The reserved name that this id spells, if any.
    fn reserved(&self) -> Option<Reserved>;

    /// Whether this id is the empty string.
    fn is_empty(&self) -> bool;
}

impl Id for String {
    fn reserved(&self) -> Option<Reserved> {
        self.parse().ok()
    }

    fn is_empty(&self) -> bool {
        self.as_str().is_empty()
    }
}

/// The position of each id in a list.
#[derive(Clone, Debug)]
pub(crate) struct Index<I>(HashMap<I, u32>);

impl<I: Id> Index<I> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(HashMap::with_capacity(capacity))
    }

    /// Records the position of a new id. An id that is already there keeps its position, and gives `false`.
    #[inline(never)]
    pub fn insert(&mut self, id: &I, position: usize) -> bool {
        match self.0.entry(id.clone()) {
            Entry::Occupied(_) => false,
            Entry::Vacant(entry) => {
                entry.insert(position as u32);
                true
            }
        }
    }

    #[inline(never)]
    pub fn get(&self, id: &I) -> Option<usize> {
        self.0.get(id).map(|&position| position as usize)
    }

    pub fn contains(&self, id: &I) -> bool {
        self.get(id).is_some()
    }
}

/// Where the buildings and the upgrades of a save, or of content, stand in their lists.
#[derive(Clone, Debug)]
pub(crate) struct Roster<I> {
    pub buildings: Index<I>,
    pub upgrades: Index<I>,
}
