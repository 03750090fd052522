//! The compiled evaluator against the naive one, on random whole economies.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::economy::*;
use crate::naive::Amounts;
use crate::naive_purchase::after_purchase;

#[track_caller]
fn assert_agrees(what: &str, actual: Amount, expected: Option<f64>) {
    let agrees = expected.is_none_or(|expected| is_within(1e-9, actual, expected.min(f64::MAX)));
    assert!(agrees, "{what} is {actual}, expected {expected:?}");
}

#[track_caller]
fn assert_all_agree(actual: &Record<String, Amount>, expected: &Amounts) {
    assert!(actual.iter().all(|(name, amount)| *amount != 0.0 && expected.contains_key(name)), "{actual:?}");
    for (name, &amount) in expected {
        assert_agrees(name, actual.get(name).copied().unwrap_or_default(), Some(amount));
    }
}

/// The properties below pass over fragile answers, and would prove nothing if most were.
#[test]
fn most_random_cases_have_a_firm_answer_and_many_end_in_a_purchase() {
    let (mut runner, mut quotes) = (proptest::test_runner::TestRunner::deterministic(), Vec::new());
    for _ in 0..50 {
        let economy = economy().new_tree(&mut runner).unwrap().current();
        let quote = |item| economy.naive().firmly(|naive| (naive.click(), naive.quote(item, 1).reason).1);
        quotes.extend(items(&economy.content).iter().filter_map(quote));
    }
    assert!(quotes.len() > 50 * ITEMS * 2 / 3, "{}", quotes.len());
    assert!(quotes.iter().filter(|reason| reason.is_none()).count() > quotes.len() / 4);
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn formulas_match(economy in economy(), trees in prop::collection::vec(any_tree(), 8)) {
        for tree in trees {
            let text = tree.to_string();
            assert_agrees(&text, evaluate(&economy.save, &text.as_str().into())?, economy.naive().firmly(|it| it.tree(&tree, 0.0)));
        }
    }

    #[test]
    fn powers_stats_and_caps_match_and_so_do_their_breakdowns(economy in economy()) {
        let (save, naive) = (&economy.save, economy.naive());
        assert_agrees("the total", all_building_power(save)?, naive.firmly(|it| it.total()));
        assert_agrees("the click", mouse_power(save)?, naive.firmly(|it| it.click()));
        for bought in &save.bought_buildings {
            let (id, expected) = (&bought.building.rules.id, naive.firmly(|it| it.building_power(bought)));
            assert_agrees(id, bought_building_power(save, id)?, expected);
            assert_agrees(id, explain_power(save, id)?.steps.last().unwrap().result, expected);
        }
        for &name in STATS {
            let (breakdown, expected) = (explain_stat(save, name, &3.0.into())?, naive.firmly(|it| it.stat(name, 3.0)));
            assert_agrees(name, breakdown.value, expected);
            assert_agrees(name, breakdown.steps.last().unwrap().result, expected);
        }
        for &name in CAPPED {
            assert_agrees(name, explain_cap(save, name)?.value.to_f64().into(), naive.firmly(|it| it.cap(name)));
        }
    }

    #[test]
    fn a_quote_matches_and_is_what_buying_charges(economy in economy(), quantities in prop::collection::vec(1..4_u8, ITEMS)) {
        // An offer's wait follows production, which is beside the point here, so it is asked only of what is covered.
        for (item, units) in items(&economy.content).into_iter().zip(quantities) {
            let Some(quote) = economy.naive().firmly(|naive| naive.quote(&item, units)) else { continue };
            let (mut save, quantity) = (economy.save.clone(), f64::from(units));
            let purchase = buy(&mut save, item.clone(), quantity)?;
            prop_assert_eq!(purchase.err(), quote.reason, "{} of {}", quantity, item.id());
            let Ok(paid) = purchase else {
                prop_assert_eq!(json(&save), json(&economy.save));
                continue;
            };
            let offer = offer(&economy.save, &item, quantity, ClockOptions::default())?;
            prop_assert_eq!((offer.ok, offer.wait_seconds), (true, Some(0.0)));
            prop_assert_eq!(offer.costs.get("Points").copied().unwrap_or_default(), paid);
            assert_all_agree(&offer.costs, &quote.costs);
            assert_all_agree(&offer.grants, &quote.grants);
            if let Some(expected) = after_purchase(&economy.save, &economy.trees, &item, quantity, &quote) {
                assert_alike(1e-9, &save, &expected);
            }
        }
    }
}
