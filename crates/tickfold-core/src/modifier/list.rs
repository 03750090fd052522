//! One target's modifiers, and how they reach the graph.

use std::sync::Arc;

use super::{Aggregate, MODIFIERS, Modifier, ModifierEffectType};
use crate::check::{Checker, check_length};
use crate::compile::Timing;
use crate::game::{Counter, Role, missing};
use crate::graph::Node;
use crate::order::{Bits, sort};
use crate::{CounterId, Game, ModifierChange, NameId, Result, limits};

/// A modifier, and where it stood when the game was told its list. One that was added since stood nowhere.
type Listed = (Arc<Modifier>, Option<u32>);

#[derive(Clone, Debug)]
pub(crate) struct ModifierList {
    listed: Vec<Listed>,
    /// The length of the list when the game was told it.
    length: usize,
    is_edited: bool,
    /// Each expiry, latest first, with the aggregate that holds until then. It is built up from the survivors, because
    /// taking a modifier out of an aggregate would drift, and can't undo a factor of zero.
    pub timeline: Vec<(f64, Aggregate)>,
    permanent: Aggregate,
    /// The first of six: the aggregate now, and then the lasting one.
    counters: CounterId,
}

impl ModifierList {
    fn new(listed: Vec<Listed>, length: usize, counters: CounterId) -> Self {
        let mut order: Vec<_> = listed.iter().map(|(modifier, _)| (modifier.expiry(), &**modifier)).collect();
        sort(&mut order, |a, b| b.0.total_cmp(&a.0));
        let (mut timeline, mut permanent, mut aggregate) = (Vec::new(), Aggregate::NONE, Aggregate::NONE);
        for (expiry, modifier) in order {
            aggregate.include(modifier);
            timeline.pop_if(|&mut (later, _)| later == expiry);
            if expiry.is_finite() { timeline.push((expiry, aggregate)) } else { permanent = aggregate }
        }
        Self { listed, length, is_edited: false, timeline, permanent, counters }
    }

    pub fn modifiers(&self) -> impl ExactSizeIterator<Item = &Modifier> {
        self.listed.iter().map(|(modifier, _)| &**modifier)
    }

    pub fn aggregate_at(&self, now: f64) -> Aggregate {
        let live = self.timeline.partition_point(|&(expiry, _)| expiry > now);
        self.timeline[..live].last().map_or(self.permanent, |&(_, aggregate)| aggregate)
    }
}

impl Game {
    /// Says which keys the save's `modifiers` has, in order. Any other target loses its list.
    pub fn hold_modifier_targets(&mut self, targets: Vec<NameId>) -> Result<()> {
        let names = targets.iter().map(|&target| self.catalog.text(target));
        Checker::first(|checker| names.for_each(|name| checker.key(MODIFIERS.field(name), name)))?;
        let kept = Bits::of_names(&targets);
        for gone in std::mem::replace(&mut self.holdings.targets, targets) {
            if !kept.contains(gone.0) {
                self.hold_modifiers(gone, Vec::new());
            }
        }
        check_length(MODIFIERS, self.modifier_count(), limits::MODIFIERS)
    }

    /// Says which modifiers one target has, oldest first. Each must have been [checked](Modifier::check_at).
    pub fn hold_modifiers(&mut self, target: NameId, modifiers: Vec<Arc<Modifier>>) {
        let length = modifiers.len();
        self.replace_modifiers(target, modifiers.into_iter().zip((0..).map(Some)).collect(), length, false);
    }

    fn replace_modifiers(&mut self, target: NameId, listed: Vec<Listed>, length: usize, is_edited: bool) {
        let position = self.catalog.meaning(target).modifiers.unwrap_or_else(|| {
            let counters = [Role::Aggregate(target); 6].map(|role| self.counters.add(role));
            self.forget_compiled();
            self.holdings.modifiers.push(Arc::new(ModifierList::new(Vec::new(), 0, counters[0])));
            *self.catalog.meaning_mut(target).modifiers.insert(self.holdings.modifiers.len() - 1)
        });
        let list = &mut self.holdings.modifiers[position];
        *list = Arc::new(ModifierList { is_edited, ..ModifierList::new(listed, length, list.counters) });
        self.holdings.is_edited |= is_edited;
        self.schedule.forget(position);
        self.refresh_aggregates(position);
    }

