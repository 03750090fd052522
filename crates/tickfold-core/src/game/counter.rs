//! Counters: the numbers of a save that play moves, and which are the inputs of the graph.

use serde::Serialize;

use super::{EntryId, Game, Kind, NameId};
use crate::check::{BOUGHT_BUILDINGS, Path, Rule};
use crate::graph::Node;
use crate::{Amount, Error, ErrorCode, Result};

/// One number of a save. [`Game::locate`] says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CounterId(pub u32);

impl CounterId {
    pub(crate) const POINTS: Self = Self(0);
    pub(crate) const TICK: Self = Self(1);
    pub(crate) const ROUGH_TICK: Self = Self(2);
    pub(crate) const CLICKS_PER_SECOND: Self = Self(3);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Points,
    Tick,
    /// The clock, for a reader who needs to know only which modifiers have expired.
    RoughTick,
    Amount(EntryId),
    Bought(EntryId),
    Produced(EntryId),
    Resource(NameId),
    Earned(NameId),
    Level(NameId),
    /// What the modifiers of a target come to. It may be negative.
    Aggregate(NameId),
    /// The engine's own, and no part of the save.
    Internal,
}

/// The fields of a save that hold counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "each is the field of that name")]
pub enum Field {
    NoPoints,
    Tick,
    Amount,
    Bought,
    ProducedValue,
    Resources,
    Earned,
    Levels,
}

/// Where a counter stands in a save.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Location {
    /// The field of the save, or of the building.
    pub field: Field,
    /// The building, if it is one's.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub building: Option<EntryId>,
    /// The key, if the field is a record.
    pub key: Option<String>,
    /// Whether it is an amount, and so of the save's own type.
    pub is_amount: bool,
    /// Whether the save may lack it.
    pub is_optional: bool,
    /// Whether any reading of the clock between the same two expiries will do.
    pub is_rough: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Counter {
    /// What stands in for it, if it is absent.
    pub value: Amount,
    /// What rounding has dropped from `value`, packed. That keeps a counter small enough to copy without a call.
    pub carry: f64,
    pub is_present: bool,
}

impl Counter {
    pub fn of(value: Amount) -> Self {
        Self { value, carry: 0.0, is_present: true }
    }

    /// After a change of `high + low`, where `low` is too small for `high` to hold. It stays from 0 to `most`.
    #[inline(always)]
    pub fn plus(self, high: Amount, low: Amount, most: Amount) -> Self {
        // The same on bare doubles, which is what each building needs in each frame.
        if let (Some(before), Some(high), Some(low)) = (self.value.as_double(), high.as_double(), low.as_double()) {
            let (sum, dropped) = two_sum(before, high);
            let (value, carry) = two_sum(sum, dropped + self.carry + low);
            if sum > 0.0 && value > 0.0 && value < most.to_f64() {
                return Self { value: value.into(), carry, is_present: true };
            }
        }
        self.plus_widely(high, low, most)
    }

    #[inline(never)]
    fn plus_widely(self, high: Amount, low: Amount, most: Amount) -> Self {
        // And on bare mantissas. `low` is too small to show there.
        if let Some([before, gain]) = self.value.beside(high) {
            let (sum, carry) = two_sum(before, gain + before * self.carry);
            let value = self.value.with_mantissa(sum);
            return if value < most { Self { value, carry: carry / sum, is_present: true } } else { Self::of(most) };
        }
        let (sum, dropped) = self.value.add_exactly(high);
        let (value, carry) = sum.add_exactly(dropped + self.value.unpack_carry(self.carry) + low);
        if !sum.is_positive() || !value.is_positive() {
            Self::of(Amount::ZERO)
        } else if value >= most {
            Self::of(most)
        } else {
            Self { value, carry: value.pack_carry(carry), is_present: true }
        }
    }
}

/// The sum, and what rounding dropped from it.
#[inline(always)]
fn two_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    (sum, (a - (sum - (sum - a))) + (b - (sum - a)))
}

#[derive(Clone, Copy, Debug)]
struct Details {
    role: Role,
    input: Option<Node>,
    is_touched: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Counters {
    pub states: Vec<Counter>,
    details: Vec<Details>,
    /// Those that commands have moved.
    pub touched: Vec<CounterId>,
    /// Each of those, as it was before.
    pub before: Vec<Counter>,
}

impl Counters {
    pub fn new() -> Self {
        let mut counters = Self::default();
        [Role::Points, Role::Tick, Role::RoughTick, Role::Internal].into_iter().for_each(|role| _ = counters.add(role));
        counters
    }

    pub fn add(&mut self, role: Role) -> CounterId {
        self.states.push(Counter { value: matches!(role, Role::Level(_)).into(), ..Counter::default() });
        self.details.push(Details { role, input: None, is_touched: false });
        CounterId(self.states.len() as u32 - 1)
    }

    #[inline(always)]
    pub fn role(&self, counter: CounterId) -> Role {
        self.details[counter.0 as usize].role
    }

    /// Nothing if no compiled node reads it.
    pub fn input(&self, counter: CounterId) -> Option<Node> {
        self.details[counter.0 as usize].input
    }

    pub fn forget_inputs(&mut self) {
        self.details.iter_mut().for_each(|details| details.input = None);
    }

    pub fn untouch_from(&mut self, first: usize) {
        self.touched[first..].iter().for_each(|counter| self.details[counter.0 as usize].is_touched = false);
        self.touched.truncate(first);
        self.before.truncate(first);
    }
}

impl Game {
    #[inline(always)]
    pub(crate) fn counter(&self, counter: CounterId) -> Counter {
        self.counters.states[counter.0 as usize]
    }

