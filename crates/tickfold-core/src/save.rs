//! The save as Rust holds it, and its way into a [`Game`] and back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::check::Checker;
use crate::game::Kind;
use crate::modifier::check_modifiers;
use crate::{
    Amount, BoughtBuilding, CounterId, Field, Game, Item, ListChanges, Location, Modifiers, Notation, Place, Record,
    Result, UnknownItems, Upgrade,
};

/// What rounding has dropped from a save's counters, each with the value that it belongs to. It is never stored.
#[derive(Clone, Debug, Default)]
pub struct Carries(foldhash::HashMap<(&'static str, String), (Amount, f64)>);

/// One player's game. It may carry other fields, which the engine leaves alone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Save {
    /// The balance. Its type is the one that the save counts in.
    pub no_points: Amount,
    /// The buildings owned, each with its definition.
    pub bought_buildings: Vec<BoughtBuilding>,
    /// The upgrades owned, each with its definition.
    pub bought_upgrades: Vec<Upgrade>,
    /// Buffs and debuffs, oldest first, by building id, tag, stat, `"Mouse"` or `"Building"`.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Partial<Record<string, Modifier[]>>"))]
    pub modifiers: Modifiers,
    /// The clock. It runs only while the save has modifiers, or autobuyers are given.
    /// @default 0
    #[serde(default)]
    pub tick: f64,
    /// Other currencies, and counters that the app keeps.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    pub resources: Record<String, Amount>,
    /// The levels of owned upgrades: 1 if absent.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    pub levels: Record<String, f64>,
    /// All that was ever gained, for the names that are keys here.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    pub earned: Record<String, Amount>,
    /// What the player owns that today's content lacks. It has no effect, and goes back into the stored save.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unknown_items: Option<UnknownItems>,
    /// How far amounts go. Any but [`Notation::Number`] goes past a double.
    #[serde(skip)]
    pub notation: Notation,
    /// Lets small gains add up on a large balance.
    #[serde(skip)]
    pub carries: Carries,
}

impl Save {
    /// `building` is the position of the location's building, if it has one.
    fn get(&self, Location { field, key, .. }: &Location, building: usize) -> Option<Amount> {
        let key = key.as_deref().unwrap_or_default();
        match field {
            Field::NoPoints => Some(self.no_points),
            Field::Tick => Some(self.tick.into()),
            Field::Amount => Some(self.bought_buildings[building].amount),
            Field::Bought => self.bought_buildings[building].bought,
            Field::ProducedValue => Some(self.bought_buildings[building].produced_value),
            Field::Resources => self.resources.get(key).copied(),
            Field::Earned => self.earned.get(key).copied(),
            Field::Levels => self.levels.get(key).map(|&level| level.into()),
        }
    }

    fn put(&mut self, Location { field, key, .. }: Location, building: usize, value: Option<Amount>) {
        let (key, amount) = (key.unwrap_or_default(), value.unwrap_or_default());
        match field {
            Field::NoPoints => self.no_points = amount,
            Field::Tick => self.tick = amount.to_f64(),
            Field::Amount => self.bought_buildings[building].amount = amount,
            Field::Bought => self.bought_buildings[building].bought = value,
            Field::ProducedValue => self.bought_buildings[building].produced_value = amount,
            Field::Resources => _ = self.resources.insert(key, amount),
            Field::Earned => _ = self.earned.insert(key, amount),
            Field::Levels if value.is_none() => _ = self.levels.shift_remove(&key),
            Field::Levels => _ = self.levels.insert(key, amount.to_f64()),
        }
    }

    fn edit_lists(&mut self, game: &Game, changes: ListChanges) {
        remove_positions(&mut self.bought_buildings, &changes.buildings.removed);
        remove_positions(&mut self.bought_upgrades, &changes.upgrades.removed);
        for addition in changes.buildings.added.iter().chain(&changes.upgrades.added) {
            match Item::clone(&game.catalog.offer(addition.offer).item) {
                Item::Building(building) => self.bought_buildings.push(building.unowned()),
                Item::Upgrade(upgrade) => self.bought_upgrades.push(upgrade),
            }
        }
        for change in changes.modifiers {
            let list = self.modifiers.entry(change.target.clone()).or_default();
            remove_positions(list, &change.removed);
            list.extend(change.added);
            if list.is_empty() {
                self.modifiers.shift_remove(&change.target);
            }
        }
        self.unknown_items.take_if(|_| changes.clears_unknown_items);
    }
}

fn remove_positions<T>(list: &mut Vec<T>, ascending: &[u32]) {
    let mut positions = 0..;
    list.retain(|_| positions.next().is_some_and(|position| ascending.binary_search(&position).is_err()));
}

impl Game {
    /// Checks and compiles a save.
    pub fn of(save: &Save) -> Result<Self> {
        let mut game = Self { notation: save.notation, ..Self::default() };
        let (mut buildings, mut upgrades) = (Vec::new(), Vec::new());
        for (at, bought) in save.bought_buildings.iter().enumerate() {
            buildings.push(game.learn_building(bought.building.rules.clone(), Place::bought_building(at))?);
        }
        for (at, upgrade) in save.bought_upgrades.iter().enumerate() {
            upgrades.push(game.learn_upgrade(upgrade.rules.clone(), Place::bought_upgrade(at))?);
        }
        game.hold_buildings(&buildings)?;
        game.hold_upgrades(&upgrades)?;

        Checker::first(|checker| check_modifiers(checker, &save.modifiers))?;
        let targets: Vec<_> = save.modifiers.keys().map(|target| game.learn_name(target)).collect();
        for (&target, list) in targets.iter().zip(save.modifiers.values()) {
            game.hold_modifiers(target, list.iter().cloned().map(Arc::new).collect());
        }
        game.hold_modifier_targets(targets)?;

        let mut counters = vec![CounterId::POINTS, CounterId::TICK];
        for entry in buildings.iter().map(|&entry| game.catalog.entry(entry)) {
            counters.extend([entry.bought(), entry.amount(), entry.produced()]);
        }
        let [resources, earned, levels] =
            [Vec::from_iter(save.resources.keys()), save.earned.keys().collect(), save.levels.keys().collect()]
                .map(|keys| keys.into_iter().map(|key| game.learn_name(key)).collect::<Vec<_>>());
        counters.extend(resources.iter().map(|&name| game.resource(name)));
        counters.extend(earned.into_iter().map(|name| game.earned(name)));
        counters.extend(levels.into_iter().map(|name| game.level(name)));
        game.hold_resources(resources);

        let positions = game.positions(Kind::Building);
        for counter in counters {
            let (location, building, key) = game.address(counter, &positions);
            let value = save.get(&location, building);
            let carry = save.carries.0.get(&key).filter(|(written, _)| Some(*written) == value);
            game.set(counter, value, carry.map_or(0.0, |&(_, carry)| carry))?;
        }
        Ok(game)
    }

    /// Makes in `save` the edits that commands have made since the game was made from it, or last wrote to it.
    pub fn write_back(&mut self, save: &mut Save) {
        let changes = self.take_changes();
        if let Some(lists) = changes.lists {
            save.edit_lists(self, *lists);
        }
        let positions = self.positions(Kind::Building);
        for write in changes.writes {
            let ((location, building, key), value) = (self.address(write.counter, &positions), write.value());
            save.carries.0.insert(key, (value.unwrap_or_default(), write.carry));
            save.put(location, building, value);
        }
    }

    /// A counter's location, the position of its building, and its key among the carries.
    fn address(&self, counter: CounterId, positions: &[usize]) -> (Location, usize, (&'static str, String)) {
        let location = self.locate(counter);
        let owner = location.building.map(|entry| self.catalog.id(entry)).or(location.key.as_deref());
        let key = (location.field.into(), owner.unwrap_or_default().to_owned());
        let building = location.building.map_or(0, |entry| positions[entry.0 as usize]);
        (location, building, key)
    }
}
