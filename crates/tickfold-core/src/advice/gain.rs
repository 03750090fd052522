//! What one more of something would add.

use crate::compile::OfferNodes;
use crate::game::Kind;
use crate::graph::Node;
use crate::{Amount, CounterId, EntryId, Game, OfferId, Result};

impl Game {
    /// Adds to `inputs` how more units or levels would move the graph.
    pub(super) fn moves_of_owning(&mut self, entry: EntryId, quantity: Amount, inputs: &mut Vec<(Node, Amount)>) {
        let (details, is_new) = (self.catalog.entry(entry), !self.is_in_save(entry));
        let mut add = |game: &Self, counter: CounterId, change: Amount| match game.counters.input(counter) {
            Some(input) if !change.is_zero() => inputs.push((input, change)),
            _ => {}
        };
        add(self, details.is_in_save, is_new.into());
        if details.kind() == Kind::Building {
            add(self, details.amount(), quantity);
            add(self, details.bought(), quantity);
        } else if details.has_levels() {
            // A level that is left over from an upgrade that has gone must not count.
            let level = self.level(details.id());
            add(self, level, if is_new { quantity - self.counter(level).value } else { quantity });
        }
    }

    /// How much `root` would move with one more unit or level, paid for or not.
    pub(crate) fn gain_from_one_more(&mut self, entry: EntryId, root: Node) -> Amount {
        let mut inputs = Vec::new();
        self.moves_of_owning(entry, Amount::ONE, &mut inputs);
        self.what_if.of(&mut self.graph, root, &inputs).0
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
        // The save ends up owning what it did, so what rests on that needn't be worked out again.
        let known = (self.compiled.flows.clone(), self.compiled.powers.clone(), self.compiled.era);
        // A reset moves nearly every node.
        let values = self.catalog.offer(offer).item.resets().then(|| self.graph.values());
        let delivered = if quantity.is_zero() { Ok(()) } else { self.deliver(offer, nodes, quantity, &totals) };
        let seen = delivered.and_then(|()| look(self));
        self.go_back(&checkpoint);
        (self.compiled.flows, self.compiled.powers, self.compiled.era) = known;
        values.into_iter().for_each(|values| self.graph.recall(values));
        seen
    }

    /// The part of a change that a save could hold.
    pub(super) fn as_far_as_held(&self, before: Amount, change: Amount) -> Amount {
        let most = self.notation.max();
        if before.max(before + change) > most { (before + change).min(most) - before.min(most) } else { change }
    }
}
