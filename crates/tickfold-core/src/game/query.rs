//! Which counters each command reads, so that a caller fetches, and in Vue depends on, those alone.

use super::{CounterId, FormulaId, Game, Kind, NameId, OfferId, Role};
use crate::Result;
use crate::advice::Ranking;
use crate::compile::Timing;
use crate::graph::{Node, Operation, Reach};
use crate::order::Bits;
use crate::time::FlowKey;

/// A kind of command. Each says what its *subjects* are: the numbers in some handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Query {
    /// Nothing.
    Nothing,
    /// The clock.
    Clock,
    /// What the modifiers under one name come to.
    Aggregate,
    /// The stacks of the modifiers under one name.
    Stacks,
    /// Every power.
    Powers,
    /// The power of one name: a building, the mouse or the total.
    Power,
    /// The value of one formula.
    Formula,
    /// The stat of one name, from the base that one formula gives.
    Stat,
    /// The cap of one name.
    Cap,
    /// The time until one formula holds.
    Until,
    /// The prices of some offers.
    Price,
    /// Whether some offers are unlocked.
    Unlocked,
    /// How many of one offer can be bought.
    Affordable,
    /// All about buying one offer, the wait included.
    Offer,
    /// The same for some offers, with their powers.
    Shop,
    /// Buying or selling one offer.
    Trade,
    /// The powers after buying one offer.
    Preview,
    /// Time passing.
    Time,
    /// Time passing, while some offers are bought.
    Autobuy,
    /// A ranking or a simulation of some offers.
    Advice,
    /// A plan with some offers, for any formula that the game has learnt.
    Plan,
    /// A click.
    Click,
    /// A prestige reset, in a save that keeps these names as unknown upgrades.
    Prestige,
    /// The revision.
    Revision,
}

/// One counter to fetch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Read {
    /// Which.
    pub counter: CounterId,
    /// Whether it is needed only if the one before it is absent.
    pub is_fallback: bool,
}

#[derive(Default)]
struct Needs {
    nodes: Vec<Node>,
    counters: Vec<CounterId>,
}

impl Game {
    /// The counters to [set](Game::set), in order, before a command. The answer holds until a list changes.
    /// If only the upgrades do, it holds for as long as the [era](Game::era) that it was given in.
    pub fn reads(&mut self, query: Query, subjects: &[u32]) -> Result<Vec<Read>> {
        if query == Query::Plan {
            let formulas = (0..self.catalog.formulas.len() as u32).map(FormulaId);
            return self.reads_besides(Query::Advice, subjects, &formulas.collect::<Vec<_>>());
        }
        self.reads_besides(query, subjects, &[])
    }

    /// Most upgrades change no command's [reads](Game::reads). This number moves on with any that may.
    pub fn era(&self) -> u32 {
        self.compiled.era
    }

    fn reads_besides(&mut self, query: Query, subjects: &[u32], formulas: &[FormulaId]) -> Result<Vec<Read>> {
        let offers = || subjects.iter().copied().map(OfferId).collect::<Vec<_>>();
        let may_buy = matches!(query, Query::Trade | Query::Preview | Query::Autobuy | Query::Advice);
        if may_buy || query == Query::Shop {
            self.stock_up(&offers());
        }
        let mut needs = Needs::default();
        // A node is brought up to date with all before it. So powers come first, and a tick works out no price.
        if matches!(query, Query::Until | Query::Offer | Query::Shop | Query::Time | Query::Autobuy | Query::Advice) {
            self.need_time(&mut needs, query, may_buy)?;
        }
        if matches!(query, Query::Shop | Query::Preview | Query::Autobuy | Query::Advice) {
            self.need_powers(&mut needs)?;
        }
        if query == Query::Advice {
            let ranking = Ranking::take(self, &offers(), None)?;
            needs.nodes.extend(ranking.market.rates());
            self.compiled.ranking = Some(ranking);
        }
        for &formula in formulas {
            needs.nodes.push(self.formula_node(formula)?);
        }
        match query {
            Query::Nothing => {}
            Query::Clock => needs.counters.push(CounterId::TICK),
            Query::Aggregate => {
                needs.counters.extend(self.is_timed(NameId(subjects[0])).then_some(CounterId::ROUGH_TICK))
            }
            Query::Stacks => needs.counters.extend(self.is_timed(NameId(subjects[0])).then_some(CounterId::TICK)),
            Query::Powers => {
                self.know_powers()?;
                needs.nodes.extend(self.compiled.powers.iter().map(|power| power.0));
            }
            Query::Power => needs.nodes.push(self.power_of(NameId(subjects[0]), Timing::Now)?),
            Query::Formula | Query::Until => needs.nodes.push(self.formula_node(FormulaId(subjects[0]))?),
            Query::Stat => {
                let base = self.formula_node(FormulaId(subjects[1]))?;
                needs.nodes.push(self.stat(NameId(subjects[0]), base, Timing::Now)?);
            }
            Query::Cap => needs.nodes.extend(self.cap(NameId(subjects[0]), Timing::Now)?),
            Query::Click => self.need_click(&mut needs)?,
            Query::Prestige => {
                self.need_resettable(&mut needs);
                needs.counters.push(CounterId::TICK);
                needs.counters.extend(subjects.iter().map(|&id| self.level(NameId(id))));
            }
            Query::Revision => needs.counters = self.revision_counters(),
            _ => offers().into_iter().try_for_each(|offer| self.need_offer(&mut needs, query, offer))?,
        }
        if query == Query::Advice {
            self.need_click(&mut needs)?;
        }
        Ok(self.list_reads(needs, if may_buy || query == Query::Shop { Reach::Everything } else { Reach::Owned }))
    }

