//! The largest inputs that the engine takes.

/// Buildings in one save or one content.
pub const BUILDINGS: usize = 10_000;
/// Upgrades in one save or one content.
pub const UPGRADES: usize = 100_000;
/// Modifiers in one save, over all targets.
pub const MODIFIERS: usize = 1_000_000;
/// Units in one purchase, unless they all cost the same and the save counts past a double.
pub const QUANTITY: u32 = 1_000_000;
/// Purchases in one simulation or plan.
pub const SIMULATED_PURCHASES: usize = 100_000;
/// The `effort` of one plan.
pub const EFFORT: u32 = 1000;
/// Problems in one report on content.
pub const PROBLEMS: usize = 100_000;
/// Characters in one formula.
pub const FORMULA_LENGTH: usize = 20_000;
/// Brackets, calls, signs and powers inside one another in a formula.
pub const FORMULA_DEPTH: usize = 100;
/// Stats and caps in a row, of which each reads the next.
pub const STAT_DEPTH: usize = 100;
/// Past this a double skips whole numbers, so neither units nor the clock can count further.
pub const EXACT_COUNT: f64 = 9_007_199_254_740_992.0;
