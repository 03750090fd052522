//! The package's functions, for a [`Save`]. Each compiles the save, runs one command of [`Game`], and writes back.

use crate::{
    ActiveModifier, AddModifierOptions, Advice, Amount, Breakdown, Building, Carries, ClockOptions, Content, Expired,
    Explanation, Formula, Game, Item, Modifier, ModifierAggregate, ModifierStack, NameId, Offer, OfferId,
    OfflineOptions, Place, Plan, Planner, Preview, Purchase, Query, RankOptions, Result, Sale, Save, SearchOptions,
    SellOptions, ShopOptions, ShopRow, SimulateOptions, Simulated, SimulatedPurchase, Stall, TickOptions, TickResult,
    Upgrade,
};

/// An entry in a list of autobuyers.
#[derive(Clone, Debug, PartialEq)]
pub struct Autobuyer {
    /// What to buy.
    pub item: Item,
    /// A condition besides the item's own.
    pub when: Option<Formula>,
}

/// A finished simulation.
#[derive(Clone, Debug)]
pub struct Simulation {
    /// The game at the end.
    pub save: Save,
    /// What was bought, in order.
    pub purchases: Vec<SimulatedPurchase>,
    /// How long was played: less than asked for only if the limit on purchases ended the run.
    pub seconds: f64,
    /// Why the player stopped buying for good, unless that was for having bought everything.
    pub stall: Option<Stall>,
}

fn change<T>(save: &mut Save, command: impl FnOnce(&mut Game) -> Result<T>) -> Result<T> {
    let mut game = Game::of(save)?;
    let result = command(&mut game)?;
    game.write_back(save);
    Ok(result)
}

fn about_name<T>(save: &Save, name: &str, command: impl FnOnce(&mut Game, NameId) -> Result<T>) -> Result<T> {
    let mut game = Game::of(save)?;
    let name = game.learn_name(name);
    command(&mut game, name)
}

fn about_item<T>(save: &Save, item: Item, command: impl FnOnce(&mut Game, OfferId) -> Result<T>) -> Result<T> {
    let mut game = Game::of(save)?;
    let offer = game.learn_item(item, None, Place::of("item"))?;
    command(&mut game, offer)
}

impl Game {
    /// Takes a content's buildings, and then its upgrades.
    pub fn learn_content(&mut self, content: &Content) -> Result<Vec<OfferId>> {
        let mut offers = self.learn_all("buildings", &content.buildings)?;
        offers.extend(self.learn_all("upgrades", &content.upgrades)?);
        Ok(offers)
    }

    fn learn_all<T: Clone + Into<Item>>(&mut self, list: &str, items: &[T]) -> Result<Vec<OfferId>> {
        (0..).zip(items).map(|(at, item)| self.learn_item(item.clone().into(), None, Place::at(list, at))).collect()
    }

    /// Takes a list of autobuyers.
    pub fn learn_autobuyers(&mut self, list: &[Autobuyer]) -> Result<Vec<OfferId>> {
        (0..)
            .zip(list.iter().cloned())
            .map(|(at, it)| self.learn_item(it.item, it.when, Place::at("autobuy", at)))
            .collect()
    }
}

/// Points per second from all buildings.
pub fn all_building_power(save: &Save) -> Result<Amount> {
    Game::of(save)?.power(NameId::BUILDING)
}

/// What one building makes per second: 0 if it isn't in the save.
pub fn bought_building_power(save: &Save, id: &str) -> Result<Amount> {
    about_name(save, id, Game::power_of_building)
}

/// Points per click.
pub fn mouse_power(save: &Save) -> Result<Amount> {
    Game::of(save)?.power(NameId::MOUSE)
}

/// The value of a formula.
pub fn evaluate(save: &Save, formula: &Formula) -> Result<Amount> {
    let mut game = Game::of(save)?;
    game.learn_formula(formula.clone(), Place::of("formula")).and_then(|formula| game.evaluate(formula))
}

/// See [`Game::seconds_until`].
pub fn seconds_until(save: &Save, formula: &Formula, options: ClockOptions) -> Result<Option<f64>> {
    let mut game = Game::of(save)?;
    game.learn_formula(formula.clone(), Place::of("formula")).and_then(|formula| game.seconds_until(formula, options))
}

/// See [`Game::click`].
pub fn apply_click(save: &mut Save) -> Result<Amount> {
    change(save, Game::click)
}

