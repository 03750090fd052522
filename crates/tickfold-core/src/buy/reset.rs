//! Resets: those that an upgrade makes, and the one that takes everything.

use crate::game::{Counter, Kind};
use crate::order::Bits;
use crate::{Amount, CounterId, EntryId, Game, NameId, OfferId};

impl Game {
    /// Resets what the offer's `resets` cover and its `keeps` don't. The upgrade that is being `bought` stays.
    pub(crate) fn reset_for(&mut self, offer: OfferId, bought: EntryId) {
        let item = self.catalog.offer(offer).item.clone();
        let Some(upgrade) = item.as_upgrade().filter(|_| item.resets()) else { return };
        let [resets, keeps] = [&upgrade.resets, &upgrade.keeps].map(|names| Bits::of_names(&self.catalog.names(names)));
        let covers = |names: &[NameId]| resets.has_any(names) && !keeps.has_any(names);

        if covers(&[NameId::POINTS]) {
            self.zero(CounterId::POINTS);
        }
        for name in self.holdings.resources.clone().into_iter().filter(|&name| covers(&[name, NameId::RESOURCE])) {
            let resource = self.resource(name);
            self.zero(resource);
        }
        for building in self.entries(Kind::Building) {
            if covers(&self.catalog.entry(building).names) {
                self.zero_building(building);
            }
        }
        self.remove_from_save(Kind::Upgrade, &|game, entry| {
            let details = game.catalog.entry(entry);
            entry != bought && !details.is_innate() && covers(&details.names)
        });

        // One that has run out is left for the clock, which reports it as expired.
        let now = self.clock();
        for target in self.holdings.targets.clone() {
            let mut stays = |modifier: &crate::Modifier| {
                let source = &modifier.source;
                let is_reset = resets.has_any(&[NameId::MODIFIER]) || upgrade.resets.contains(source);
                let is_kept = keeps.has_any(&[NameId::MODIFIER]) || upgrade.keeps.contains(source);
                !is_reset || is_kept || !modifier.is_live(now)
            };
            self.edit_modifiers(target, &mut stays, None);
        }
    }

    /// Empties the points, the buildings, the upgrades with their levels, and the modifiers. Innate upgrades stay, and
    /// so do, at 0, the buildings that have `bought`. `unknown_upgrades` are those that the save has set aside.
    pub fn prestige(&mut self, unknown_upgrades: &[NameId]) {
        self.zero(CounterId::POINTS);
        self.remove_from_save(Kind::Building, &|game, entry| {
            !game.counter(game.catalog.entry(entry).bought()).is_present
        });
        self.entries(Kind::Building).into_iter().for_each(|building| self.zero_building(building));
        self.remove_from_save(Kind::Upgrade, &|game, entry| !game.catalog.entry(entry).is_innate());
        unknown_upgrades.iter().for_each(|&id| self.forget_level(id));
        for target in self.holdings.targets.clone() {
            self.edit_modifiers(target, &mut |_| false, None);
        }
        if self.counter(CounterId::TICK).is_present {
            self.write_clock(0.0);
        }
        (self.holdings.is_edited, self.holdings.clears_unknown_items) = (true, true);
    }

    fn zero_building(&mut self, building: EntryId) {
        let entry = self.catalog.entry(building);
        [entry.amount(), entry.bought(), entry.produced()].into_iter().for_each(|counter| self.zero(counter));
    }

    fn zero(&mut self, counter: CounterId) {
        self.write(counter, Counter { is_present: self.counter(counter).is_present, ..Counter::of(Amount::ZERO) });
    }
}
