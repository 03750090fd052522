//! Joins a stored save to today's definitions.

use super::{StoredBuilding, StoredSave, UnknownBuilding, UnknownItems, UnknownUpgrade};
use crate::check::{Checker, Path};
use crate::save::{BOUGHT_BUILDINGS, BOUGHT_UPGRADES};
use crate::{BoughtBuilding, Content, Error, ErrorCode, Id, Reserved, Result, Save};

/// An opened save.
#[derive(Clone, Debug)]
pub struct Loaded<I = String> {
    /// The save, with definitions from the content.
    pub save: Save<I>,
    /// One for each id that the content lacks.
    pub warnings: Vec<Error>,
}

/// Opens a stored save with today's definitions. An id that the content lacks is reported, has no effect, and is kept.
///
/// # Errors
/// If the save is newer than this release or has a broken value, or the content is invalid.
pub fn load_save<I: Id>(stored: StoredSave<I>, content: &Content<I>) -> Result<Loaded<I>> {
    stored.checked_roster()?;
    let offered = Checker::first(|checker| content.check(checker))?;
    let StoredSave { no_points, bought_buildings, bought_upgrades, modifiers, tick, .. } = stored;
    let mut save = Save { no_points, modifiers, tick, ..Save::default() };
    let mut unknown = UnknownItems { buildings: Vec::new(), upgrades: Vec::new() };
    let mut warnings = Vec::new();
    let mut warn = |path: Path, id: &I| {
        warnings.push(path.id_error(ErrorCode::UnknownId, id, "the content lacks: it is kept, but has no effect"));
    };

    for (position, building) in bought_buildings.into_iter().enumerate() {
        if let Some(known) = offered.buildings.get(&building.id) {
            let StoredBuilding { amount, produced_value, .. } = building;
            let building = content.buildings[known].clone();
            save.bought_buildings.push(BoughtBuilding { building, amount, produced_value });
        } else {
            warn(BOUGHT_BUILDINGS.at(position).field("id"), &building.id);
            unknown.buildings.push(UnknownBuilding { position: position as f64, building });
        }
    }
    for (position, id) in bought_upgrades.into_iter().enumerate() {
        if let Some(known) = offered.upgrades.get(&id) {
            save.bought_upgrades.push(content.upgrades[known].clone());
        } else {
            warn(BOUGHT_UPGRADES.at(position), &id);
            unknown.upgrades.push(UnknownUpgrade { position: position as f64, id });
        }
    }
    for (target, list) in &save.modifiers {
        let is_general = matches!(target.reserved(), Some(Reserved::Mouse | Reserved::Building));
        if !is_general && !list.is_empty() && !offered.buildings.contains(target) {
            warn(Path::Root("modifiers").key(target), target);
        }
    }
    save.unknown_items = (!unknown.buildings.is_empty() || !unknown.upgrades.is_empty()).then_some(unknown);
    Ok(Loaded { save, warnings })
}
