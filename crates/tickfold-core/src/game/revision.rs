//! A number that stands for all that lasts in a save.

use std::hash::{BuildHasher, Hash, Hasher};

use super::{CounterId, Game, Kind};
use crate::order::Bits;

impl Game {
    /// Units that production doesn't move, units bought, and levels.
    pub(crate) fn revision_counters(&mut self) -> Vec<CounterId> {
        let buildings = self.entries(Kind::Building).into_iter().map(|entry| self.catalog.entry(entry));
        let products = Bits::of_names(&buildings.clone().map(|building| building.product).collect::<Vec<_>>());
        let mut counters = Vec::new();
        for building in buildings {
            counters.push(building.bought());
            counters.extend((!products.contains(building.id().0)).then(|| building.amount()));
        }
        for entry in self.entries(Kind::Upgrade) {
            if self.catalog.entry(entry).has_levels() {
                counters.push(self.level(self.catalog.entry(entry).id()));
            }
        }
        counters
    }

    /// Changes with a purchase, a reset, or a modifier that comes or goes, and not with ticks or clicks alone.
    pub fn revision(&mut self) -> f64 {
        let mut hasher = foldhash::quality::FixedState::default().build_hasher();
        for counter in self.revision_counters() {
            self.counter(counter).value.to_bits().hash(&mut hasher);
        }
        for kind in [Kind::Building, Kind::Upgrade] {
            self.holdings.list(kind).iter().for_each(|held| self.catalog.id(held.entry).hash(&mut hasher));
        }
        for (target, list) in self.modifier_lists() {
            for modifier in list.modifiers() {
                (self.catalog.text(target), &modifier.source, modifier.expiry().to_bits()).hash(&mut hasher);
                modifier.created_at_tick.to_bits().hash(&mut hasher);
                modifier.effects.iter().for_each(|it| (it.kind as u8, it.value.to_bits()).hash(&mut hasher));
            }
        }
        // As many bits as a double holds.
        (hasher.finish() >> 11) as f64
    }
}
