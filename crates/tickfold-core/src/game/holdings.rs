//! The lists of a save: its buildings, its upgrades, its modifiers and the names of its resources.

use std::sync::Arc;

use super::{Counter, CounterId, EntryId, Game, Kind, NameId, OfferId, Role};
use crate::check::{BOUGHT_BUILDINGS, BOUGHT_UPGRADES, Path, check_length, duplicate};
use crate::modifier::ModifierList;
use crate::{Amount, Result, limits};

/// An item in one of the save's lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Held {
    pub entry: EntryId,
    /// Where it stood when the game was told the list.
    pub position: u32,
    /// What it was bought as since then, if it was.
    pub offer: Option<OfferId>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Holdings {
    /// By kind.
    lists: [Vec<Held>; 2],
    /// The length of each when the game was told it.
    pub lengths: [usize; 2],
    /// One for each target that has ever had any.
    pub modifiers: Vec<Arc<ModifierList>>,
    /// The keys of the save's `modifiers`, in order.
    pub targets: Vec<NameId>,
    pub resources: Vec<NameId>,
    pub is_edited: bool,
    pub clears_unknown_items: bool,
}

impl Holdings {
    pub fn list(&self, kind: Kind) -> &[Held] {
        &self.lists[kind as usize]
    }

    pub fn list_mut(&mut self, kind: Kind) -> &mut Vec<Held> {
        &mut self.lists[kind as usize]
    }
}

/// A moment to go back to, after trying something out.
pub(crate) struct Checkpoint {
    counters: Vec<Counter>,
    touched: usize,
    holdings: Holdings,
}

impl Kind {
    fn path_and_limit(self) -> (Path<'static>, usize) {
        match self {
            Self::Building => (BOUGHT_BUILDINGS, limits::BUILDINGS),
            Self::Upgrade => (BOUGHT_UPGRADES, limits::UPGRADES),
        }
    }
}

impl Game {
    /// Says which buildings the save has, in order.
    pub fn hold_buildings(&mut self, entries: &[EntryId]) -> Result<()> {
        self.hold(Kind::Building, entries)
    }

    /// Says which upgrades the save has, in order.
    pub fn hold_upgrades(&mut self, entries: &[EntryId]) -> Result<()> {
        self.hold(Kind::Upgrade, entries)
    }

    /// Whether any of these items resets, and so needs the game to be [told the resources](Game::hold_resources).
    pub fn may_reset(&self, offers: &[OfferId]) -> bool {
        offers.iter().any(|&offer| self.catalog.offer(offer).item.resets())
    }

    /// Says which resources the save has.
    pub fn hold_resources(&mut self, names: Vec<NameId>) {
        self.holdings.resources = names;
    }

    fn hold(&mut self, kind: Kind, entries: &[EntryId]) -> Result<()> {
        let (path, limit) = kind.path_and_limit();
        check_length(path, entries.len(), limit)?;
        let mut list = std::mem::take(self.holdings.list_mut(kind));
        let same = list.iter().zip(entries).take_while(|&(held, &entry)| held.entry == entry).count();
        list.drain(same..).for_each(|held| self.set_in_save(held.entry, false));
        for (position, &entry) in entries.iter().enumerate().skip(same) {
            if self.in_save(self.catalog.entry(entry).id(), kind).is_some() {
                return Err(duplicate(path.at(position).field("id"), self.catalog.id(entry)));
            }
            self.set_in_save(entry, true);
            list.push(Held { entry, position: position as u32, offer: None });
        }
        *self.holdings.list_mut(kind) = list;
        self.renumber(kind);
        Ok(())
    }

    /// Takes a list as it stands for the one that the save has.
    pub(crate) fn renumber(&mut self, kind: Kind) {
        for (position, held) in (0..).zip(self.holdings.list_mut(kind)) {
            *held = Held { entry: held.entry, position, offer: None };
        }
        self.holdings.lengths[kind as usize] = self.holdings.list(kind).len();
    }

    pub(crate) fn entries(&self, kind: Kind) -> Vec<EntryId> {
        self.holdings.list(kind).iter().map(|held| held.entry).collect()
    }

    /// By entry, where each of a kind stands in its list.
    pub(crate) fn positions(&self, kind: Kind) -> Vec<usize> {
        let mut positions = vec![0; self.catalog.entries.len()];
        self.holdings.list(kind).iter().enumerate().for_each(|(at, held)| positions[held.entry.0 as usize] = at);
        positions
    }

