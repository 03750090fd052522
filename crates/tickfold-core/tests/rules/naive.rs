//! The formulas as the docs state them, with no compiling and no caching: what the engine is held against.

use tickfold_core::EffectType::*;
use tickfold_core::*;

fn is_meta(effect: &Effect) -> bool {
    effect.configuration.item_type == Some(ItemType::Upgrade)
}

fn names(list: &[String], building: &str) -> bool {
    list.iter().any(|id| id == building || (id == "Building" && building != "Mouse"))
}

/// The sum, the product and the shares of some effects, each with the value given.
fn fold(save: &Save, effects: &[(&Effect, f64)], floor: f64) -> (f64, f64, f64) {
    let (mut add, mut mult, mut share) = (0.0, 1.0, 0.0);
    for &(effect, value) in effects {
        let listed = effect.configuration.targets.clone().unwrap_or_default();
        let units = |wanted| -> f64 {
            let counted = save.bought_buildings.iter().filter(|bought| names(&listed, &bought.building.id) == wanted);
            counted.map(|bought| bought.amount).sum()
        };
        match effect.configuration.kind {
            Additive => add += value,
            BuildingAdditive => add += value * units(true),
            BuildingAdditiveNor => add += value * units(false),
            Multiplicative => mult *= value.max(floor),
            BuildingMultiplicative => mult *= (1.0 + value * units(true)).max(floor),
            ProductionShare => share += value,
        }
    }
    (add, mult, share)
}

fn fold_on(save: &Save, target: &str) -> (f64, f64, f64) {
    let mut direct = Vec::new();
    for upgrade in &save.bought_upgrades {
        let all = save.bought_upgrades.iter().flat_map(|other| &other.effects);
        let metas: Vec<_> =
            all.filter(|e| is_meta(e) && e.targets.contains(&upgrade.id)).map(|e| (e, e.value)).collect();
        let (add, mult, _) = fold(save, &metas, f64::MIN);
        let aimed = upgrade.effects.iter().filter(|effect| !is_meta(effect) && names(&effect.targets, target));
        direct.extend(aimed.map(|effect| (effect, (effect.value + add) * mult)));
    }
    fold(save, &direct, 0.0)
}

pub fn aggregate(save: &Save, keys: &[&str]) -> ModifierAggregate {
    let mut sum = ModifierAggregate { flat_fps: 0.0, add_percent: 0.0, mul_factor: 1.0 };
    let modifiers = keys.iter().filter_map(|&key| save.modifiers.get(key)).flatten();
    for effect in modifiers.filter(|modifier| modifier.expiry() > save.tick).flat_map(|modifier| &modifier.effects) {
        match effect.kind {
            ModifierEffectType::FlatFps => sum.flat_fps += effect.value,
            ModifierEffectType::AddPercent => sum.add_percent += effect.value,
            ModifierEffectType::MulFactor => sum.mul_factor *= effect.value,
        }
    }
    sum
}

pub fn building_power(save: &Save, bought: &BoughtBuilding) -> f64 {
    let (add, mult, _) = fold_on(save, &bought.building.id);
    let modifiers = aggregate(save, &[&bought.building.id, "Building"]);
    let output = (bought.building.base_value + add) * bought.amount + modifiers.flat_fps;
    output.max(0.0) * (1.0 + modifiers.add_percent).max(0.0) * modifiers.mul_factor * mult
}

pub fn total(save: &Save) -> f64 {
    save.bought_buildings.iter().map(|bought| building_power(save, bought)).sum()
}

pub fn click(save: &Save) -> f64 {
    let ((add, mult, share), modifiers) = (fold_on(save, "Mouse"), aggregate(save, &["Mouse"]));
    let output = (1.0 + add + modifiers.flat_fps).max(0.0) * mult + share * total(save);
    output.max(0.0) * (1.0 + modifiers.add_percent).max(0.0) * modifiers.mul_factor
}
