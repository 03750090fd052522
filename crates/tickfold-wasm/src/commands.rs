//! The commands of a compiled game. One that returns an address has left [rows](crate::rows) there.

use tickfold_core::{AddModifierOptions, Amount, FormulaId, NameId, OfferId, Simulated, TickResult};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, read_or_default, write};
use crate::game::{CompiledGame, handles};

fn amount(m: f64, e: f64) -> Amount {
    Amount::from_parts([m, e])
}

/// Whether `addModifier` must be told the modifiers that are there.
#[wasm_bindgen(js_name = mayDisplace)]
pub fn may_displace(rules: JsValue) -> Result<bool> {
    Ok(read_or_default::<AddModifierOptions>(rules)?.may_displace())
}

impl CompiledGame {
    /// Most ticks drop and buy nothing, and then need no object.
    fn reply_tick(&mut self, result: TickResult) -> Result<*const f64> {
        let is_eventful = !result.expired.is_empty() || result.bought.as_ref().is_some_and(|it| !it.is_empty());
        let points = result.points;
        self.last_tick = is_eventful.then_some(result);
        self.reply(|rows| {
            rows.amount(points).number(Some(u8::from(is_eventful).into()));
        })
    }
}

#[wasm_bindgen]
impl CompiledGame {
    pub fn power(&mut self, name: u32) -> Result<*const f64> {
        let power = self.game.power(NameId(name))?;
        self.reply_amount(power)
    }

    /// For the total, the click, and then each building: its power, and its amount if that alone moves it.
    pub fn powers(&mut self) -> Result<*const f64> {
        self.try_reply(|rows| Ok(rows.game.list_powers(rows.numbers)?))
    }

    pub fn evaluate(&mut self, formula: u32) -> Result<*const f64> {
        let value = self.game.evaluate(FormulaId(formula))?;
        self.reply_amount(value)
    }

    #[wasm_bindgen(js_name = secondsUntil)]
    pub fn seconds_until(&mut self, formula: u32, clock: JsValue) -> Result<Option<f64>> {
        Ok(self.game.seconds_until(FormulaId(formula), read_or_default(clock)?)?)
    }

    pub fn click(&mut self) -> Result<*const f64> {
        let paid = self.game.click()?;
        self.reply_amount(paid)
    }

    /// The points, and 1 if `takeTickResult` has more to tell.
    pub fn tick(&mut self, span: JsValue, autobuy: Option<Vec<u32>>) -> Result<*const f64> {
        let result =
            self.game.tick(read_or_default(span)?, autobuy.map(|offers| handles(offers, OfferId)).as_deref())?;
        self.reply_tick(result)
    }

