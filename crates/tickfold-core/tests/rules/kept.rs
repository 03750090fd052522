//! What a game keeps from one command to the next must never show in an answer.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::economy::{ITEMS, economy};

/// Two games make the same purchases, and one is asked about nothing in between, so that it keeps no ranking.
fn assert_rankings_are_fresh(save: &Save, content: &Content, steps: &[(usize, u8)]) -> Result<()> {
    let (mut keeping, mut forgetting) = (Game::of(save)?, Game::of(save)?);
    let (offers, _) = (keeping.learn_content(content)?, forgetting.learn_content(content)?);
    for &(item, clicks) in steps {
        let options = RankOptions { clicks_per_second: Some(clicks.into()) };
        assert_eq!(keeping.rank(&offers, options), forgetting.rank(&offers, options));
        forgetting.rank(&[], options)?;
        let offer = offers[item % offers.len()];
        assert_eq!(keeping.buy(offer, Amount::ONE)?, forgetting.buy(offer, Amount::ONE)?);
    }
    Ok(())
}

fn every_read(game: &mut Game, offers: &[OfferId]) -> Result<Vec<Vec<Read>>> {
    use Query::*;
    let all: Vec<_> = offers.iter().map(|offer| offer.0).collect();
    let whole = [Powers, Time, Click, Prestige, Revision].map(|query| (query, &[][..]));
    let lists = [Shop, Autobuy, Advice, Unlocked].map(|query| (query, &all[..]));
    let single = all.chunks(1).flat_map(|one| [Price, Affordable, Offer, Trade, Preview].map(|query| (query, one)));
    whole.into_iter().chain(lists).chain(single).map(|(query, subjects)| game.reads(query, subjects)).collect()
}

/// Two games of one save. In the second, a modifier on `target` has come and gone.
fn fresh_and_after_a_modifier(save: &Save, target: &str) -> [Game; 2] {
    let mut game = Game::of(save).unwrap();
    let gone = modifier("gone", None, ModifierEffectType::FlatFps, 1.0);
    game.add_modifier(target, gone, AddModifierOptions::default(), 0).unwrap();
    let target = game.learn_name(target);
    game.remove_modifiers(target, "gone", None).unwrap();
    [Game::of(save).unwrap(), game]
}

#[test]
fn a_doubler_leaves_the_era_as_it_is_and_an_upgrade_that_counts_does_not() {
    let upgrades = [
        upgrade("doubler", [effect(EffectType::Multiplicative, 2.0, &["Farm"])]),
        upgrade("luck", [effect(EffectType::Multiplicative, "1 + clover", &["Farm"])]),
    ];
    let mut game = Game::of(&farm()).unwrap();
    let entries = upgrades.map(|it| game.learn_upgrade(it.rules, Place::of("upgrade")).unwrap());
    let eras = [0, 1, 2].map(|owned| {
        game.reads(Query::Powers, &[]).unwrap();
        game.hold_upgrades(&entries[..owned]).unwrap();
        game.era()
    });
    assert_eq!((eras[0] == eras[1], eras[1] == eras[2]), (true, false));
}

#[test]
fn trying_a_purchase_out_leaves_the_era_as_it_is() {
    let mut game = Game::of(&farm()).unwrap();
    let offer = game.learn_item(building("Mine", 5.0, 1.0).into(), None, Place::of("mine")).unwrap();
    game.reads(Query::Preview, &[offer.0]).unwrap();
    let (era, before) = (game.era(), game.tick(seconds(1.0), None).unwrap().points);
    assert_eq!(game.preview(offer, Amount::ONE).unwrap().all_building_power, before + 5.0.into());
    assert_eq!((game.era(), game.tick(seconds(1.0), None).unwrap().points), (era, before));
}

#[test]
fn a_modifier_that_has_gone_leaves_no_trace_in_a_ranking() {
    let content: Content = parsed(json!({
        "buildings": [
            { "id": "Nest", "baseValue": 1, "basePrice": 1e9, "produces": "Ant" },
            { "id": "Ant", "baseValue": 1, "basePrice": 1e9 },
            { "id": "Queen", "baseValue": 60, "basePrice": 0, "costs": { "Ant": 50 } },
        ],
        "upgrades": [],
        "start": { "Nest": 1, "Ant": 10 },
    }));
    let rankings = fresh_and_after_a_modifier(&new_save(&content, Notation::Number).unwrap(), "Ant").map(|mut game| {
        let offers = game.learn_content(&content).unwrap();
        let best = game.rank(&offers, RankOptions::default()).unwrap().remove(0);
        (game.text_of(best.id).to_owned(), best.gain, best.payback_seconds)
    });
    assert_eq!(rankings[0], rankings[1]);
    assert_eq!((&*rankings[1].0, rankings[1].2), ("Queen", Some(50.0)));
}

#[test]
fn a_modifier_that_has_gone_from_a_building_of_no_power_moves_no_gain() {
    let save = game([owned("Pond", 0.0, 97.0), owned("Mill", 5.3, 177.0), owned("Kiln", 0.7, 31.0)], []);
    let flat = |by: f64| upgrade(&format!("plus {by}"), [effect(EffectType::Additive, by, &["Building"])]);
    let content = content([], [0.13, 1.03, 3.7].map(flat));
    let gains = fresh_and_after_a_modifier(&save, "Pond").map(|mut game| {
        let offers = game.learn_content(&content).unwrap();
        Vec::from_iter(game.rank(&offers, RankOptions::default()).unwrap().iter().map(|advice| advice.gain))
    });
    assert_close(gains[0][0], 3.7 * (97.0 + 177.0 + 31.0));
    assert_eq!(gains[0], gains[1]);
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn a_clicker_ranks_as_if_afresh((save, content) in arbitrary::game(), steps in vec((0..99_usize, 0..2_u8), 12)) {
        assert_rankings_are_fresh(&with_points(1e12, save), &content, &steps)?;
    }

    #[test]
    fn within_an_era_every_command_reads_the_same(economy in economy(), flips in vec(0..99_usize, 6)) {
        let mut game = Game::of(&Save { bought_upgrades: Vec::new(), ..economy.save })?;
        let offers = game.learn_content(&economy.content)?;
        let learn = |it: &Upgrade| game.learn_upgrade(it.rules.clone(), Place::of("upgrade"));
        let (all, mut held) = (economy.content.upgrades.iter().map(learn).collect::<Result<Vec<_>>>()?, Vec::new());
        every_read(&mut game, &offers)?;
        for flip in flips {
            let (before, era, entry) = (every_read(&mut game, &offers)?, game.era(), all[flip % all.len()]);
            if held.contains(&entry) { held.retain(|&it| it != entry) } else { held.push(entry) }
            game.hold_upgrades(&held)?;
            prop_assert!(game.era() != era || every_read(&mut game, &offers)? == before);
        }
    }
}

proptest! {
    // A ranking follows its waits through any feedback, which is slow.
    #![proptest_config(ProptestConfig { cases: arbitrary::seeded().cases / 8, ..arbitrary::seeded() })]

    #[test]
    fn an_economy_ranks_as_if_afresh(economy in economy(), steps in vec((0..ITEMS, 0..2_u8), 6)) {
        let mut save = with_points(1e15, economy.save);
        save.resources.values_mut().for_each(|amount| *amount = 1e6.into());
        assert_rankings_are_fresh(&save, &economy.content, &steps)?;
    }
}
