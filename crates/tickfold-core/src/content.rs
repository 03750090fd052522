//! Content: everything that a game has on offer.

use serde::{Deserialize, Serialize};

use crate::check::{Checker, Path, check_length};
use crate::id::{Index, Roster};
use crate::{Building, ErrorCode, Id, Upgrade, limits};

/// A game's buildings and upgrades.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Content<I = String> {
    /// Every kind of building.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly Building[]"))]
    pub buildings: Vec<Building<I>>,
    /// Every upgrade.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly Upgrade[]"))]
    pub upgrades: Vec<Upgrade<I>>,
}

impl<I: Id> Content<I> {
    pub(crate) fn check(&self, checker: &mut Checker) -> Roster<I> {
        Roster {
            buildings: check_buildings(checker, Path::Root("buildings"), &mut self.buildings.iter()),
            upgrades: check_upgrades(checker, Path::Root("upgrades"), &self.upgrades),
        }
    }

    /// Advice names an item by its id alone, so there a building and an upgrade can't share one.
    pub(crate) fn check_for_advice(&self, checker: &mut Checker) -> Roster<I> {
        let roster = self.check(checker);
        for (position, Upgrade { id, .. }) in self.upgrades.iter().enumerate() {
            if roster.buildings.contains(id) {
                let list = Path::Root("upgrades");
                checker.report(list.at(position).field("id").id_error(ErrorCode::DuplicateId, id, "is a building too"));
            }
        }
        roster
    }
}

pub(crate) fn check_buildings<'a, I: Id + 'a>(
    checker: &mut Checker,
    path: Path,
    buildings: &mut dyn ExactSizeIterator<Item = &'a Building<I>>,
) -> Index<I> {
    checker.note(check_length(path, buildings.len(), limits::BUILDINGS));
    let mut index = Index::with_capacity(buildings.len());
    for (position, building) in buildings.enumerate() {
        building.check(checker, path.at(position));
        checker.unique(path.at(position).field("id"), &building.id, position, &mut index);
    }
    index
}

pub(crate) fn check_upgrades<I: Id>(checker: &mut Checker, path: Path, upgrades: &[Upgrade<I>]) -> Index<I> {
    checker.note(check_length(path, upgrades.len(), limits::UPGRADES));
    let mut index = Index::with_capacity(upgrades.len());
    for (position, upgrade) in upgrades.iter().enumerate() {
        upgrade.check(checker, path.at(position));
        checker.unique(path.at(position).field("id"), &upgrade.id, position, &mut index);
    }
    index
}