    fn need_powers(&mut self, needs: &mut Needs) -> Result<()> {
        needs.nodes.push(self.power_of(NameId::MOUSE, Timing::Now)?);
        needs.nodes.push(self.power_of(NameId::BUILDING, Timing::Now)?);
        for entry in self.catalog.meaning(NameId::BUILDING).tagged.clone() {
            needs.nodes.push(self.building_power(entry, Timing::Now)?);
        }
        Ok(())
    }

    fn need_click(&mut self, needs: &mut Needs) -> Result<()> {
        needs.nodes.push(self.power_of(NameId::MOUSE, Timing::Now)?);
        needs.counters.push(self.earned(NameId::MOUSE));
        self.need_gain(needs, NameId::POINTS)
    }

    fn need_gain(&mut self, needs: &mut Needs, name: NameId) -> Result<()> {
        needs.counters.extend([self.stock(name), self.earned(name)]);
        needs.nodes.extend(self.cap(name, Timing::Now)?);
        Ok(())
    }

    fn need_resettable(&mut self, needs: &mut Needs) {
        needs.counters.push(CounterId::POINTS);
        for entry in self.entries(Kind::Building) {
            needs.counters.extend([self.catalog.entry(entry).amount(), self.catalog.entry(entry).produced()]);
        }
        for entry in self.entries(Kind::Upgrade) {
            needs.nodes.push(self.level_of(entry));
        }
    }

    fn need_offer(&mut self, needs: &mut Needs, query: Query, offer: OfferId) -> Result<()> {
        let nodes = self.offer_nodes(offer)?;
        needs.nodes.push(nodes.owned_before);
        if !matches!(query, Query::Price | Query::Preview) {
            needs.nodes.push(nodes.is_unlocked);
        }
        let columns = match query {
            Query::Unlocked => &[],
            Query::Price => &nodes.columns[..1],
            Query::Affordable => nodes.costs(),
            _ => &nodes.columns,
        };
        needs.nodes.extend(columns.iter().map(|column| column.unit));
        match query {
            Query::Price | Query::Unlocked => {}
            Query::Affordable | Query::Offer | Query::Shop => {
                needs.counters.extend(nodes.costs().iter().map(|it| self.stock(it.name)))
            }
            _ => self.need_trade(needs, query, offer)?,
        }
        Ok(())
    }

    fn need_trade(&mut self, needs: &mut Needs, query: Query, offer: OfferId) -> Result<()> {
        let (nodes, entry) = (self.offer_nodes(offer)?, self.entry_to_buy(offer));
        // A preview pays nothing that it would show, so the balance matters to it only where a power reads it.
        for column in nodes.columns.iter().filter(|column| query != Query::Preview || column.name != NameId::POINTS) {
            self.need_gain(needs, column.name)?;
        }
        let details = self.catalog.entry(entry);
        if details.kind() == Kind::Building {
            let product = details.product;
            needs.counters.push(details.amount());
            if product != NameId::POINTS {
                self.need_gain(needs, product)?;
            }
        } else {
            needs.nodes.push(self.level_of(entry));
        }
        if self.catalog.offer(offer).item.resets() && query != Query::Preview {
            self.need_resettable(needs);
            needs.counters.extend(self.holdings.resources.clone().into_iter().map(|name| self.resource(name)));
            needs.counters.extend(self.has_timed_modifiers().then_some(CounterId::ROUGH_TICK));
        }
        Ok(())
    }

    fn need_time(&mut self, needs: &mut Needs, query: Query, may_buy: bool) -> Result<()> {
        let flows = self.flows(FlowKey::PLAY)?;
        for stock in &flows.stocks {
            self.need_gain(needs, stock.name)?;
        }
        needs.nodes.extend(flows.sources.iter().map(|source| source.rate));
        if matches!(query, Query::Time | Query::Autobuy | Query::Advice) {
            needs.counters.extend(flows.sources.iter().filter_map(|source| source.made));
        }
        let is_clock_running = may_buy || self.modifier_count() > 0;
        needs.counters.extend(is_clock_running.then_some(CounterId::TICK));
        Ok(())
    }

    fn list_reads(&mut self, Needs { nodes, mut counters }: Needs, reach: Reach) -> Vec<Read> {
        for node in self.graph.moving_behind(&nodes, reach) {
            let Operation::Input(counter) = self.graph.operation(node) else { continue };
            match self.counters.role(counter) {
                Role::Aggregate(target) => counters.extend(self.is_timed(target).then_some(CounterId::ROUGH_TICK)),
                Role::Internal => {}
                _ => counters.push(counter),
            }
        }
        let mut distinct = Bits::default();
        counters.into_iter().for_each(|counter| _ = distinct.insert(counter.0));
        let counters: Vec<_> = distinct.numbers().into_iter().map(CounterId).collect();
        let mut reads = Vec::with_capacity(2 * counters.len());
        for (position, &counter) in counters.iter().enumerate() {
            let previous = position.checked_sub(1).map(|previous| counters[previous]);
            match self.counters.role(counter) {
                Role::Amount(entry) | Role::Bought(entry) | Role::Produced(entry) if !self.is_in_save(entry) => {}
                Role::RoughTick if previous == Some(CounterId::TICK) => {}
                // Each of the two is read with the other: `bought` stands for `amount`, and lets it be fractional.
                Role::Amount(entry) | Role::Bought(entry) => {
                    let (amount, bought) = (self.catalog.entry(entry).amount(), self.catalog.entry(entry).bought());
                    if previous != Some(amount) {
                        reads.push(Read { counter: bought, is_fallback: false });
                        reads.push(Read { counter: amount, is_fallback: counter == bought });
                    }
                }
                _ => reads.push(Read { counter, is_fallback: false }),
            }
        }
        reads
    }
}