    /// As `tick`.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, elapsed_ms: f64, terms: JsValue, autobuy: Option<Vec<u32>>) -> Result<*const f64> {
        let autobuy = autobuy.map(|offers| handles(offers, OfferId));
        let result = self.game.catch_up(elapsed_ms, read_or_default(terms)?, autobuy.as_deref())?;
        self.reply_tick(result)
    }

    #[wasm_bindgen(js_name = takeTickResult)]
    pub fn take_tick_result(&mut self) -> JsValue {
        write(&self.last_tick.take())
    }

    pub fn age(&mut self, span: JsValue) -> Result<JsValue> {
        Ok(write(&self.game.age(read_or_default(span)?)?))
    }

    #[wasm_bindgen(js_name = steadySpan)]
    pub fn steady_span(&mut self) -> Result<*const f64> {
        self.reply(|rows| {
            rows.numbers.extend(rows.game.steady_span());
        })
    }

    pub fn price(&mut self, offer: u32, m: f64, e: f64) -> Result<*const f64> {
        let price = self.game.price(OfferId(offer), amount(m, e))?;
        self.reply_amount(price)
    }

    #[wasm_bindgen(js_name = maxAffordable)]
    pub fn max_affordable(&mut self, offer: u32) -> Result<*const f64> {
        let quantity = self.game.max_affordable(OfferId(offer))?;
        self.reply_amount(quantity)
    }

    pub fn unlocked(&mut self, offers: Vec<u32>) -> Result<Vec<u32>> {
        Ok(self.game.unlocked(&handles(offers, OfferId))?)
    }

    pub fn offer(&mut self, offer: u32, m: f64, e: f64, clock: JsValue) -> Result<*const f64> {
        let offer = self.game.offer(OfferId(offer), amount(m, e), read_or_default(clock)?)?;
        self.reply(|rows| _ = rows.offer(&offer))
    }

    pub fn shop(&mut self, offers: Vec<u32>, terms: JsValue) -> Result<*const f64> {
        let shop = self.game.shop(&handles(offers, OfferId), read_or_default(terms)?)?;
        self.reply(|rows| shop.iter().for_each(|row| rows.shop_row(row)))
    }

    /// Why nothing was bought, if it wasn't, and the price.
    pub fn buy(&mut self, offer: u32, m: f64, e: f64) -> Result<*const f64> {
        let purchase = self.game.buy(OfferId(offer), amount(m, e))?;
        self.reply(|rows| _ = rows.refusal(purchase.err()).amount(purchase.unwrap_or_default()))
    }

    pub fn sell(&mut self, offer: u32, m: f64, e: f64, terms: JsValue) -> Result<JsValue> {
        Ok(write(&self.game.sell(OfferId(offer), amount(m, e), read_or_default(terms)?)?))
    }

    pub fn prestige(&mut self, unknown_upgrades: Vec<u32>) {
        self.game.prestige(&handles(unknown_upgrades, NameId));
    }

    pub fn revision(&mut self) -> f64 {
        self.game.revision()
    }

    #[wasm_bindgen(js_name = addModifier)]
    pub fn add_modifier(&mut self, target: &str, modifier: JsValue, rules: JsValue, total: usize) -> Result<()> {
        Ok(self.game.add_modifier(target, read(modifier)?, read_or_default(rules)?, total)?)
    }

    #[wasm_bindgen(js_name = removeModifiers)]
    pub fn remove_modifiers(&mut self, target: u32, source: &str, count: Option<f64>) -> Result<usize> {
        Ok(self.game.remove_modifiers(NameId(target), source, count)?)
    }

    #[wasm_bindgen(js_name = modifierAggregate)]
    pub fn modifier_aggregate(&self, target: u32) -> JsValue {
        write(&self.game.modifier_aggregate(NameId(target)))
    }

    #[wasm_bindgen(js_name = modifierStacks)]
    pub fn modifier_stacks(&self, target: u32) -> JsValue {
        write(&self.game.modifier_stacks(NameId(target)))
    }

    #[wasm_bindgen(js_name = activeModifiers)]
    pub fn active_modifiers(&self, clock: JsValue) -> Result<JsValue> {
        Ok(write(&self.game.active_modifiers(read_or_default(clock)?)?))
    }

    #[wasm_bindgen(js_name = explainPower)]
    pub fn explain_power(&mut self, target: u32) -> Result<JsValue> {
        Ok(write(&self.game.explain_power(NameId(target))?))
    }

    #[wasm_bindgen(js_name = explainPrice)]
    pub fn explain_price(&mut self, offer: u32) -> Result<JsValue> {
        Ok(write(&self.game.explain_price(OfferId(offer))?))
    }

    #[wasm_bindgen(js_name = explainStat)]
    pub fn explain_stat(&mut self, name: u32, base: u32) -> Result<JsValue> {
        Ok(write(&self.game.explain_stat(NameId(name), FormulaId(base))?))
    }

    #[wasm_bindgen(js_name = explainCap)]
    pub fn explain_cap(&mut self, name: u32) -> Result<JsValue> {
        Ok(write(&self.game.explain_cap(NameId(name))?))
    }

    pub fn preview(&mut self, offer: u32, m: f64, e: f64) -> Result<JsValue> {
        Ok(write(&self.game.preview(OfferId(offer), amount(m, e))?))
    }

    pub fn rank(&mut self, offers: Vec<u32>, player: JsValue) -> Result<*const f64> {
        let ranking = self.game.rank(&handles(offers, OfferId), read_or_default(player)?)?;
        self.reply(|rows| ranking.iter().for_each(|advice| rows.advice(advice)))
    }

    /// The seconds played, and then the purchases. `takeStall` has the rest.
    pub fn simulate(&mut self, offers: Vec<u32>, player: JsValue) -> Result<*const f64> {
        let Simulated { purchases, seconds, stall } = self.game.simulate(&handles(offers, OfferId), read(player)?)?;
        self.last_stall = stall;
        self.reply(|rows| {
            rows.number(Some(seconds));
            purchases.iter().for_each(|purchase| rows.purchase(purchase));
        })
    }

    #[wasm_bindgen(js_name = takeStall, unchecked_return_type = "Stall | null")]
    pub fn take_stall(&mut self) -> JsValue {
        write(&self.last_stall.take())
    }
}
