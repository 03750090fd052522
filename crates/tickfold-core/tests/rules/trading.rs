//! Buying by the thousand, and selling, in every notation.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;

/// Prices that grow so slowly that thousands of units are affordable.
fn gentle_building() -> impl Strategy<Value = Building> {
    let price = prop_oneof![
        (0.1..500.0, 1.0..1.003).prop_map(|(base, growth)| json!({ "basePrice": base, "priceGrowth": growth })),
        (0.1..500.0).prop_map(|base| json!({ "basePrice": base, "priceGrowth": 1 })),
        Just(json!({ "basePrice": 3.3e30, "priceGrowth": 1.0007 })),
        Just(json!({ "basePrice": "2.5 + n / 7" })),
        Just(json!({ "basePrice": "10 + mod(n, 9)", "unlockConditions": ["n != 2500"] })),
    ];
    let costs = select(vec![json!({}), json!({ "wood": 0.3 }), json!({ "wood": "sqrt(n) / 100" })]);
    (price, costs, select(vec![Value::Null, json!("up"), json!("down"), json!("none")])).prop_map(
        |(mut farm, costs, rounding)| {
            (farm["id"], farm["baseValue"], farm["costs"], farm["rounding"]) =
                (json!("Farm"), json!(1), costs, rounding);
            parsed(farm)
        },
    )
}

fn holding(farm: &Building, units: u8, wood: f64, notation: Notation) -> Save {
    let bought = BoughtBuilding { amount: f64::from(units).into(), ..farm.clone().unowned() };
    let mut save = Save { notation, ..game([bought], []) };
    save.resources.insert(id("wood"), wood.into());
    save
}

#[test]
fn units_at_one_price_have_no_limit_past_a_double() {
    let farm = parsed(json!({ "id": "Farm", "baseValue": 1, "basePrice": "1e400", "priceGrowth": 1 }));
    for notation in [Notation::Scientific, Notation::Logarithmic] {
        let mut save = with_points(notation.round(amount("1e450")), holding(&farm, 0, 0.0, notation));
        let most = max_affordable(&save, &farm).unwrap();
        assert_within(1e-12, most, 1e50);
        assert_within(1e-12, buy_building(&mut save, &farm, most).unwrap().unwrap(), amount("1e450"));
        assert_eq!(save.bought_buildings[0].amount, most);
    }
}

#[test]
fn a_sale_gives_back_a_part_of_every_cost() {
    let farm =
        parsed(json!({ "id": "Farm", "baseValue": 1, "basePrice": 100, "priceGrowth": 2, "costs": { "wood": 8 } }));
    let mut save = holding(&farm, 3, 0.0, Notation::Number);
    assert_eq!(sell_building(&mut save, &farm, 4.0, SellOptions::default()), Ok(None));
    let refund = sell_building(&mut save, &farm, 2.0, SellOptions::default()).unwrap();
    assert_eq!(json(&refund), json!({ "Points": 150.0, "wood": 4.0 }));
    assert_eq!(["Points", "wood", "Farm"].map(|name| value(&save, name)), [150.0, 4.0, 1.0]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: arbitrary::seeded().cases / 2, ..arbitrary::seeded() })]

    #[test]
    fn the_maximum_of_a_long_walk_follows_the_balance(
        farm in gentle_building(),
        units in 0..100_u8,
        wood in 500.0..3000.0,
        notation in select(&NOTATIONS[..]),
        balances in prop::collection::vec((1..4000, select(&[1.0, 1.0 - 1e-12, 1.0 + 1e-12][..])), 4),
    ) {
        let mut save = holding(&farm, units, wood, notation);
        let mut game = Game::of(&save)?;
        let offer = game.learn_item(farm.clone().into(), None, Place::of("item"))?;
        let reads = game.reads(Query::Affordable, &[offer.0])?;
        let balance = reads.iter().find(|read| game.locate(read.counter).field == Field::NoPoints).unwrap().counter;
        for (quantity, nudge) in balances {
            let quote = building_price_for_quantity(&save, &farm, f64::from(quantity))?;
            prop_assert_eq!(game.price(offer, f64::from(quantity).into())?, quote);
            save.no_points = notation.round(quote * nudge.into());
            game.set(balance, Some(save.no_points), 0.0)?;
            let most = game.max_affordable(offer)?;
            prop_assert_eq!(most, max_affordable(&save, &farm)?);
            prop_assert_eq!(buy_building(&mut save.clone(), &farm, most)?, Ok(game.price(offer, most)?));
            if most < f64::from(limits::QUANTITY).into() {
                prop_assert!(buy_building(&mut save.clone(), &farm, most + Amount::ONE)?.is_err());
            }
        }
    }

    #[test]
    fn buying_and_selling_never_gains(
        farm in gentle_building(),
        units in 0..100_u8,
        refund in prop_oneof![Just(1.0), 0.0..1.0],
        notation in select(&NOTATIONS[..]),
        trades in prop::collection::vec(prop_oneof![-9..9, -1500..1500], 1..10),
    ) {
        let start = holding(&farm, units, 1e5, notation);
        let start = with_points(notation.round(building_price_for_quantity(&start, &farm, 2000.0)?), start);
        let (mut save, options) = (start.clone(), SellOptions { refund: Some(refund) });
        let gained = |save: &Save| value(save, "Farm") - f64::from(units);
        for trade in trades.into_iter().map(f64::from) {
            if trade > 0.0 {
                buy_building(&mut save, &farm, trade)?.ok();
            } else {
                let quantity = gained(&save).min(-trade);
                prop_assert!(sell_building(&mut save, &farm, quantity, options)?.is_some());
            }
        }
        let rest = gained(&save);
        sell_building(&mut save, &farm, rest, options)?;
        prop_assert_eq!(gained(&save), 0.0);
        // The same units added up in other groups differ in their last bits, unless all the sums are exact.
        let is_exact = refund == 1.0 && start.no_points < 1e12.into() && json(&farm.terms.rounding) == "up";
        for name in ["Points", "wood"] {
            assert!(value(&save, name) <= value(&start, name) * if is_exact { 1.0 } else { 1.0 + 1e-12 });
            if refund == 1.0 {
                assert_close(value(&save, name), value(&start, name));
            }
        }
    }
}
