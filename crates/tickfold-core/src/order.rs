//! Sorting, and sets of small numbers. Each use of a generic sort or hash table adds kilobytes to the WebAssembly
//! module, so everything goes through these.

use std::cell::Cell;
use std::cmp::Ordering;

use crate::NameId;

/// In cells, because for plain numbers the library adds 6 KB of sorting networks, which suit only a cheap comparison.
#[inline(never)]
fn sorted_positions(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<Cell<usize>> {
    let mut positions = Vec::from_fn(length, Cell::new);
    positions.sort_unstable_by(|a, b| compare(a.get(), b.get()).then(a.cmp(b)));
    positions
}

/// Those that compare equal keep their order.
pub(crate) fn sort<T: Copy>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    if items.len() > 1 {
        let positions = sorted_positions(items.len(), &|a, b| compare(&items[a], &items[b]));
        *items = positions.into_iter().map(|position| items[position.get()]).collect();
    }
}

/// A set of the numbers of handles.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub fn with_room(largest: u32) -> Self {
        Self(vec![0; largest as usize / 64 + 1])
    }

    /// Returns whether it is new.
    #[inline]
    pub fn insert(&mut self, number: u32) -> bool {
        let (at, bit) = (number as usize / 64, 1 << (number % 64));
        if at >= self.0.len() {
            self.0.resize(at + 1, 0);
        }
        let is_new = self.0[at] & bit == 0;
        self.0[at] |= bit;
        is_new
    }

    pub fn set(&mut self, number: u32, is_in: bool) {
        self.insert(number);
        self.0[number as usize / 64] ^= u64::from(!is_in) << (number % 64);
    }

    #[inline(always)]
    pub fn contains(&self, number: u32) -> bool {
        self.0.get(number as usize / 64).is_some_and(|word| word & 1 << (number % 64) != 0)
    }

    /// Those that are in either of two other sets too, ascending.
    pub fn among(&self, some: &Self, more: &Self) -> Vec<u32> {
        let word = |bits: &Self, at: usize| bits.0.get(at).copied().unwrap_or_default();
        Self(Vec::from_fn(self.0.len(), |at| self.0[at] & (word(some, at) | word(more, at)))).numbers()
    }

    pub fn of_names(names: &[NameId]) -> Self {
        let mut bits = Self::default();
        names.iter().for_each(|name| _ = bits.insert(name.0));
        bits
    }

    pub fn has_any(&self, names: &[NameId]) -> bool {
        names.iter().any(|name| self.contains(name.0))
    }

    /// Ascending.
    #[inline(never)]
    pub fn numbers(&self) -> Vec<u32> {
        let mut numbers = Vec::with_capacity(self.0.iter().map(|word| word.count_ones() as usize).sum());
        for (at, &word) in (0..).zip(&self.0) {
            let mut rest = word;
            while rest != 0 {
                numbers.push(at * 64 + rest.trailing_zeros());
                rest &= rest - 1;
            }
        }
        numbers
    }
}
