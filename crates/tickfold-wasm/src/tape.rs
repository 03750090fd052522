//! Tapes: objects flattened into numbers by `pkg/src/read`, which cross the boundary in one copy.
//!
//! A record is its fields in order. An id is a [`Symbol`], an enum is the position of its variant, an optional value
//! is 0 or else 1 and the value, and a list is its length and then its items. A field that the caller had no need to
//! read is 0, which is valid for each. Decoding can't fail: the core checks the values.

use std::slice;

use strum::VariantArray;
use tickfold_core::{
    Aggregate, BoughtBuilding, Building, Content, Effect, EffectConfiguration, EffectType, ItemType, Modifier,
    ModifierDuration, ModifierEffect, ModifierEffectType, Modifiers, Quote, Quotes, Save, SimulateOptions, Span,
    Stacking, Standing, StoredBuilding, StoredSave, UnknownBuilding, UnknownItems, UnknownUpgrade, UnlockCondition,
    Upgrade, Wide,
};

use crate::symbol::Symbol;

pub struct Tape<'a>(slice::Iter<'a, f64>);

pub trait Record: Sized {
    fn read(tape: &mut Tape) -> Self;
}

impl<'a> Tape<'a> {
    fn new(numbers: &'a [f64]) -> Self {
        // Left to itself, a long tape grows the memory a page at a time, and V8 answers with full collections.
        if numbers.len() > 1 << 14 {
            drop(std::hint::black_box(Vec::<u8>::with_capacity(16 * numbers.len())));
        }
        Self(numbers.iter())
    }

    fn read<T: Record>(&mut self) -> T {
        T::read(self)
    }
}

/// Decodes a tape that holds one record.
pub fn one<T: Record>(numbers: &[f64]) -> T {
    Tape::new(numbers).read()
}

/// Decodes a tape that holds records up to its end, with no length before them.
pub fn each<T: Record>(numbers: &[f64]) -> impl Iterator<Item = T> {
    let mut tape = Tape::new(numbers);
    std::iter::from_fn(move || (tape.0.len() > 0).then(|| tape.read()))
}

/// A save from the columns that a caller has read. One that it hasn't is empty.
pub fn save(ids: &[f64], base_values: &[f64], amounts: &[f64], upgrades: &[f64]) -> Save<Symbol> {
    let building = |(position, id): (usize, &f64)| {
        let [base_value, amount] = [base_values, amounts].map(|column| column.get(position).copied().unwrap_or(0.0));
        let building = Building { id: Symbol(*id as u32), base_value, base_price: 0.0, price_growth: None };
        BoughtBuilding { building, amount, produced_value: 0.0 }
    };
    Save {
        bought_buildings: ids.iter().enumerate().map(building).collect(),
        bought_upgrades: one(upgrades),
        ..Save::default()
    }
}

/// The tape from which a list was decoded. A purchase only appends to a list, so the rest needn't be decoded again.
#[derive(Default)]
pub struct Decoded {
    numbers: Vec<f64>,
    /// Where each item ends.
    ends: Vec<usize>,
}

impl Decoded {
    /// Decodes a list, given what this returned the last time.
    pub fn update<T: Record>(&mut self, mut items: Vec<T>, list: &[f64]) -> Vec<T> {
        let numbers = list.get(1..).unwrap_or_default();
        let same = self.numbers.iter().zip(numbers).take_while(|(old, new)| old == new).count();
        self.ends.truncate(self.ends.partition_point(|&end| end <= same));
        items.truncate(self.ends.len());
        let mut tape = Tape::new(&numbers[self.ends.last().map_or(0, |&end| end)..]);
        while tape.0.len() > 0 {
            items.push(tape.read());
            self.ends.push(numbers.len() - tape.0.len());
        }
        numbers.clone_into(&mut self.numbers);
        items
    }
}

/// Decodes each target with its list.
pub fn modifiers(numbers: &[f64]) -> Modifiers<Symbol> {
    let mut modifiers = Modifiers::default();
    for (target, list) in each(numbers) {
        modifiers.insert(target, list);
    }
    modifiers
}

