//! Short ways to write test data, and to compare results.

use serde_json::Value;
use tickfold_core::*;

pub const NOTATIONS: [Notation; 3] = [Notation::Number, Notation::Scientific, Notation::Logarithmic];

pub fn id(text: &str) -> String {
    text.to_owned()
}

pub fn ids(texts: &[&str]) -> Vec<String> {
    texts.iter().copied().map(id).collect()
}

pub fn amount(text: &str) -> Amount {
    text.parse().unwrap()
}

#[track_caller]
pub fn parsed<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

pub fn building(name: &str, base_value: f64, base_price: f64) -> Building {
    let rules = BuildingRules { id: id(name), base_value: base_value.into(), ..BuildingRules::default() };
    Building { rules, base_price: base_price.into(), terms: Terms::default() }
}

pub fn owned(name: &str, base_value: f64, amount: f64) -> BoughtBuilding {
    BoughtBuilding { amount: amount.into(), ..building(name, base_value, 10.0).unowned() }
}

pub fn effect(kind: EffectType, value: impl Into<Formula>, targets: &[&str]) -> Effect {
    let configuration = EffectConfiguration { kind, targets: Vec::new(), item_type: None, property: None };
    Effect { value: value.into(), targets: ids(targets), configuration }
}

pub fn counting(kind: EffectType, value: f64, targets: &[&str], counted: &[&str]) -> Effect {
    let mut effect = effect(kind, value, targets);
    effect.configuration.targets = ids(counted);
    effect
}

pub fn meta(mut effect: Effect) -> Effect {
    effect.configuration.item_type = Some(ItemType::Upgrade);
    effect
}

pub fn on(property: Property, mut effect: Effect) -> Effect {
    effect.configuration.property = Some(property);
    effect
}

pub fn upgrade(name: &str, effects: impl Into<Vec<Effect>>) -> Upgrade {
    let rules = UpgradeRules { id: id(name), effects: effects.into(), ..UpgradeRules::default() };
    Upgrade { rules, price: 100.0.into(), ..Upgrade::default() }
}

pub fn needing(name: &str, condition: UnlockCondition) -> Upgrade {
    Upgrade { terms: Terms { unlock_conditions: vec![condition], ..Terms::default() }, ..upgrade(name, []) }
}

pub fn content(buildings: impl Into<Vec<Building>>, upgrades: impl Into<Vec<Upgrade>>) -> Content {
    Content { buildings: buildings.into(), upgrades: upgrades.into(), ..Content::default() }
}

/// The buildings, and then the upgrades.
pub fn items(content: &Content) -> Vec<Item> {
    let buildings = content.buildings.iter().cloned().map(Item::from);
    buildings.chain(content.upgrades.iter().cloned().map(Item::from)).collect()
}

pub fn item(content: &Content, id: &str) -> Item {
    items(content).into_iter().find(|item| item.id() == id).unwrap()
}

pub fn game(buildings: impl Into<Vec<BoughtBuilding>>, upgrades: impl Into<Vec<Upgrade>>) -> Save {
    Save { bought_buildings: buildings.into(), bought_upgrades: upgrades.into(), ..Save::default() }
}

pub fn with_points(points: impl Into<Amount>, save: Save) -> Save {
    Save { no_points: points.into(), ..save }
}

/// Ten points a second.
pub fn farm() -> Save {
    game([owned("Farm", 10.0, 1.0)], [])
}

/// Makes `rate` points a second. `Seconds` starts at 0.
pub fn earning(rate: &str) -> Save {
    let mut save = game([owned("Farm", 0.0, 1.0)], [upgrade("rate", [effect(EffectType::Additive, rate, &["Farm"])])]);
    save.resources.insert(id("Seconds"), Amount::ZERO);
    save
}

pub fn modifier(source: &str, ticks: Option<f64>, kind: ModifierEffectType, value: f64) -> Modifier {
    let duration = ticks.map_or(ModifierDuration::Permanent, |ticks| ModifierDuration::Timed { ticks });
    Modifier { source: id(source), effects: vec![ModifierEffect { kind, value }], duration, created_at_tick: 0.0 }
}

pub fn buff(save: &mut Save, target: &str, ticks: Option<f64>, kind: ModifierEffectType, value: f64) {
    add_modifier(save, target, modifier("buff", ticks, kind, value), AddModifierOptions::default()).unwrap();
}

pub fn ticks(ticks: f64) -> TickOptions {
    TickOptions { ticks: Some(ticks), ..TickOptions::default() }
}

pub fn seconds(seconds: f64) -> TickOptions {
    TickOptions { seconds: Some(seconds), ..TickOptions::default() }
}

#[track_caller]
pub fn after_seconds(mut save: Save, length: f64) -> Save {
    apply_game_tick(&mut save, seconds(length)).unwrap();
    save
}

#[track_caller]
pub fn value(save: &Save, formula: &str) -> f64 {
    evaluate(save, &formula.into()).unwrap().to_f64()
}

pub fn json(value: &impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

pub fn stored(save: &Save) -> Value {
    json(&to_stored_save(save).unwrap())
}

/// Relatively, or absolutely below 1.
pub fn is_within(tolerance: f64, actual: impl Into<Amount>, expected: impl Into<Amount>) -> bool {
    let (actual, expected) = (actual.into(), expected.into());
    let scale = if expected.to_f64().abs() > 1.0 { expected } else { Amount::ONE };
    ((actual - expected) / scale).to_f64().abs() <= tolerance
}

#[track_caller]
pub fn assert_within(tolerance: f64, actual: impl Into<Amount>, expected: impl Into<Amount>) {
    let (actual, expected) = (actual.into(), expected.into());
    assert!(is_within(tolerance, actual, expected), "got {actual}, expected {expected}");
}

#[track_caller]
pub fn assert_close(actual: impl Into<Amount>, expected: impl Into<Amount>) {
    assert_within(1e-9, actual, expected);
}

/// Compares two stored saves, whose amounts may differ by `tolerance`.
#[track_caller]
pub fn assert_alike(tolerance: f64, actual: &Save, expected: &Save) {
    fn are_alike(tolerance: f64, a: &Value, b: &Value) -> bool {
        let as_amount = |value: &Value| value.to_string().trim_matches('"').parse::<Amount>().ok();
        match (a, b) {
            (Value::Array(a), Value::Array(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| are_alike(tolerance, a, b))
            }
            (Value::Object(a), Value::Object(b)) => {
                a.keys().eq(b.keys()) && a.iter().all(|(key, a)| are_alike(tolerance, a, &b[key]))
            }
            _ => as_amount(a).zip(as_amount(b)).map_or(a == b, |(a, b)| is_within(tolerance, a, b)),
        }
    }
    let (actual, expected) = (stored(actual), stored(expected));
    assert!(are_alike(tolerance, &actual, &expected), "got\n{actual}\nexpected\n{expected}");
}
