//! What one more of something would add.

use crate::compile::OfferNodes;
use crate::game::Kind;
use crate::graph::Node;
use crate::{Amount, EntryId, Game, OfferId, Result};

impl Game {
    /// How much `root` would move with one more unit or level, paid for or not.
    pub(crate) fn gain_from_one_more(&mut self, entry: EntryId, root: Node) -> Amount {
        let (details, is_new) = (self.catalog.entry(entry), !self.is_in_save(entry));
        let moved = match details.kind() {
            Kind::Building => [is_new.then_some(details.is_in_save), Some(details.amount()), Some(details.bought())],
            Kind::Upgrade if is_new => [Some(details.is_in_save), None, None],
            Kind::Upgrade => [Some(self.level(details.id())), None, None],
        };
        // A level that is left over from an upgrade that has gone must not count.
        let stale =
            (is_new && self.catalog.entry(entry).has_levels()).then(|| self.level(self.catalog.entry(entry).id()));
        let changes = moved.into_iter().flatten().map(|counter| (counter, Amount::ONE));
        let changes = changes.chain(stale.map(|level| (level, Amount::ONE - self.counter(level).value)));
        let counters = &self.counters;
        let mut inputs = changes.filter_map(|(counter, change)| Some((counters.input(counter)?, change)));
        self.what_if.change_in(&mut self.graph, root, &mut inputs)
    }

    /// Runs `look` on the game as it would be after a purchase that is paid for as far as the save can.
    pub(super) fn after_buying<T>(
        &mut self,
        offer: OfferId,
        nodes: &OfferNodes,
        quantity: Amount,
        look: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let (totals, checkpoint) = (self.totals(offer, nodes, quantity), self.checkpoint());
        let delivered = if quantity.is_zero() { Ok(()) } else { self.deliver(offer, nodes, quantity, &totals) };
        let seen = delivered.and_then(|()| look(self));
        self.go_back(checkpoint);
        seen
    }

    /// What the next unit or level would add to `income`, as far as a save could hold it.
    pub(super) fn gain(&mut self, offer: OfferId, nodes: &OfferNodes, income: Node) -> Result<Amount> {
        let (before, most) = (self.graph.value(income), self.notation.max());
        let gain = if nodes.columns.len() > 1 || self.catalog.offer(offer).item.resets() {
            self.after_buying(offer, nodes, Amount::ONE, |game| Ok(game.graph.value(income) - before))?
        } else {
            self.gain_from_one_more(self.entry_to_buy(offer), income)
        };
        Ok(if before.max(before + gain) > most { (before + gain).min(most) - before.min(most) } else { gain })
    }
}