/// Pays production, exactly across expiries, and ages modifiers.
pub fn apply_game_tick(save: &mut Save, options: TickOptions) -> Result<TickResult> {
    change(save, |game| game.tick(options, None))
}

/// The same, with autobuyers.
pub fn apply_game_tick_with(save: &mut Save, options: TickOptions, autobuy: &[Autobuyer]) -> Result<TickResult> {
    change(save, |game| game.learn_autobuyers(autobuy).and_then(|offers| game.tick(options, Some(&offers))))
}

/// See [`Game::catch_up`].
pub fn apply_offline_progress(save: &mut Save, elapsed_ms: f64, options: OfflineOptions) -> Result<TickResult> {
    change(save, |game| game.catch_up(elapsed_ms, options, None))
}

/// The same, with autobuyers.
pub fn apply_offline_progress_with(
    save: &mut Save,
    elapsed_ms: f64,
    options: OfflineOptions,
    autobuy: &[Autobuyer],
) -> Result<TickResult> {
    change(save, |game| {
        game.learn_autobuyers(autobuy).and_then(|offers| game.catch_up(elapsed_ms, options, Some(&offers)))
    })
}

/// See [`Game::age`].
pub fn tick_modifiers(save: &mut Save, ticks: f64) -> Result<Vec<Expired>> {
    change(save, |game| game.age(TickOptions { ticks: Some(ticks), ..TickOptions::default() }))
}

/// See [`Game::prestige`].
pub fn prestige_reset(save: &mut Save) -> Result<()> {
    let unknown: Vec<_> = save.unknown_items.iter().flat_map(|it| &it.upgrades).map(|it| it.id.clone()).collect();
    change(save, |game| {
        let unknown = game.catalog.names(&unknown);
        game.prestige(&unknown);
        Ok(())
    })
}

/// See [`Game::price`].
pub fn building_price_for_quantity(save: &Save, building: &Building, quantity: impl Into<Amount>) -> Result<Amount> {
    about_item(save, building.clone().into(), |game, offer| game.price(offer, quantity.into()))
}

/// See [`Game::max_affordable`].
pub fn max_affordable(save: &Save, item: &(impl Clone + Into<Item>)) -> Result<Amount> {
    about_item(save, item.clone().into(), Game::max_affordable)
}

/// See [`Game::offer`].
pub fn offer(save: &Save, item: &Item, quantity: impl Into<Amount>, options: ClockOptions) -> Result<Offer> {
    about_item(save, item.clone(), |game, offer| game.offer(offer, quantity.into(), options))
}

/// See [`Game::shop`].
pub fn shop(save: &Save, content: &Content, options: ShopOptions) -> Result<Vec<ShopRow>> {
    let mut game = Game::of(save)?;
    game.learn_content(content).and_then(|offers| game.shop(&offers, options))
}

/// The positions in `upgrades` of those whose conditions all hold, bought or not.
pub fn unlocked_upgrades(save: &Save, upgrades: &[Upgrade]) -> Result<Vec<usize>> {
    let mut game = Game::of(save)?;
    let offers = game.learn_all("upgrades", upgrades)?;
    Ok(game.unlocked(&offers)?.into_iter().map(|position| position as usize).collect())
}

/// See [`Game::buy`].
pub fn buy(save: &mut Save, item: Item, quantity: impl Into<Amount>) -> Result<Purchase> {
    change(save, |game| {
        game.learn_item(item, None, Place::of("item")).and_then(|offer| game.buy(offer, quantity.into()))
    })
}

/// Buys `quantity` units, all or none.
pub fn buy_building(save: &mut Save, building: &Building, quantity: impl Into<Amount>) -> Result<Purchase> {
    buy(save, building.clone().into(), quantity)
}

/// Buys one level.
pub fn buy_upgrade(save: &mut Save, upgrade: Upgrade) -> Result<Purchase> {
    buy(save, upgrade.into(), Amount::ONE)
}

/// See [`Game::sell`].
pub fn sell_building(
    save: &mut Save,
    building: &Building,
    quantity: impl Into<Amount>,
    options: SellOptions,
) -> Result<Sale> {
    change(save, |game| {
        let offer = game.learn_item(building.clone().into(), None, Place::of("building"))?;
        game.sell(offer, quantity.into(), options)
    })
}

/// Attaches `modifier` to `target`, stamped with the save's clock. The target need not be owned yet.
pub fn add_modifier(save: &mut Save, target: &str, modifier: Modifier, options: AddModifierOptions) -> Result<()> {
    change(save, |game| game.add_modifier(target, modifier, options, game.modifier_count()))
}

