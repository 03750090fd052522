//! Power: points per second from buildings, and points per click.

mod evaluate;
mod explain;
mod fold;
pub(crate) mod formula;
pub(crate) mod plan;
mod production;
mod step;

pub use evaluate::Powers;
pub use explain::explain_power;
pub use production::Production;
pub use step::{Explanation, Step, StepCause, StepOperation};

use crate::{Id, Result, Save, credit};

fn powers<I: Id>(save: &Save<I>) -> Result<Powers> {
    let production = Production::new(save)?;
    Ok(production.powers(&production.aggregates_at(&save.modifiers, save.tick)))
}

/// Points per second from all buildings.
///
/// # Errors
/// If the save is invalid.
pub fn all_building_power<I: Id>(save: &Save<I>) -> Result<f64> {
    Ok(powers(save)?.total)
}

/// Points per second from one building: 0 if it isn't in the save.
///
/// # Errors
/// If the save is invalid.
pub fn bought_building_power<I: Id>(save: &Save<I>, id: &I) -> Result<f64> {
    let powers = powers(save)?.buildings;
    Ok(save.bought_buildings.iter().position(|bought| bought.building.id == *id).map_or(0.0, |slot| powers[slot]))
}

/// Points per click.
///
/// # Errors
/// If the save is invalid.
pub fn mouse_power<I: Id>(save: &Save<I>) -> Result<f64> {
    Ok(powers(save)?.mouse)
}

/// Pays one click into the balance, and returns what it paid.
///
/// # Errors
/// If the save is invalid.
pub fn apply_click<I: Id>(save: &mut Save<I>) -> Result<f64> {
    let points = mouse_power(save)?;
    save.no_points = credit(save.no_points, points);
    Ok(points)
}
