//! Breakdowns of prices, stats and caps, which a reader must be able to check line by line.

use serde_json::json;
use tickfold_core::EffectType::*;
use tickfold_core::ModifierEffectType::*;
use tickfold_core::*;

use crate::build::*;

fn lines(breakdown: &Breakdown) -> Vec<String> {
    let line =
        |step: &Step| format!("{:?} {}: {:?} {} = {}", step.cause, step.id, step.operation, step.value, step.result);
    breakdown.steps.iter().map(line).collect()
}

#[test]
fn a_price_shows_growth_effects_and_rounding() {
    let effects = [effect(Multiplicative, 0.75, &["Building"]), effect(Additive, -3.0, &["Farm"])];
    let save = game([owned("Farm", 1.0, 2.0)], [upgrade("sale", effects.map(|it| on(Property::Price, it)))]);
    let farm: Building = parsed(json!({ "id": "Farm", "baseValue": 1, "basePrice": "8 + Farm", "priceGrowth": 2 }));
    let breakdown = explain_price(&save, &farm.clone().into()).unwrap();
    assert_eq!(
        lines(&breakdown),
        [
            "Base Farm: Set 10 = 10",
            "Growth Farm: Multiply 4 = 40",
            "Upgrade sale: Add -3 = 37",
            "Upgrade sale: Multiply 0.75 = 27.75",
            "Rounding Farm: Set 27 = 27",
        ]
    );
    assert_eq!(Ok(breakdown.value), building_price_for_quantity(&save, &farm, 1.0));
    assert_eq!(breakdown.steps[0].formula.as_deref(), Some("8 + Farm"));
    assert_eq!(json(&breakdown.steps[0].reads), json!([{ "name": "Farm", "value": 2.0 }]));
    assert_eq!((breakdown.steps[1].each, breakdown.steps[1].count), (Some(2.0.into()), Some(2.0.into())));
}

#[test]
fn a_stat_shows_levels_and_what_a_percentage_is_of() {
    let mut clover = upgrade("clover", [on(Property::Stat, effect(Additive, 2.0, &["luck"]))]);
    clover.rules.max_level = Some(MaxLevel::Unlimited);
    let mut save = game([], [clover]);
    save.levels.insert(id("clover"), 3.0);
    buff(&mut save, "luck", None, AddPercent, -1.5);
    let breakdown = explain_stat(&save, "luck", &4.0.into()).unwrap();
    assert_eq!(
        lines(&breakdown),
        ["Base luck: Set 4 = 4", "Upgrade clover: Add 6 = 10", "Modifier buff: AddPercent -1.5 = -5"]
    );
    let [_, levels, percent] = &breakdown.steps[..] else { unreachable!() };
    assert_eq!((levels.each, levels.level, percent.of), (Some(2.0.into()), Some(3.0), Some(10.0.into())));
}

#[test]
fn a_cap_shows_what_its_formula_read_and_no_cap_has_no_steps() {
    let effects = [effect(Multiplicative, 2.0, &["Points"]), effect(Additive, "50 * bought(Barn)", &["Points"])];
    let save = game([owned("Barn", 0.0, 3.0)], [upgrade("store", effects.map(|it| on(Property::Cap, it)))]);
    let breakdown = explain_cap(&save, "Points").unwrap();
    assert_eq!(
        lines(&breakdown),
        ["Base Points: Set 0 = 0", "Upgrade store: Add 150 = 150", "Upgrade store: Multiply 2 = 300"]
    );
    assert_eq!(json(&breakdown.steps[1].reads), json!([{ "name": "bought(Barn)", "value": 3.0 }]));
    assert_eq!(explain_cap(&save, "wood"), Ok(Breakdown { value: f64::MAX.into(), steps: Vec::new() }));
}
