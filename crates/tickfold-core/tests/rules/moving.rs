//! Random economies in motion: any split of time, and the time until something holds.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;
use tickfold_core::EffectType::*;
use tickfold_core::*;

use crate::arbitrary::{self, quarters};
use crate::build::*;

const TIERS: [&str; 4] = ["a", "b", "c", "d"];
const CAPS: &[&str] =
    &["300", "40 + 9 * Seconds", "5 + Seconds ^ 3", "25 * a", "900 - 70 * Seconds", "20 * floor(Seconds)"];
const EVENTS: &[&str] = &[
    "1",
    "Points < 500",
    "1 + (wood >= 17.3)",
    "if(a > 7.3, 0.5, 3)",
    "1 + floor(Seconds / 1.7)",
    "min(4, ceil(b / 7))",
    "Seconds < 2.2 or Seconds > 4.1",
];
const FEEDBACK: &[&str] = &[
    "1 + log10(1 + Points)",
    "(1 + Points) ^ 0.15",
    "1 + sqrt(Seconds)",
    "10 / (10 + a)",
    "softcap(1 + wood / 50, 2, 0.1)",
    "max(0.5, cbrt(earned(Points)) / 9)",
    "1 + mod(Seconds, 2.5)",
];

#[derive(Clone)]
struct Chain(Save);

/// As JSON, so that a failing case can be pasted into a test.
impl std::fmt::Debug for Chain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} {}", self.0.notation, json(&self.0))
    }
}

/// Buildings of which each makes the one before it, or else points or wood, with caps, buffs and some of `factors`.
fn chain(factors: &'static [&'static str]) -> impl Strategy<Value = Chain> {
    let tiers = vec((quarters(0..8), 0..5_u8, weighted(0.2, select(&["Points", "wood"][..]))), TIERS.len());
    let cap = (select(CAPS), select(&["Points", "wood"][..]));
    let rules = (vec((select(factors), select(&TIERS[..])), 1..3), vec(cap, 0..2));
    let modifiers = vec((select(arbitrary::TARGETS), arbitrary::modifier()), 0..4);
    (tiers, rules, modifiers, select(&NOTATIONS[..])).prop_map(|(tiers, (factors, caps), modifiers, notation)| {
        let factors = factors.into_iter().map(|(factor, tier)| effect(Multiplicative, factor, &[tier]));
        let caps = caps.into_iter().map(|(cap, name)| on(Property::Cap, effect(Additive, cap, &[name])));
        let mut save = Save { notation, ..game([], [upgrade("rules", Vec::from_iter(factors.chain(caps)))]) };
        for (at, (rate, units, product)) in tiers.into_iter().enumerate() {
            let mut tier = BoughtBuilding { bought: Some(Amount::ZERO), ..owned(TIERS[at], rate, units.into()) };
            tier.building.rules.produces = product.or(at.checked_sub(1).map(|before| TIERS[before])).map(id);
            save.bought_buildings.push(tier);
        }
        save.resources.extend([(id("wood"), Amount::ZERO), (id("Seconds"), Amount::ZERO)]);
        save.earned.insert(id("Points"), Amount::ZERO);
        for (target, modifier) in modifiers {
            add_modifier(&mut save, target, modifier, AddModifierOptions::default()).unwrap();
        }
        // The clock stops when the last modifier goes, which would depend on the split.
        buff(&mut save, "Mouse", None, ModifierEffectType::FlatFps, 1.0);
        Chain(save)
    })
}

fn parts() -> impl Strategy<Value = Vec<f64>> {
    vec(prop_oneof![0.0..0.3, 0.0..4.0], 2..8)
}

fn assert_any_split_agrees(tolerance: f64, save: Save, parts: Vec<f64>) {
    let whole = after_seconds(save.clone(), parts.iter().sum());
    assert_alike(tolerance, &parts.into_iter().fold(save, after_seconds), &whole);
}

#[test]
fn a_wait_is_exact_across_an_expiry_and_none_for_never() {
    let mut save = farm();
    buff(&mut save, "Farm", Some(60.0), ModifierEffectType::MulFactor, 7.0);
    let until = |formula: &str| seconds_until(&save, &formula.into(), ClockOptions::default()).unwrap();
    assert_close(until("Points >= 100").unwrap(), 4.0);
    assert_close(until("rate(Points) == baseRate(Points)").unwrap(), 1.0);
    assert_eq!(["Farm", "Farm > 1", "Points > 2e13"].map(until), [Some(0.0), None, None]);
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn any_split_of_a_chain_gives_the_same_save(Chain(save) in chain(EVENTS), parts in parts()) {
        assert_any_split_agrees(1e-9, save, parts);
    }

    #[test]
    fn any_split_of_feedback_gives_the_same_save(Chain(save) in chain(FEEDBACK), parts in parts()) {
        assert_any_split_agrees(1e-6, save, parts);
    }

    #[test]
    fn a_wait_agrees_with_ticking(
        Chain(save) in prop_oneof![chain(EVENTS), chain(FEEDBACK)],
        stock in select(&["Points", "wood", "a", "earned(Points)"][..]),
        length in 0.1..20.0,
    ) {
        let (now, later) = (value(&save, stock), value(&after_seconds(save.clone(), length), stock));
        prop_assume!(later > now + 0.01);
        let goal = now + (later - now) * 0.937;
        let wait = seconds_until(&save, &format!("{stock} >= {goal}").as_str().into(), ClockOptions::default())?.unwrap();
        prop_assert!(wait <= length);
        assert_within(1e-6, value(&after_seconds(save.clone(), wait), stock), goal);
        prop_assert!(value(&after_seconds(save.clone(), wait * 0.999), stock) < goal);
        if stock == "Points" {
            let item = Upgrade { price: goal.into(), ..upgrade("goal", []) }.into();
            assert_within(1e-6, offer(&save, &item, 1.0, ClockOptions::default())?.wait_seconds.unwrap(), wait);
        }
    }
}
