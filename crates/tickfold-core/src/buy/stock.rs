//! Stocks: the points, resources and units that are produced, paid and granted.

use crate::check::Path;
use crate::compile::Timing;
use crate::game::{Counter, Kind, Role};
use crate::{Amount, CounterId, ErrorCode, Game, NameId, Result};

impl Game {
    /// The balance, the units of a building in the save, or else a resource, which the save may lack.
    #[inline]
    pub(crate) fn stock(&mut self, name: NameId) -> CounterId {
        if name == NameId::POINTS {
            return CounterId::POINTS;
        }
        match self.in_save(name, Kind::Building) {
            Some(building) => self.catalog.entry(building).amount(),
            None => self.resource(name),
        }
    }

    #[inline]
    pub(crate) fn stock_of(&mut self, name: NameId) -> Amount {
        let stock = self.stock(name);
        self.counter(stock).value
    }

    #[inline]
    pub(crate) fn has_enough(&mut self, name: NameId, cost: Amount) -> bool {
        let held = self.stock_of(name);
        self.covers(held, cost)
    }

    pub(crate) fn has_stock(&mut self, name: NameId) -> bool {
        let stock = self.stock(name);
        !matches!(self.counters.role(stock), Role::Resource(_)) || self.counter(stock).is_present
    }

    #[cold]
    pub(crate) fn no_such_stock(&self, path: Path, name: NameId) -> crate::Error {
        let name = self.catalog.text(name);
        let complaint = format_args!(
            "names \"{name}\", which is neither a building in the save nor a key of its resources: \
             make the save with newSave or loadSave, which add it"
        );
        path.error(ErrorCode::UnknownId, &complaint)
    }

    /// Moves a stock by anything but buying or selling its own units. From then on `bought` keeps a building's price.
    #[inline]
    pub(crate) fn write_stock(&mut self, stock: CounterId, state: Counter) {
        if let Role::Amount(building) = self.counters.role(stock) {
            let bought = self.catalog.entry(building).bought();
            if !self.counter(bought).is_present && state != self.counter(stock) {
                self.write(bought, Counter::of(self.counter(bought).value));
            }
        }
        self.write(stock, state);
    }

    /// Adds to a counter that the save has, or takes from it down to 0.
    pub(crate) fn add_to(&mut self, counter: CounterId, change: Amount) {
        let before = self.counter(counter);
        if !before.is_present || change.is_zero() {
            return;
        }
        let after = before.plus(change, Amount::ZERO, self.notation.max());
        // Taking all that the save shows leaves nothing, and not the digits that it couldn't show.
        let takes_all = after.value < before.value * 1e-6.into() && -change >= self.shown(before.value);
        self.write_stock(counter, if takes_all { Counter::of(Amount::ZERO) } else { after });
    }

    /// Adds to a stock as far as its cap allows, and returns how much that was.
    pub(crate) fn fill(&mut self, name: NameId, gain: Amount) -> Result<Amount> {
        let stock = self.stock(name);
        let cap = self.cap(name, Timing::Now)?.map_or(Amount::MAX, |cap| self.graph.value(cap));
        let room = (cap - self.counter(stock).value).at_least_zero();
        if gain.is_positive() && gain >= room {
            if room.is_positive() {
                self.write_stock(stock, Counter::of(cap.min(self.notation.max())));
            }
            return Ok(room);
        }
        self.add_to(stock, gain);
        Ok(gain)
    }

    /// As [`Game::fill`], for what counts as earned.
    pub(crate) fn earn(&mut self, name: NameId, gain: Amount) -> Result<Amount> {
        let earned = self.earned(name);
        self.add_to(earned, gain.at_least_zero());
        self.fill(name, gain)
    }
}
