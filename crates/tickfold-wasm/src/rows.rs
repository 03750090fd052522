//! The results that a page asks for many times a second, as rows of doubles. `pkg/src/game/rows.ts` reads them.
//!
//! Through serde each field would be a call out of the module, which took longer than working the result out.

use tickfold_core::{Advice, Amount, Game, NameId, Offer, Record, Refusal, ShopRow, SimulatedPurchase};

/// What is absent is NaN, and a name is its handle.
pub(crate) struct Rows<'a> {
    pub game: &'a mut Game,
    pub numbers: &'a mut Vec<f64>,
}

impl Rows<'_> {
    #[inline(never)]
    pub fn number(&mut self, number: Option<f64>) -> &mut Self {
        self.numbers.push(number.unwrap_or(f64::NAN));
        self
    }

    #[inline(never)]
    pub fn amount(&mut self, amount: Amount) -> &mut Self {
        let [m, e] = self.game.notation().to_parts(amount);
        self.number(Some(m)).number(Some(e))
    }

    fn name(&mut self, name: Option<NameId>) -> &mut Self {
        self.number(name.map(|name| name.0.into()))
    }

    pub fn refusal(&mut self, refusal: Option<Refusal>) -> &mut Self {
        self.number(refusal.map(|refusal| (refusal as u8).into()))
    }

    fn by_name(&mut self, amounts: &Record<String, Amount>) -> &mut Self {
        for (name, &amount) in amounts {
            let name = self.game.learn_name(name);
            self.name(Some(name)).amount(amount);
        }
        self.name(None)
    }

    pub fn offer(&mut self, Offer { ok: _, reason, costs, grants, wait_seconds }: &Offer) -> &mut Self {
        self.refusal(*reason).by_name(costs).by_name(grants).number(*wait_seconds)
    }

    pub fn shop_row(&mut self, ShopRow { position, offer, quantity, owned, power, unit_power, share }: &ShopRow) {
        self.number(Some((*position).into())).offer(offer).amount(*quantity).amount(*owned).number(*share);
        if let (Some(power), Some(unit_power)) = (*power, *unit_power) {
            self.amount(power).amount(unit_power);
        }
    }

    pub fn advice(
        &mut self,
        &Advice { id, price, gain, wait_seconds, payback_seconds, leads_to, lacks }: &Advice<NameId>,
    ) {
        self.name(Some(id)).amount(price).amount(gain).number(wait_seconds).number(payback_seconds);
        self.name(leads_to).name(lacks);
    }

    pub fn purchase(&mut self, &SimulatedPurchase { id, time, price, production }: &SimulatedPurchase<NameId>) {
        self.name(Some(id)).number(Some(time)).amount(price).amount(production);
    }
}