    pub(crate) fn input(&mut self, counter: CounterId) -> Node {
        let (value, details) = (self.counter(counter).value, &mut self.counters.details[counter.0 as usize]);
        *details.input.get_or_insert_with(|| self.graph.input(counter, value, details.role))
    }

    pub(crate) fn resource(&mut self, name: NameId) -> CounterId {
        *self.catalog.meaning_mut(name).resource.get_or_insert_with(|| self.counters.add(Role::Resource(name)))
    }

    pub(crate) fn earned(&mut self, name: NameId) -> CounterId {
        *self.catalog.meaning_mut(name).earned.get_or_insert_with(|| self.counters.add(Role::Earned(name)))
    }

    pub(crate) fn level(&mut self, name: NameId) -> CounterId {
        *self.catalog.meaning_mut(name).level.get_or_insert_with(|| self.counters.add(Role::Level(name)))
    }

    /// Changes a counter without making that a change to the save.
    #[inline]
    pub(crate) fn assume(&mut self, counter: CounterId, state: Counter) {
        self.counters.states[counter.0 as usize] = state;
        if let Some(input) = self.counters.details[counter.0 as usize].input {
            self.graph.set(input, state.value);
        }
    }

    /// Changes a counter of the save.
    #[inline(never)]
    pub(crate) fn write(&mut self, counter: CounterId, state: Counter) {
        self.write_inline(counter, state);
    }

    /// For the loop that runs for every building in every frame.
    #[inline(always)]
    pub(crate) fn write_inline(&mut self, counter: CounterId, state: Counter) {
        let Counters { states, details, touched, before } = &mut self.counters;
        let (details, stored) = (&mut details[counter.0 as usize], &mut states[counter.0 as usize]);
        if !std::mem::replace(&mut details.is_touched, true) {
            touched.push(counter);
            before.push(*stored);
        }
        *stored = state;
        if let Some(input) = details.input {
            self.graph.set(input, state.value);
        }
    }

    /// Says what the save has, with the carry from the last [`Write`](super::Write) of that value, or 0. A building's
    /// `bought` must be set before its `amount`.
    #[inline]
    pub fn set(&mut self, counter: CounterId, value: Option<Amount>, carry: f64) -> Result<()> {
        let role = self.counters.role(counter);
        let rule = match role {
            Role::Amount(entry) if !self.counter(self.catalog.entry(entry).bought()).is_present => Rule::Count,
            Role::Bought(_) => Rule::Count,
            Role::Level(_) => Rule::PositiveCount,
            Role::Tick | Role::RoughTick => Rule::Clock,
            _ => Rule::NotNegative,
        };
        let state = match value {
            Some(value) if rule.allows(value) && value <= self.notation.max() => {
                Counter { value, carry, is_present: true }
            }
            Some(value) => return Err(self.refuse(counter, rule, value)),
            // It stands for `amount`, which comes next.
            None if matches!(role, Role::Bought(_)) => Counter { is_present: false, ..self.counter(counter) },
            None => Counter { value: matches!(role, Role::Level(_)).into(), ..Counter::default() },
        };
        match (role, rule) {
            (Role::Tick | Role::RoughTick, _) => self.assume_clock(state),
            (Role::Amount(entry), Rule::Count) => {
                self.assume(counter, state);
                self.assume(self.catalog.entry(entry).bought(), Counter { value: state.value, ..Counter::default() });
            }
            _ => self.assume(counter, state),
        }
        Ok(())
    }

    #[cold]
    fn refuse(&self, counter: CounterId, rule: Rule, value: Amount) -> Error {
        let Location { field, building, key, .. } = self.locate(counter);
        let position = self.holdings.list(Kind::Building).iter().position(|held| Some(held.entry) == building);
        let field: &str = field.into();
        let path = match (position, key) {
            (Some(position), _) => BOUGHT_BUILDINGS.at(position).field(field).to_string(),
            (_, Some(key)) => format!("{field}.{key}"),
            _ => field.to_owned(),
        };
        let too_large = "must fit a double, as noPoints is a number";
        let path = Path::Root(&path);
        rule.check(path, value).err().unwrap_or_else(|| path.number_error(ErrorCode::LimitExceeded, too_large, value))
    }

    /// Where a counter stands in the save. That never changes.
    pub fn locate(&self, counter: CounterId) -> Location {
        let role = self.counters.role(counter);
        let (field, building, key) = match role {
            Role::Amount(entry) => (Field::Amount, Some(entry), None),
            Role::Bought(entry) => (Field::Bought, Some(entry), None),
            Role::Produced(entry) => (Field::ProducedValue, Some(entry), None),
            Role::Resource(name) => (Field::Resources, None, Some(name)),
            Role::Earned(name) => (Field::Earned, None, Some(name)),
            Role::Level(name) => (Field::Levels, None, Some(name)),
            Role::Tick | Role::RoughTick => (Field::Tick, None, None),
            Role::Points => (Field::NoPoints, None, None),
            Role::Aggregate(_) | Role::Internal => unreachable!("no command reads or writes one of these"),
        };
        Location {
            field,
            building,
            key: key.map(|name| self.catalog.text(name).to_owned()),
            is_amount: self.is_amount(counter),
            is_optional: !matches!(field, Field::NoPoints | Field::Amount | Field::ProducedValue),
            is_rough: role == Role::RoughTick,
        }
    }

    /// Whether a counter is of the save's own type. Levels and the clock are always numbers.
    #[inline(always)]
    pub(crate) fn is_amount(&self, counter: CounterId) -> bool {
        !matches!(self.counters.role(counter), Role::Tick | Role::RoughTick | Role::Level(_))
    }
}
