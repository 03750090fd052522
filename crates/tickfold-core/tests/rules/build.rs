//! Short ways to write test data.

use tickfold_core::*;

pub fn id(text: &str) -> String {
    text.to_owned()
}

pub fn ids(texts: &[&str]) -> Vec<String> {
    texts.iter().copied().map(id).collect()
}

pub fn building(name: &str, base_value: f64, base_price: f64) -> Building {
    Building { id: id(name), base_value, base_price, price_growth: None }
}

pub fn owned(name: &str, base_value: f64, amount: f64) -> BoughtBuilding {
    BoughtBuilding { amount, ..building(name, base_value, 10.0).unowned() }
}

pub fn effect(kind: EffectType, value: f64, targets: &[&str]) -> Effect {
    Effect { value, targets: ids(targets), configuration: EffectConfiguration { kind, targets: None, item_type: None } }
}

pub fn counting(kind: EffectType, value: f64, targets: &[&str], counted: &[&str]) -> Effect {
    let mut effect = effect(kind, value, targets);
    effect.configuration.targets = Some(ids(counted));
    effect
}

pub fn meta(mut effect: Effect) -> Effect {
    effect.configuration.item_type = Some(ItemType::Upgrade);
    effect
}

pub fn upgrade(name: &str, effects: impl Into<Vec<Effect>>) -> Upgrade {
    Upgrade { id: id(name), price: 100.0, effects: effects.into(), unlock_conditions: Vec::new() }
}

pub fn game(buildings: impl Into<Vec<BoughtBuilding>>, upgrades: impl Into<Vec<Upgrade>>) -> Save {
    Save { bought_buildings: buildings.into(), bought_upgrades: upgrades.into(), ..Save::default() }
}

/// Ten points a second.
pub fn farm() -> Save {
    game([owned("Farm", 10.0, 1.0)], [])
}

pub fn modifier(source: &str, ticks: Option<f64>, kind: ModifierEffectType, value: f64) -> Modifier {
    let duration = ticks.map_or(ModifierDuration::Permanent, |ticks| ModifierDuration::Timed { ticks });
    Modifier { source: id(source), effects: vec![ModifierEffect { kind, value }], duration, created_at_tick: 0.0 }
}

pub fn buff(save: &mut Save, target: &str, ticks: Option<f64>, kind: ModifierEffectType, value: f64) {
    add_modifier(save, &id(target), modifier("buff", ticks, kind, value), AddModifierOptions::default()).unwrap();
}

pub fn ticks(ticks: f64) -> TickOptions {
    TickOptions { ticks: Some(ticks), ticks_per_second: None }
}

pub fn json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 1e-9 * expected.abs().max(1.0), "got {actual}, expected {expected}");
}
