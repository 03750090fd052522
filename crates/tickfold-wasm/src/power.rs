//! The one compiled game that the module holds.
//!
//! JavaScript owns every save's tapes and loads the one that it needs, so there is no handle to free, and memory
//! doesn't grow with the number of saves.

use std::cell::RefCell;

use tickfold_core::{Aggregate, Explanation, Market, Powers, Production, Save, Standing};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::reply::{Numbers, Reply, numbers, to_js};
use crate::symbol::Symbol;
use crate::tape;

pub(crate) struct Game {
    /// Ids, base values and effects only, and amounts once [`with_save`] has filled them in.
    pub save: Save<Symbol>,
    decoded: tape::Decoded,
    pub production: Production<Symbol>,
    pub standings: Vec<(Symbol, Standing)>,
    pub aggregates: Vec<Aggregate>,
    pub powers: Powers,
    /// Beside the content, with its clicks per second. It lasts until anything but an amount changes.
    pub market: Option<(Option<f64>, Market<Symbol>)>,
}

thread_local! {
    static GAME: RefCell<Option<Game>> = const { RefCell::new(None) };
}

pub(crate) fn with_game<T>(job: impl FnOnce(&mut Game) -> T) -> T {
    GAME.with_borrow_mut(|game| job(game.as_mut().expect_throw("compile comes first")))
}

pub(crate) fn with_save<T>(job: impl FnOnce(&mut Game) -> T) -> T {
    with_game(|game| {
        let amounts = game.production.amounts();
        game.save.bought_buildings.iter_mut().zip(amounts).for_each(|(bought, &amount)| bought.amount = amount);
        job(game)
    })
}

impl Game {
    pub fn by_target(&self, pick: fn(&Standing) -> Aggregate) -> impl Iterator<Item = (Symbol, Aggregate)> {
        self.standings.iter().map(move |(target, standing)| (*target, pick(standing)))
    }
}

/// Replaces the game. It has no units and no modifiers until they are set.
#[wasm_bindgen]
pub fn compile(ids: &[f64], base_values: &[f64], upgrades: &[f64]) -> Reply<()> {
    let (mut decoded, known) = GAME.take().map(|old| (old.decoded, old.save.bought_upgrades)).unwrap_or_default();
    let save = Save { bought_upgrades: decoded.update(known, upgrades), ..tape::save(ids, base_values, &[], &[]) };
    let production = Production::new(&save)?;
    let aggregates = production.arrange(&mut std::iter::empty());
    GAME.set(Some(Game {
        save,
        decoded,
        production,
        standings: Vec::new(),
        aggregates,
        powers: Powers::default(),
        market: None,
    }));
    Ok(())
}

#[wasm_bindgen(js_name = setStandings)]
pub fn set_standings(standings: &[f64]) {
    with_game(|game| {
        game.standings = tape::each(standings).collect();
        let aggregates = game.production.arrange(&mut game.by_target(|standing| standing.live));
        (game.aggregates, game.powers, game.market) = (aggregates, Powers::default(), None);
    });
}

/// Takes the amounts, and returns each building's power, then the total, then the click.
#[wasm_bindgen]
pub fn evaluate(amounts: &[f64]) -> Reply<Numbers> {
    with_game(|game| {
        game.production.set_amounts(amounts, &game.aggregates, &mut game.powers)?;
        let Powers { buildings, total, mouse } = &game.powers;
        Ok(numbers(|numbers| {
            numbers.extend_from_slice(buildings);
            numbers.extend([total, mouse]);
        }))
    })
}

/// Rows of a building and one whose amount its power follows, or -1 where it may follow any.
#[wasm_bindgen(js_name = followedAmounts)]
pub fn followed_amounts() -> Numbers {
    let row = |slot, other: Option<usize>| [slot as f64, other.map_or(-1.0, |other| other as f64)];
    with_game(|game| {
        numbers(|numbers| game.production.followed_amounts(|slot, other| numbers.extend(row(slot, other))))
    })
}

/// `lists` are the checked modifiers of the target and of "Building".
#[wasm_bindgen]
pub fn explain(target: u32, lists: &[f64], now: f64) -> Ts<Explanation<Symbol>> {
    with_game(|game| {
        (game.save.modifiers, game.save.tick) = (tape::modifiers(lists), now);
        let explanation = game.production.explain(&game.save, &game.powers, &Symbol(target));
        game.save.modifiers = Default::default();
        to_js(&explanation)
    })
}
