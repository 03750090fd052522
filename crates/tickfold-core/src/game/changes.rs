//! What commands have done, as edits for the owner of the save to make.

use serde::Serialize;

use super::{Counter, CounterId, EntryId, Game, Kind, OfferId, Role};
use crate::{Amount, Modifier, Notation};

/// A new value for a counter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Write {
    /// Which.
    pub counter: CounterId,
    /// If not, it is removed.
    pub is_present: bool,
    /// The value, as the [parts](Notation::to_parts) that the save's type holds.
    pub parts: [f64; 2],
    /// What rounding dropped. Keep it in memory, and hand it to [`Game::set`] with this value.
    pub carry: f64,
}

impl Write {
    /// Nothing if the counter is removed.
    pub fn value(&self) -> Option<Amount> {
        self.is_present.then(|| Amount::from_parts(self.parts))
    }
}

/// An item that joins one of the save's lists.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Addition {
    /// The definition to put there.
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub offer: OfferId,
    /// What the locations of its counters call it.
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    pub entry: EntryId,
}

/// An edit to the list of buildings or of upgrades.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListChange {
    /// The positions that go, ascending.
    pub removed: Vec<u32>,
    /// What then joins at the end.
    pub added: Vec<Addition>,
}

/// An edit to one target's modifiers. A list that is left empty goes, with its key.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ModifierChange {
    /// The key.
    pub target: String,
    /// The positions that go, ascending.
    pub removed: Vec<u32>,
    /// What then joins at the end.
    pub added: Vec<Modifier>,
}

/// The edits to a save's lists.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ListChanges {
    /// To `boughtBuildings`.
    pub buildings: ListChange,
    /// To `boughtUpgrades`.
    pub upgrades: ListChange,
    /// To `modifiers`.
    pub modifiers: Vec<ModifierChange>,
    /// Whether `unknownItems` goes.
    pub clears_unknown_items: bool,
}

/// All that the commands since the last [`Game::take_changes`] have done.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// The counters that moved, the balance first.
    pub writes: Vec<Write>,
    /// Most commands change no list.
    pub lists: Option<Box<ListChanges>>,
}

/// The positions below `length` that are not among `kept`, which ascend.
pub(crate) fn missing(length: usize, kept: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut kept = kept.peekable();
    (0..length as u32).filter(|position| kept.next_if_eq(position).is_none()).collect()
}

impl Game {
    /// Hands over what has changed. From then on the game takes the save to have those edits.
    pub fn take_changes(&mut self) -> Changes {
        let mut writes = Vec::with_capacity(self.counters.touched.len());
        for position in 0..self.counters.touched.len() {
            let (counter, before) = (self.counters.touched[position], self.counters.before[position]);
            let state = self.counter(counter);
            let is_gone = match self.counters.role(counter) {
                Role::Amount(entry) | Role::Bought(entry) | Role::Produced(entry) => !self.is_in_save(entry),
                _ => false,
            };
            if state == before || !(state.is_present || before.is_present) || is_gone {
                continue;
            }
            let (mut parts, mut carry) = ([state.value.to_f64(), 0.0], state.carry);
            if self.notation != Notation::Number && self.is_amount(counter) {
                parts = self.notation.to_parts(state.value);
                let value = Amount::from_parts(parts);
                // The game goes on from just what the save will have.
                if value != state.value {
                    carry = value.pack_carry(state.value.unpack_carry(carry) + (state.value - value));
                    self.assume(counter, Counter { value, carry, ..state });
                }
            }
            writes.push(Write { counter, is_present: state.is_present, parts, carry });
        }
        self.counters.untouch_from(0);
        // A watcher that an edit wakes must not find points that are already spent.
        if let Some(balance) = writes.iter().position(|write| write.counter == CounterId::POINTS) {
            writes.swap(0, balance);
        }
        let lists = std::mem::take(&mut self.holdings.is_edited).then(|| {
            Box::new(ListChanges {
                buildings: self.take_list_change(Kind::Building),
                upgrades: self.take_list_change(Kind::Upgrade),
                modifiers: self.take_modifier_changes(),
                clears_unknown_items: std::mem::take(&mut self.holdings.clears_unknown_items),
            })
        });
        Changes { writes, lists }
    }

    fn take_list_change(&mut self, kind: Kind) -> ListChange {
        let list = self.holdings.list(kind);
        let change = ListChange {
            removed: missing(self.holdings.lengths[kind as usize], list.iter().map(|held| held.position)),
            added: list.iter().filter_map(|held| Some(Addition { offer: held.offer?, entry: held.entry })).collect(),
        };
        self.renumber(kind);
        change
    }
}