impl Record for f64 {
    fn read(tape: &mut Tape) -> Self {
        tape.0.next().copied().unwrap_or(0.0)
    }
}

impl Record for Symbol {
    fn read(tape: &mut Tape) -> Self {
        Self(f64::read(tape) as u32)
    }
}

impl<T: Record> Record for Option<T> {
    fn read(tape: &mut Tape) -> Self {
        (f64::read(tape) != 0.0).then(|| tape.read())
    }
}

impl<T: Record> Record for Vec<T> {
    #[inline(never)]
    fn read(tape: &mut Tape) -> Self {
        let length = (f64::read(tape) as usize).min(tape.0.len());
        (0..length).map(|_| tape.read()).collect()
    }
}

impl<A: Record, B: Record> Record for (A, B) {
    fn read(tape: &mut Tape) -> Self {
        (tape.read(), tape.read())
    }
}

macro_rules! variants {
    ($($name:ty),*) => {$(
        impl Record for $name {
            fn read(tape: &mut Tape) -> Self {
                Self::VARIANTS[(f64::read(tape) as usize).min(Self::VARIANTS.len() - 1)]
            }
        }
    )*};
}

variants!(EffectType, ItemType, ModifierEffectType, Stacking);

macro_rules! records {
    ($($name:ty { $($field:ident),* })*) => {$(
        impl Record for $name {
            fn read(tape: &mut Tape) -> Self {
                Self { $($field: tape.read()),* }
            }
        }
    )*};
}

records! {
    Building<Symbol> { id, base_value, base_price, price_growth }
    EffectConfiguration<Symbol> { kind, targets, item_type }
    Effect<Symbol> { value, targets, configuration }
    Upgrade<Symbol> { id, price, effects, unlock_conditions }
    Content<Symbol> { buildings, upgrades }
    ModifierEffect { kind, value }
    Modifier<Symbol> { source, effects, duration, created_at_tick }
    StoredBuilding<Symbol> { id, amount, produced_value }
    UnknownBuilding<Symbol> { position, building }
    UnknownUpgrade<Symbol> { position, id }
    UnknownItems<Symbol> { buildings, upgrades }
    Aggregate { flat_fps, add_percent, mul_factor }
    Standing { first_expiry, last_expiry, live, lasting }
    Span { ticks, paid_ticks, rate, ticks_per_second }
    Quote<Symbol> { id, price, gain }
    Quotes<Symbol> { income, offers }
    SimulateOptions { seconds, clicks_per_second, ticks_per_second }
}

impl Record for UnlockCondition<Symbol> {
    fn read(tape: &mut Tape) -> Self {
        match tape.read() {
            (id, Some(amount)) => Self::Building { id, amount },
            (id, None) => Self::Upgrade { id },
        }
    }
}

impl Record for ModifierDuration {
    fn read(tape: &mut Tape) -> Self {
        tape.read::<Option<f64>>().map_or(Self::Permanent, |ticks| Self::Timed { ticks })
    }
}

impl Record for Wide {
    fn read(tape: &mut Tape) -> Self {
        Self::from_parts([tape.read(), tape.read()])
    }
}

impl Record for StoredSave<Symbol> {
    fn read(tape: &mut Tape) -> Self {
        let ((no_points, tick), (bought_buildings, bought_upgrades)) = tape.read();
        let modifiers = modifiers(tape.0.as_slice());
        Self { version: None, no_points, bought_buildings, bought_upgrades, modifiers, tick }
    }
}

/// The one record that JavaScript keeps between calls. It may look at the two expiries.
pub fn write_standing(numbers: &mut Vec<f64>, target: Symbol, standing: &Standing) {
    numbers.extend([target.0.into(), standing.first_expiry, standing.last_expiry]);
    for Aggregate { flat_fps, add_percent, mul_factor } in [standing.live, standing.lasting] {
        numbers.extend([flat_fps, add_percent, mul_factor].map(Wide::to_parts).as_flattened());
    }
}
