//! A purchase as the docs state it: pay, reset, add the units or levels, and then grant.

use tickfold_core::*;

use crate::naive::{Naive, Quote, Trees, building_names, lists, upgrade_names};

fn add(counter: &mut Amount, change: f64) {
    *counter = (counter.to_f64() + change).max(0.0).into();
}

fn add_to_stock(save: &mut Save, name: &str, change: f64) {
    match save.bought_buildings.iter_mut().find(|it| it.building.rules.id == name) {
        _ if change == 0.0 => {}
        Some(building) => {
            building.bought.get_or_insert(building.amount);
            add(&mut building.amount, change);
        }
        None if name == "Points" => add(&mut save.no_points, change),
        None => add(&mut save.resources[name], change),
    }
}

fn reset(save: &mut Save, by: &Upgrade) {
    let covers = |names: &[&str]| lists(&by.resets, names) && !lists(&by.keeps, names);
    if covers(&["Points"]) {
        save.no_points = Amount::ZERO;
    }
    save.resources.iter_mut().filter(|(name, _)| covers(&[name, "Resource"])).for_each(|it| *it.1 = Amount::ZERO);
    for it in save.bought_buildings.iter_mut().filter(|it| covers(&building_names(&it.building))) {
        (it.amount, it.produced_value, it.bought) = (Amount::ZERO, Amount::ZERO, it.bought.and(Some(Amount::ZERO)));
    }
    save.bought_upgrades.retain(|it| it.rules.innate || it.rules.id == by.rules.id || !covers(&upgrade_names(it)));
    save.levels.retain(|id, _| save.bought_upgrades.iter().any(|it| it.rules.id == *id));
    for list in save.modifiers.values_mut() {
        list.retain(|it| it.expiry() <= save.tick || !covers(&[&it.source, "Modifier"]));
    }
    save.modifiers.retain(|_, list| !list.is_empty());
}

fn add_units(save: &mut Save, building: &Building, quantity: f64) {
    if !save.bought_buildings.iter().any(|it| it.building == *building) {
        save.bought_buildings.push(building.clone().unowned());
    }
    for it in save.bought_buildings.iter_mut().filter(|it| it.building == *building) {
        it.bought.iter_mut().chain([&mut it.amount]).for_each(|counter| add(counter, quantity));
    }
}

fn add_levels(save: &mut Save, trees: &Trees, upgrade: &Upgrade, quantity: f64) {
    let level = Naive::with_trees(save, trees).read("", &upgrade.rules.id);
    if level == 0.0 {
        save.bought_upgrades.push(upgrade.clone());
    }
    if upgrade.rules.max_level.is_some() {
        save.levels.insert(upgrade.rules.id.clone(), level + quantity);
    }
}

/// Nothing if the last bit of a double decides a cap.
pub fn after_purchase(save: &Save, trees: &Trees, item: &Item, quantity: f64, quote: &Quote) -> Option<Save> {
    let mut save = save.clone();
    quote.costs.iter().for_each(|(name, cost)| add_to_stock(&mut save, name, -cost));
    match item {
        Item::Building(building) => add_units(&mut save, building, quantity),
        Item::Upgrade(upgrade) => {
            reset(&mut save, upgrade);
            add_levels(&mut save, trees, upgrade, quantity);
        }
    }
    // A cap is read after the purchase, so what has none goes first.
    let mut grants = Vec::from_iter(&quote.grants);
    grants.sort_by_key(|(name, _)| Naive::with_trees(&save, trees).cap(name).is_finite());
    for (name, &grant) in grants {
        save.earned.get_mut(name).into_iter().for_each(|earned| add(earned, grant.max(0.0)));
        let room = Naive::with_trees(&save, trees).firmly(|naive| naive.cap(name) - naive.read("", name))?;
        add_to_stock(&mut save, name, grant.min(room.max(0.0)));
    }
    Some(save)
}
