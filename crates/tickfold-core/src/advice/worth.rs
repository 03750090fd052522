//! What a deal leads to: the points that it has brought after any time, and so when it has paid for itself.
//!
//! A *worth* is a polynomial in time, of which term `k` multiplies `t^k / k!`. A point is worth `[1]`. Making one more of
//! something in each second moves its worth up a term. So a robot that makes 2 points a second is worth `[0, 2]`, and a
//! factory that makes 3 robots a second `[0, 0, 6]`: 3t² points after t seconds.

use std::range::Range;

use super::deals::Deals;
use super::market::Market;
use super::outcomes::Change;
use crate::time::{HORIZON_SECONDS, first_crossing};
use crate::{Amount, Game};

/// How many goods in a row are followed, of which each leads to the next.
const LONGEST_CHAIN: usize = 64;

/// Makes each of `worth`'s terms, times `factor`, count towards `sum` from the term `first` on.
fn combine(sum: &mut Vec<Amount>, first: usize, worth: &[Amount], factor: Amount, with: fn(Amount, Amount) -> Amount) {
    sum.resize(sum.len().max(first + worth.len()), Amount::ZERO);
    sum[first..].iter_mut().zip(worth).for_each(|(sum, &term)| *sum = with(*sum, term * factor));
}

impl Deals {
    /// The points that one second brings. A game that makes none still needs a measure.
    fn income(game: &mut Game, market: &Market) -> Amount {
        Some(game.graph.value(market.goods[Market::POINTS].rate)).filter(|it| it.is_positive()).unwrap_or(Amount::ONE)
    }

    /// Of one unit of a good: the most of what it makes, and of what it helps to buy.
    fn worth_of_good(&mut self, game: &mut Game, market: &Market, good: usize, depth: usize) -> Range<usize> {
        if let Some(known) = self.worths[good] {
            return known;
        }
        // Where goods lead round in a circle, each counts for what is known of it so far.
        let mut worth = Vec::new();
        let rate = game.graph.value(market.goods[good].rate);
        if good == Market::POINTS {
            worth.push(Amount::ONE);
        } else if self.wanted.contains(&good) && rate.is_positive() {
            worth.push(Self::income(game, market) / rate);
        }
        let mut known = self.keep(good, &worth);
        if good == Market::POINTS || depth == LONGEST_CHAIN {
            return known;
        }
        let stock = game.stock(market.goods[good].name);
        if let Some(input) = game.counters.input(stock) {
            // One more would be lost in the rounding of a large stock.
            let more = (game.counter(stock).value * 1e-3.into()).max(Amount::ONE);
            let changes = self.changes_from(game, market, (input, more));
            let made = self.worth_of_changes(game, market, changes, depth + 1);
            combine(&mut worth, 0, &made, Amount::ONE / more, Amount::max);
            known = self.keep(good, &worth);
        }
        for deal in 0..self.list.len() {
            if let Some((_, cost)) = self.list[deal].scarce.filter(|scarce| scarce.0 == good && rate.is_positive()) {
                let changes = self.changes_of(game, market, deal);
                let bought = self.worth_of_changes(game, market, changes, depth + 1);
                combine(&mut worth, 0, &bought, Amount::ONE / cost, Amount::max);
                known = self.keep(good, &worth);
            }
        }
        known
    }

    fn keep(&mut self, good: usize, worth: &[Amount]) -> Range<usize> {
        self.terms.extend_from_slice(worth);
        *self.worths[good].insert((self.terms.len() - worth.len()..self.terms.len()).into())
    }

    fn worth_of_changes(
        &mut self,
        game: &mut Game,
        market: &Market,
        changes: Range<usize>,
        depth: usize,
    ) -> Vec<Amount> {
        let mut sum = Vec::new();
        for at in changes {
            let Change { good, amount, is_rate } = self.changes[at];
            let worth = self.worth_of_good(game, market, good, depth);
            self.work += 1 + self.terms[worth].len() / 4;
            combine(&mut sum, is_rate.into(), &self.terms[worth], amount, |sum, term| sum + term);
        }
        sum.truncate(LONGEST_CHAIN);
        sum
    }

    /// Seconds until a deal has brought what it cost, or perhaps infinity if that takes longer than `at_most`.
    ///
    /// A cost in another good counts as the points that come in while that good is made.
    pub fn payback(&mut self, game: &mut Game, market: &Market, deal: usize, at_most: f64) -> f64 {
        let changes = self.changes_of(game, market, deal);
        let (points, seconds) = (self.list[deal].points, self.list[deal].seconds_of_work);
        let has_other_costs = self.list[deal].has_other_costs;
        // Most deals bring points and nothing else.
        if let [Change { good: Market::POINTS, amount, is_rate: true }] = self.changes[changes]
            && !has_other_costs
        {
            self.work += 1;
            return if amount.is_positive() && points < game.notation.max() {
                (points / amount).to_f64()
            } else {
                f64::INFINITY
            };
        }
        let mut owed = self.worth_of_changes(game, market, changes, 0);
        if points >= game.notation.max() || !owed.iter().any(|term| term.is_positive()) {
            return f64::INFINITY;
        }
        let price = if has_other_costs { points.max(Self::income(game, market) * seconds.into()) } else { points };
        if owed[0] > points {
            // A trade that pays at once still takes the time in which its goods are made.
            return if has_other_costs { (price / owed[0]).to_f64().min(1.0) * seconds } else { 0.0 };
        }
        let mut factor = -Amount::ONE;
        for (k, term) in owed.iter_mut().enumerate() {
            factor = factor / (k.max(1) as f64).into();
            *term = *term * factor;
        }
        owed[0] = owed[0] + price;
        while owed.pop_if(|term| term.is_zero()).is_some() {}
        match owed[..] {
            [rest, gain] if gain.is_negative() => (rest / -gain).to_f64(),
            _ => {
                self.work += 2 * owed.len();
                first_crossing(&owed, true, at_most.min(HORIZON_SECONDS)).unwrap_or(f64::INFINITY)
            }
        }
    }
}
