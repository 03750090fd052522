//! How moves of some inputs would change the rates. A purchase leaves that as it was for most other items.

use super::market::Market;
use crate::graph::{Given, Node, Until};
use crate::{Amount, Game};

/// An outcome that rests on more values than this would seldom last, and isn't kept.
const MOST_GIVEN: usize = 256;

/// More or less of a good: at once, or in each second from now on.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub good: usize,
    pub amount: Amount,
    pub is_rate: bool,
}

#[derive(Default)]
struct Outcome {
    is_kept: bool,
    inputs: Vec<(Node, Amount)>,
    given: Vec<Given>,
    /// By good, as far as the hub, if the change goes on through one.
    rates: Vec<(usize, Amount)>,
    hub: Option<(Node, Amount)>,
    work: usize,
}

/// What one more of a hub does to the rates.
struct Response {
    hub: Node,
    /// If so, any rise does that in proportion.
    is_linear: bool,
    rates: Vec<(usize, Amount)>,
}

#[derive(Default)]
pub(super) struct Outcomes {
    /// What [`Outcomes::add_changes`] asks about.
    pub inputs: Vec<(Node, Amount)>,
    kept: Vec<Outcome>,
    /// So a hundred upgrades that each multiply every building take one pass over the buildings.
    responses: Vec<Response>,
}

impl Outcomes {
    /// For when the game has changed. Only one outcome is kept in each slot.
    pub fn start(&mut self, slots: usize) {
        self.responses.clear();
        self.kept.resize_with(slots, Outcome::default);
    }

    /// Returns about how much work it would be with nothing kept, so that no plan depends on what was.
    pub fn add_changes(&mut self, game: &mut Game, market: &Market, slot: usize, changes: &mut Vec<Change>) -> usize {
        let outcome = &mut self.kept[slot];
        if !outcome.is_kept || outcome.inputs != self.inputs || !game.graph.still_has(&outcome.given) {
            outcome.work = spread(game, market, &self.inputs, Until::Hub, &mut outcome.rates);
            (outcome.hub, outcome.is_kept) = (game.what_if.hub, game.what_if.given.len() <= MOST_GIVEN);
            if outcome.is_kept {
                outcome.inputs.clone_from(&self.inputs);
                outcome.given.clone_from(&game.what_if.given);
            }
        }
        add_rates(game, market, &outcome.rates, Amount::ONE, changes);
        outcome.work + outcome.hub.map_or(0, |hub| self.add_changes_past(game, market, hub, changes))
    }

    fn add_changes_past(
        &mut self,
        game: &mut Game,
        market: &Market,
        (hub, rise): (Node, Amount),
        changes: &mut Vec<Change>,
    ) -> usize {
        let (mut work, mut rates) = (0, Vec::new());
        let at = self.responses.iter().position(|known| known.hub == hub).unwrap_or_else(|| {
            work = spread(game, market, &[(hub, Amount::ONE)], Until::End, &mut rates);
            self.responses.push(Response { hub, is_linear: game.what_if.is_linear, rates: std::mem::take(&mut rates) });
            self.responses.len() - 1
        });
        if self.responses[at].is_linear {
            add_rates(game, market, &self.responses[at].rates, rise, changes);
        } else {
            work += spread(game, market, &[(hub, rise)], Until::End, &mut rates);
            add_rates(game, market, &rates, Amount::ONE, changes);
        }
        work
    }
}

fn spread(
    game: &mut Game,
    market: &Market,
    inputs: &[(Node, Amount)],
    until: Until,
    rates: &mut Vec<(usize, Amount)>,
) -> usize {
    let work = game.what_if.spread(&mut game.graph, market.scope, inputs, until);
    rates.clear();
    for (at, good) in market.goods.iter().enumerate() {
        let change = game.what_if.change(good.rate);
        if !change.is_zero() {
            rates.push((at, change));
        }
    }
    work
}

#[inline(always)]
fn add_rates(game: &mut Game, market: &Market, rates: &[(usize, Amount)], times: Amount, changes: &mut Vec<Change>) {
    for &(good, change) in rates {
        let rate = game.graph.value(market.goods[good].rate);
        changes.push(Change { good, amount: game.as_far_as_held(rate, change * times), is_rate: true });
    }
}
