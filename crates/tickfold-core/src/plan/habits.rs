//! Habits: where a player departs from the ranking.

use super::playthrough::Position;
use crate::order::Bits;

/// From this reluctance on, an item is never bought for its own sake.
pub(super) const NEVER: f64 = 1e6;

/// Makes a player more or less keen on one item, over a stretch of play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habit {
    pub ware: usize,
    /// The resets before it, if it holds between two of them only.
    pub run: Option<u32>,
    /// The seconds into a run from and up to which it holds.
    pub during: (f64, f64),
    /// It holds up to so many units bought, or this level.
    pub most_owned: f64,
    /// See [`Habits::reluctance`].
    pub reluctance: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Habits {
    /// The reluctance where no habit holds, for most items and for those that reset.
    pub temper: [f64; 2],
    /// In the order of their items. Of two that hold, the later counts.
    list: Vec<Habit>,
    /// The items that have any.
    pub wares: Bits,
}

impl Habits {
    pub fn new(temper: [f64; 2]) -> Self {
        Self { temper, list: Vec::new(), wares: Bits::default() }
    }

    pub fn with(&self, habit: Habit, forgets_later: bool) -> Self {
        let mut habits = self.clone();
        habits.list.retain(|known| !forgets_later || known.run != habit.run || known.during.0 < habit.during.0);
        habits.list.insert(habits.list.partition_point(|known| known.ware <= habit.ware), habit);
        habits.wares = Bits::default();
        habits.list.iter().for_each(|known| _ = habits.wares.insert(known.ware as u32));
        habits
    }

    #[inline(always)]
    pub fn has_any_for(&self, ware: usize) -> bool {
        self.wares.contains(ware as u32)
    }

    /// How many times as long an item seems to take to afford and to pay back. Below 1, one that shows no use is bought
    /// on a hunch, and at 0 it goes first.
    ///
    /// For an item that resets, it is how many times as long as the last run this one must be first.
    pub fn reluctance(&self, ware: usize, resets: bool, position: &Position, owned: f64) -> f64 {
        let mut reluctance = self.temper[usize::from(resets)];
        if !self.has_any_for(ware) {
            return reluctance;
        }
        for habit in &self.list[self.list.partition_point(|habit| habit.ware < ware)..] {
            if habit.ware != ware {
                break;
            }
            let is_now = (habit.during.0..habit.during.1).contains(&position.run_length());
            if is_now && habit.run.is_none_or(|it| it == position.run) && owned <= habit.most_owned {
                reluctance = habit.reluctance;
            }
        }
        reluctance
    }
}