/// See [`Game::remove_modifiers`].
pub fn remove_modifiers(save: &mut Save, target: &str, source: &str, count: Option<f64>) -> Result<usize> {
    change(save, |game| {
        let target = game.learn_name(target);
        game.remove_modifiers(target, source, count)
    })
}

/// See [`Game::modifier_aggregate`].
pub fn modifier_aggregate(save: &Save, target: &str) -> Result<ModifierAggregate> {
    about_name(save, target, |game, target| Ok(game.modifier_aggregate(target)))
}

/// See [`Game::modifier_stacks`].
pub fn modifier_stacks(save: &Save, target: &str) -> Result<Vec<ModifierStack>> {
    about_name(save, target, |game, target| Ok(game.modifier_stacks(target)))
}

/// See [`Game::active_modifiers`].
pub fn active_modifiers(save: &Save, options: ClockOptions) -> Result<Vec<ActiveModifier>> {
    Game::of(save)?.active_modifiers(options)
}

/// See [`Game::revision`].
pub fn save_revision(save: &Save) -> Result<f64> {
    Ok(Game::of(save)?.revision())
}

/// See [`Game::explain_power`].
pub fn explain_power(save: &Save, target: &str) -> Result<Explanation> {
    about_name(save, target, Game::explain_power)
}

/// See [`Game::explain_price`].
pub fn explain_price(save: &Save, item: &Item) -> Result<Breakdown> {
    about_item(save, item.clone(), Game::explain_price)
}

/// See [`Game::explain_stat`].
pub fn explain_stat(save: &Save, name: &str, base: &Formula) -> Result<Breakdown> {
    about_name(save, name, |game, name| {
        game.learn_formula(base.clone(), Place::of("base")).and_then(|base| game.explain_stat(name, base))
    })
}

/// See [`Game::explain_cap`].
pub fn explain_cap(save: &Save, name: &str) -> Result<Breakdown> {
    about_name(save, name, Game::explain_cap)
}

/// See [`Game::preview`].
pub fn preview_purchase(save: &Save, item: &Item, quantity: impl Into<Amount>) -> Result<Preview> {
    about_item(save, item.clone(), |game, offer| game.preview(offer, quantity.into()))
}

/// See [`Game::rank`].
pub fn rank_purchases(save: &Save, content: &Content, options: RankOptions) -> Result<Vec<Advice>> {
    let mut game = Game::of(save)?;
    let ranking = game.learn_content(content).and_then(|offers| game.rank(&offers, options))?;
    let text = |name| game.text_of(name).to_owned();
    let spell = |Advice { id, price, gain, wait_seconds, payback_seconds, leads_to, lacks }| {
        let (id, leads_to, lacks) = (text(id), leads_to.map(text), lacks.map(text));
        Advice { id, price, gain, wait_seconds, payback_seconds, leads_to, lacks }
    };
    Ok(ranking.into_iter().map(spell).collect())
}

/// Plays a copy of the save. See [`Game::simulate`].
pub fn simulate(save: &Save, content: &Content, options: SimulateOptions) -> Result<Simulation> {
    let mut save = Save { carries: Carries::default(), ..save.clone() };
    let (purchases, seconds, stall) = change(&mut save, |game| {
        let offers = game.learn_content(content)?;
        let Simulated { purchases, seconds, stall } = game.simulate(&offers, options)?;
        let spell = |SimulatedPurchase { id, time, price, production }| SimulatedPurchase {
            id: game.text_of(id).to_owned(),
            time,
            price,
            production,
        };
        Ok((purchases.into_iter().map(spell).collect(), seconds, stall))
    })?;
    Ok(Simulation { save, purchases, seconds, stall })
}

/// The quickest way that a [`Planner`] finds to make a formula hold.
pub fn plan_purchases(save: &Save, content: &Content, goal: &Formula, options: SearchOptions) -> Result<Plan> {
    let mut game = Game::of(save)?;
    let (offers, goal) = (game.learn_content(content)?, game.learn_formula(goal.clone(), Place::of("goal"))?);
    // The work of a search depends on the order in which nodes were compiled, and the package has asked this first.
    game.reads(Query::Plan, &Vec::from_iter(offers.iter().map(|offer| offer.0)))?;
    let mut planner = Planner::new(game, &offers, goal, options)?;
    while planner.advance()?.is_some() {}
    Ok(planner.plan())
}
