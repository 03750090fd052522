//! Time: paying production and ageing modifiers. The engine reads no clock of its own.

mod earnings;
mod shared;
mod span;

use serde::Serialize;

pub use earnings::Earnings;
pub(crate) use span::check_ticks_per_second;
pub use span::{OfflineOptions, Span, TickOptions};

use crate::{Id, Production, Result, Save, Standing};

/// A modifier that has dropped.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Expired<I = String> {
    /// The key that it was under.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub target: I,
    /// Its source.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub source: I,
}

/// What happened while time passed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TickResult<I = String> {
    /// The points paid.
    pub points: f64,
    /// The modifiers that dropped, target by target.
    #[cfg_attr(feature = "typescript", tsify(type = "Expired[]"))]
    pub expired: Vec<Expired<I>>,
}

/// A counter after `points` are added to it, or taken if negative. It stays between 0 and `f64::MAX`.
pub fn credit(counter: f64, points: f64) -> f64 {
    (counter + points).clamp(0.0, f64::MAX)
}

/// Moves the clock of a checked save, and drops what expires.
fn age<I: Id>(save: &mut Save<I>, span: &Span) -> Result<Vec<Expired<I>>> {
    let mut expired = Vec::new();
    if save.modifiers.values().all(Vec::is_empty) {
        return Ok(expired);
    }
    let end = span.end(save.tick)?;
    let last_expiries = save.modifiers.values().map(|list| Standing::of_checked(list, end).last_expiry);
    save.tick = Span::clock_after(end, last_expiries.fold(0.0, f64::max))?;
    save.modifiers.retain(|target, list| {
        let dropped = list.extract_if(.., |modifier| !modifier.is_live(end));
        expired.extend(dropped.map(|modifier| Expired { target: target.clone(), source: modifier.source }));
        !list.is_empty()
    });
    Ok(expired)
}

fn advance<I: Id>(save: &mut Save<I>, span: &Span) -> Result<TickResult<I>> {
    let production = Production::new(save)?;
    let aggregates = production.aggregates_at(&save.modifiers, save.tick);
    let end = span.end(save.tick)?;
    let earnings = if save.modifiers.values().flatten().all(|modifier| modifier.is_live(end)) {
        let powers = production.powers(&aggregates);
        Earnings::steady(&powers.buildings, powers.total, span)
    } else {
        production.earn(&aggregates, &save.modifiers, save.tick, span)
    };
    let expired = age(save, span)?;
    for (bought, points) in save.bought_buildings.iter_mut().zip(earnings.buildings) {
        bought.produced_value = credit(bought.produced_value, points);
    }
    save.no_points = credit(save.no_points, earnings.total);
    Ok(TickResult { points: earnings.total, expired })
}

/// Ages modifiers by `ticks` without paying anything, and returns those that dropped.
///
/// # Errors
/// If the save or `ticks` is invalid.
pub fn tick_modifiers<I: Id>(save: &mut Save<I>, ticks: f64) -> Result<Vec<Expired<I>>> {
    let span = Span::of_ticks(TickOptions { ticks: Some(ticks), ticks_per_second: None })?;
    save.check()?;
    age(save, &span)
}

/// Pays production into the balance and each building's counter, exactly across expiries, and ages modifiers.
///
/// # Errors
/// If the save or an option is invalid.
pub fn apply_game_tick<I: Id>(save: &mut Save<I>, options: TickOptions) -> Result<TickResult<I>> {
    advance(save, &Span::of_ticks(options)?)
}

/// Pays for the start of an absence, and ages modifiers over all of it. Does nothing unless `elapsed_ms` is above 0.
///
/// # Errors
/// If the save or an argument is invalid.
pub fn apply_offline_progress<I: Id>(
    save: &mut Save<I>,
    elapsed_ms: f64,
    options: OfflineOptions,
) -> Result<TickResult<I>> {
    match Span::of_absence(elapsed_ms, options)? {
        Some(span) => advance(save, &span),
        None => Ok(TickResult { points: 0.0, expired: Vec::new() }),
    }
}