    #[inline(always)]
    pub(crate) fn is_in_save(&self, entry: EntryId) -> bool {
        !self.counter(self.catalog.entry(entry).is_in_save).value.is_zero()
    }

    /// The building or the upgrade that the save has under that id.
    pub(crate) fn in_save(&self, id: NameId, kind: Kind) -> Option<EntryId> {
        let entries = &self.catalog.meaning(id).entries;
        entries.iter().find(|&&entry| self.is_in_save(entry) && self.catalog.entry(entry).kind() == kind).copied()
    }

    fn set_in_save(&mut self, entry: EntryId, is_in_save: bool) {
        let details = self.catalog.entry(entry);
        let (flag, counters) = (details.is_in_save, [details.amount(), details.bought(), details.produced()]);
        let is_building = details.kind() == Kind::Building;
        // A reset reads the levels of what is owned, and a purchase follows the definition that is.
        let is_special = details.has_levels() || self.catalog.meaning(details.id()).entries.len() > 1;
        if is_building {
            counters.into_iter().for_each(|counter| self.assume(counter, Counter::default()));
        }
        self.assume(flag, Counter::of(is_in_save.into()));
        if is_building {
            self.forget_buildings();
        } else if is_special {
            self.compiled.forget_holdings();
        } else {
            self.forget_if_hiding(flag);
        }
    }

    fn forget_buildings(&mut self) {
        self.compiled.ranking = None;
        self.compiled.forget_holdings();
    }

    /// For an upgrade's flag that has changed.
    fn forget_if_hiding(&mut self, flag: CounterId) {
        if self.counters.input(flag).is_some_and(|flag| self.graph.hides_counters(flag)) {
            self.compiled.forget_holdings();
        }
    }

    /// Puts an item at the end of its list. A building starts with no units.
    pub(crate) fn add_to_save(&mut self, entry: EntryId, offer: OfferId) -> Result<()> {
        let details = self.catalog.entry(entry);
        let (kind, counters) = (details.kind(), [details.amount(), details.produced()]);
        let (path, limit) = kind.path_and_limit();
        check_length(path, self.holdings.list(kind).len() + 1, limit)?;
        self.set_in_save(entry, true);
        if kind == Kind::Building {
            counters.into_iter().for_each(|counter| self.write(counter, Counter::of(Amount::ZERO)));
        }
        self.holdings.list_mut(kind).push(Held { entry, position: u32::MAX, offer: Some(offer) });
        self.holdings.is_edited = true;
        Ok(())
    }

    /// Takes items out of a list, each upgrade with its level.
    pub(crate) fn remove_from_save(&mut self, kind: Kind, leaves: &dyn Fn(&Self, EntryId) -> bool) {
        let mut list = std::mem::take(self.holdings.list_mut(kind));
        list.retain(|&Held { entry, .. }| {
            let is_leaving = leaves(self, entry);
            if is_leaving {
                self.set_in_save(entry, false);
                self.holdings.is_edited = true;
                if self.catalog.entry(entry).has_levels() {
                    self.forget_level(self.catalog.entry(entry).id());
                }
            }
            !is_leaving
        });
        *self.holdings.list_mut(kind) = list;
    }

    pub(crate) fn forget_level(&mut self, id: NameId) {
        let level = self.level(id);
        self.write(level, Counter { value: Amount::ONE, ..Counter::default() });
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        let (counters, touched) = (self.counters.states.clone(), self.counters.touched.len());
        Checkpoint { counters, touched, holdings: self.holdings.clone() }
    }

    pub(crate) fn go_back(&mut self, checkpoint: &Checkpoint) {
        if self.holdings.list(Kind::Building) != checkpoint.holdings.list(Kind::Building) {
            self.forget_buildings();
        }
        for (position, (now, then)) in self.holdings.modifiers.iter().zip(&checkpoint.holdings.modifiers).enumerate() {
            if !Arc::ptr_eq(now, then) {
                self.schedule.forget(position);
            }
        }
        self.holdings = checkpoint.holdings.clone();
        self.assume_clock(checkpoint.counters[CounterId::TICK.0 as usize]);
        for (counter, &state) in (0..).map(CounterId).zip(&checkpoint.counters) {
            if self.counter(counter) != state {
                self.assume(counter, state);
                if self.counters.role(counter) == Role::Internal {
                    self.forget_if_hiding(counter);
                }
            }
        }
        self.counters.untouch_from(checkpoint.touched);
    }
}