    pub(super) fn refresh_aggregates(&mut self, position: usize) {
        let list = &self.holdings.modifiers[position];
        let (first, values) = (list.counters.0, [list.aggregate_at(self.clock()).0, list.permanent.0]);
        (first..)
            .zip(values.as_flattened())
            .for_each(|(counter, &value)| self.assume(CounterId(counter), Counter::of(value)));
    }

    /// Keeps those of a target's modifiers that `keeps` accepts, and then adds one. Returns how many went.
    pub(crate) fn edit_modifiers(
        &mut self,
        target: NameId,
        keeps: &mut dyn FnMut(&Modifier) -> bool,
        added: Option<Modifier>,
    ) -> usize {
        let (before, length) = self.modifiers_on(target).map_or((&[][..], 0), |list| (&list.listed, list.length));
        let mut listed: Vec<_> = before.iter().filter(|(modifier, _)| keeps(modifier)).cloned().collect();
        let gone = before.len() - listed.len();
        let has_key = self.holdings.targets.contains(&target);
        if gone > 0 || added.is_some() || (listed.is_empty() && has_key) {
            listed.extend(added.map(|modifier| (Arc::new(modifier), None)));
            self.holdings.targets.extend((!has_key).then_some(target));
            self.replace_modifiers(target, listed, length, true);
        }
        gone
    }

    pub(crate) fn take_modifier_changes(&mut self) -> Vec<ModifierChange> {
        let mut changes = Vec::new();
        self.holdings.targets.retain(|&target| {
            let Some(position) = self.catalog.meaning(target).modifiers else { return true };
            if !self.holdings.modifiers[position].is_edited {
                return true;
            }
            let list = Arc::make_mut(&mut self.holdings.modifiers[position]);
            changes.push(ModifierChange {
                target: self.catalog.text(target).to_owned(),
                removed: missing(list.length, list.listed.iter().filter_map(|listed| listed.1)),
                added: list.listed.iter().filter(|listed| listed.1.is_none()).map(|it| (*it.0).clone()).collect(),
            });
            list.listed.iter_mut().zip(0..).for_each(|(listed, position)| listed.1 = Some(position));
            (list.length, list.is_edited) = (list.listed.len(), false);
            list.length > 0
        });
        changes
    }

    pub(crate) fn modifiers_on(&self, target: NameId) -> Option<&ModifierList> {
        self.catalog.meaning(target).modifiers.map(|position| &*self.holdings.modifiers[position])
    }

    /// In the save's order.
    pub(crate) fn modifier_lists(&self) -> impl Iterator<Item = (NameId, &ModifierList)> {
        self.holdings.targets.iter().filter_map(|&target| Some((target, self.modifiers_on(target)?)))
    }

    pub(crate) fn modifier_count(&self) -> usize {
        self.modifier_lists().map(|(_, list)| list.listed.len()).sum()
    }

    pub(crate) fn is_timed(&self, target: NameId) -> bool {
        self.modifiers_on(target).is_some_and(|list| !list.timeline.is_empty())
    }

    pub(crate) fn has_timed_modifiers(&self) -> bool {
        self.modifier_lists().any(|(_, list)| !list.timeline.is_empty())
    }

    /// What the modifiers under each of `names` come to.
    pub(crate) fn modifier_operands(
        &mut self,
        names: &[NameId],
        kind: ModifierEffectType,
        timing: Timing,
    ) -> Vec<Node> {
        let mut operands = Vec::new();
        for &name in names {
            if let Some(list) = self.modifiers_on(name) {
                operands.push(self.input(CounterId(list.counters.0 + 3 * timing as u32 + kind as u32)));
            }
        }
        operands
    }
}
