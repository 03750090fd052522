use proptest::prelude::*;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;

fn priced(base_price: f64, growth: f64) -> Building {
    Building { terms: Terms { price_growth: Some(growth), ..Terms::default() }, ..building("Farm", 1.0, base_price) }
}

fn holding(points: f64) -> Save {
    with_points(points, Save::default())
}

#[test]
fn buy_max_is_exact_where_a_logarithm_is_not() {
    let (mut save, farm) = (holding(111.0), priced(1.0, 10.0));
    assert_eq!(max_affordable(&save, &farm), Ok(3.0.into()));
    assert_eq!(buy_building(&mut save, &farm, 3.0), Ok(Ok(111.0.into())));
    assert_eq!((save.no_points, save.bought_buildings[0].amount), (Amount::ZERO, 3.0.into()));
}

#[test]
fn flat_free_and_falling_prices_end_at_the_limit() {
    for farm in [priced(7.0, 1.0), priced(0.0, 1.15), priced(100.0, 0.5), priced(5.0, 0.0)] {
        assert_eq!(max_affordable(&holding(1e9), &farm), Ok(f64::from(limits::QUANTITY).into()));
    }
    assert_eq!(max_affordable(&holding(20.0), &priced(7.0, 1.0)), Ok(2.0.into()));
}

#[test]
fn a_saturated_price_is_never_affordable() {
    let mut save = Save { no_points: f64::MAX.into(), ..game([owned("Farm", 1.0, 9000.0)], []) };
    assert_eq!(building_price_for_quantity(&save, &priced(10.0, 1.15), 1.0), Ok(f64::MAX.into()));
    assert_eq!(buy_building(&mut save, &priced(10.0, 1.15), 1.0), Ok(Err(Refusal::Unaffordable)));
}

#[test]
fn a_tiny_base_price_brings_a_huge_factor_back_into_range() {
    let save = game([owned("Farm", 1.0, 400.0)], []);
    assert_close(building_price_for_quantity(&save, &priced(1e-200, 10.0), 1.0).unwrap(), 1e200);
}

#[test]
fn buying_none_adds_nothing() {
    let mut save = holding(0.0);
    assert_eq!(buy_building(&mut save, &priced(5.0, 2.0), 0.0), Ok(Ok(Amount::ZERO)));
    assert!(save.bought_buildings.is_empty());
}

#[test]
fn a_refused_upgrade_says_why() {
    let mut save = Save { no_points: 150.0.into(), ..farm() };
    let needing = |condition| needing("next", condition);
    let mut buy = |upgrade| buy_upgrade(&mut save, upgrade).unwrap();
    assert_eq!(buy(needing(UnlockCondition::Upgrade { id: id("first") })), Err(Refusal::Locked));
    assert_eq!(buy(upgrade("first", [])), Ok(100.0.into()));
    assert_eq!(buy(upgrade("first", [])), Err(Refusal::AlreadyBought));
    assert_eq!(buy(needing(UnlockCondition::Building { id: id("Farm"), amount: 2.0.into() })), Err(Refusal::Locked));
    assert_eq!(buy(needing(UnlockCondition::Upgrade { id: id("first") })), Err(Refusal::Unaffordable));
    assert_eq!((save.no_points, save.bought_upgrades.len()), (50.0.into(), 1));
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn a_balance_of_the_quote_buys_exactly_that_many(
        base in 1.0..1e6,
        growth in prop_oneof![Just(1.0), 1.0..3.0],
        amount in 0..200_u8,
        quantity in 1..150_u32,
    ) {
        let (mut save, farm) = (game([owned("Farm", 1.0, amount.into())], []), priced(base, growth));
        let quantity = f64::from(quantity);
        let quote = building_price_for_quantity(&save, &farm, quantity)?;
        save.no_points = quote.to_f64().next_down().into();
        prop_assert_eq!(max_affordable(&save, &farm)?, quantity - 1.0);
        save.no_points = quote;
        prop_assert_eq!(max_affordable(&save, &farm)?, quantity);
        prop_assert_eq!(buy_building(&mut save, &farm, quantity)?, Ok(quote));
        prop_assert_eq!(save.no_points, 0.0);
    }

    #[test]
    fn an_earlier_answer_never_changes_buy_max(growth in prop_oneof![Just(1.0), 0.9..2.0], before in 0.0..1e7, now in 0.0..1e7_f64) {
        let (mut save, farm) = (with_points(before, game([owned("Farm", 1.0, 3.0)], [])), priced(15.0, growth));
        let mut game = Game::of(&save)?;
        let offer = game.learn_item(farm.clone().into(), None, Place::of("item"))?;
        let reads = game.reads(Query::Affordable, &[offer.0])?;
        let balance = reads.iter().find(|read| game.locate(read.counter).field == Field::NoPoints).unwrap().counter;
        game.max_affordable(offer)?;
        save.no_points = now.into();
        game.set(balance, Some(save.no_points), 0.0)?;
        prop_assert_eq!(game.max_affordable(offer)?, max_affordable(&save, &farm)?);
    }
}
