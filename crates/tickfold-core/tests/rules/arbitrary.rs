//! Random games of buildings, upgrades and modifiers alone. Ids come from small pools, so that effects often hit, miss and overlap.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use tickfold_core::*;

use crate::build::{id, ids, owned, upgrade};

pub const BUILDINGS: &[&str] = &["a", "b", "c", "d"];
pub const TARGETS: &[&str] = &["a", "b", "c", "d", "Mouse", "Building"];
const UPGRADES: &[&str] = &["u0", "u1", "u2", "u3", "u4", "u5", "u6", "u7"];

/// `PROPTEST_CASES` makes a run longer.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        ..ProptestConfig::default()
    }
}

/// Quarters are exact, so a sum that should be zero is zero on both sides of a comparison.
pub fn quarters(range: std::ops::Range<i32>) -> impl Strategy<Value = f64> {
    range.prop_map(|quarters| f64::from(quarters) / 4.0)
}

pub fn some_of(pool: &'static [&'static str], count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(select(pool), count).prop_map(|picked| ids(&picked))
}

fn effect() -> impl Strategy<Value = Effect> {
    let aims = (some_of(TARGETS, 1..4), some_of(UPGRADES, 1..3), some_of(TARGETS, 0..3));
    (select(EffectType::VARIANTS), quarters(-2..12), prop::bool::weighted(0.3), aims).prop_map(
        |(kind, value, is_meta, (direct, upgrades, counted))| {
            let (targets, item_type) = match (kind, is_meta) {
                (EffectType::ProductionShare, _) => (ids(&["Mouse"]), None),
                (_, true) => (upgrades, Some(ItemType::Upgrade)),
                (_, false) => (direct, None),
            };
            let configuration = EffectConfiguration { kind, targets: counted, item_type, property: None };
            Effect { value: value.into(), targets, configuration }
        },
    )
}

fn condition() -> impl Strategy<Value = UnlockCondition> {
    prop_oneof![
        (select(BUILDINGS), 0..8_u8)
            .prop_map(|(name, n)| UnlockCondition::Building { id: id(name), amount: f64::from(n).into() }),
        select(UPGRADES).prop_map(|name| UnlockCondition::Upgrade { id: id(name) }),
    ]
}

pub fn modifier() -> impl Strategy<Value = Modifier> {
    let effect = prop_oneof![
        quarters(-120..200).prop_map(|value| ModifierEffect { kind: ModifierEffectType::FlatFps, value }),
        quarters(-4..6).prop_map(|value| ModifierEffect { kind: ModifierEffectType::AddPercent, value }),
        quarters(0..12).prop_map(|value| ModifierEffect { kind: ModifierEffectType::MulFactor, value }),
    ];
    let duration = prop::option::weighted(0.8, 0..40).prop_map(|ticks| match ticks {
        Some(ticks) => ModifierDuration::Timed { ticks: f64::from(ticks) },
        None => ModifierDuration::Permanent,
    });
    (select(&["x", "y", "z"][..]), prop::collection::vec(effect, 0..3), duration).prop_map(
        |(source, effects, duration)| Modifier { source: id(source), effects, duration, created_at_tick: 0.0 },
    )
}

pub fn content() -> impl Strategy<Value = Content> {
    let buildings = prop::collection::vec((quarters(0..80), 1..200_u8), BUILDINGS.len());
    let offer = (prop::collection::vec(effect(), 0..3), prop::collection::vec(condition(), 0..2), 0..3000_u16);
    (buildings, prop::collection::vec(offer, UPGRADES.len())).prop_map(|(buildings, upgrades)| Content {
        buildings: (BUILDINGS.iter().zip(buildings))
            .map(|(name, (value, price))| crate::build::building(name, value, price.into()))
            .collect(),
        upgrades: (UPGRADES.iter().zip(upgrades))
            .map(|(name, (effects, unlock_conditions, price))| Upgrade {
                price: f64::from(price).into(),
                terms: Terms { unlock_conditions, ..Terms::default() },
                ..upgrade(name, effects)
            })
            .collect(),
        ..Content::default()
    })
}

/// Content, and a save that owns some of it.
pub fn game() -> impl Strategy<Value = (Save, Content)> {
    let target = prop_oneof![select(TARGETS), Just("Building")];
    let modifiers = prop::collection::vec((target, modifier()), 0..12);
    let holdings = (subsequence(vec![0, 1, 2, 3], 0..=4), subsequence(Vec::from_iter(0..8), 0..=8));
    (content(), holdings, prop::collection::vec(0..9_u8, 4), modifiers, 0..2000_u16).prop_map(
        |(content, (buildings, upgrades), amounts, modifiers, balance)| {
            let bought = |&at: &usize| BoughtBuilding {
                building: content.buildings[at].clone(),
                ..owned("", 0.0, amounts[at].into())
            };
            let mut save = Save {
                no_points: f64::from(balance).into(),
                bought_buildings: buildings.iter().map(bought).collect(),
                bought_upgrades: upgrades.iter().map(|&at| content.upgrades[at].clone()).collect(),
                ..Save::default()
            };
            for (target, modifier) in modifiers {
                add_modifier(&mut save, target, modifier, AddModifierOptions::default()).unwrap();
            }
            (save, content)
        },
    )
}
