//! Gains that pass through one number which many buildings read, whether or not they follow it in proportion.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tickfold_core::EffectType::*;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;

const READINGS: [&str; 8] = [
    "stat(luck, 2)",
    "3 * stat(luck, 2) + 1",
    "stat(luck, 2) * stat(luck, 2)",
    "sqrt(stat(luck, 2))",
    "10 + -1 * stat(luck, 2)",
    "-3 + stat(luck, 2)",
    "if(stat(luck, 2) > 4, 7, 1)",
    "min(5, stat(luck, 2))",
];

/// Each building reads luck through `usual`, and the first also through `odd`. The upgrades on sale change luck.
fn lucky(usual: &str, odd: &str, changes: &[f64]) -> (Save, Content) {
    let names: Vec<_> = (0..10).map(|at| format!("b{at}")).collect();
    let mut rules: Vec<_> = names.iter().map(|name| effect(Multiplicative, usual, &[name])).collect();
    rules.push(effect(Additive, odd, &["b0"]));
    let charm =
        |(at, &change)| upgrade(&format!("charm {at}"), [on(Property::Stat, effect(Additive, change, &["luck"]))]);
    let mut upgrades: Vec<_> = changes.iter().enumerate().map(charm).collect();
    upgrades.push(upgrade("all", [effect(Multiplicative, 1.5, &["Building"])]));
    let buildings = Vec::from_iter(names.iter().map(|name| owned(name, 1.5, 2.0)));
    (game(buildings, [upgrade("rules", rules)]), content([], upgrades))
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn a_gain_is_what_a_preview_shows(
        usual in select(&READINGS[..]),
        odd in select(&READINGS[..]),
        changes in vec(-1.5..20.0, 1..4),
    ) {
        let (save, content) = lucky(usual, odd, &changes);
        let (before, ranking) = (all_building_power(&save)?, rank_purchases(&save, &content, RankOptions::default())?);
        prop_assert_eq!(ranking.len(), changes.len() + 1);
        for Advice { id, gain, .. } in ranking {
            let after = preview_purchase(&save, &item(&content, &id), 1.0)?.all_building_power;
            prop_assert!((before + gain - after).to_f64().abs() < 1e-9, "{id}: {before} + {gain} is not {after}");
        }
    }
}
