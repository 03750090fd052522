//! What a player owns that the content lacks: set aside while playing, and put back when storing.

use serde::{Deserialize, Serialize};

use crate::check::{Checker, Path};
use crate::order::sort;
use crate::{Result, StoredBuilding, StoredSave};

/// A stored building that the content lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownBuilding {
    /// Where it stood in the stored list.
    pub position: f64,
    /// Its id and counters.
    pub building: StoredBuilding,
}

/// A stored upgrade that the content lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownUpgrade {
    /// Where it stood in the stored list.
    pub position: f64,
    /// Its id.
    pub id: String,
}

/// What a stored save held that the content lacks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownItems {
    /// The buildings.
    pub buildings: Vec<UnknownBuilding>,
    /// The upgrades.
    pub upgrades: Vec<UnknownUpgrade>,
}

/// Merges `(position, item)` pairs into a list, each at its position or as near as it can be.
fn reinsert<T: Clone>(list: &mut Vec<T>, returning: &[(f64, &T)]) {
    let mut order: Vec<_> = returning.iter().enumerate().map(|(index, pair)| (pair.0, index)).collect();
    sort(&mut order, |a, b| a.0.total_cmp(&b.0));
    let mut rest = std::mem::take(list).into_iter();
    for (position, index) in order {
        let room = (position as usize).saturating_sub(list.len());
        list.extend(rest.by_ref().take(room));
        list.push(returning[index].1.clone());
    }
    list.extend(rest);
}

impl StoredSave {
    /// Puts unknown items back where they stood, and checks the whole. A building that was bought again in the meantime
    /// keeps the units of both.
    pub(super) fn take_back(&mut self, unknown: Option<&UnknownItems>) -> Result<()> {
        let [known_buildings, known_upgrades] = self.check()?;
        let Some(unknown) = unknown else { return Ok(()) };
        let upgrades = unknown.upgrades.iter().filter(|upgrade| !known_upgrades.contains_key(&*upgrade.id));
        let upgrades: Vec<_> = upgrades.map(|upgrade| (upgrade.position, &upgrade.id)).collect();
        let twins: Vec<_> = unknown.buildings.iter().map(|it| known_buildings.get(&*it.building.id).copied()).collect();
        let mut buildings = Vec::new();
        for (index, (UnknownBuilding { position, building }, twin)) in unknown.buildings.iter().zip(twins).enumerate() {
            Checker::first(|checker| {
                building.check(checker, Path::Root("unknownItems.buildings").at(index).field("building"))
            })?;
            let Some(twin) = twin.map(|twin| &mut self.bought_buildings[twin]) else {
                buildings.push((*position, building));
                continue;
            };
            let bought = twin.bought.unwrap_or(twin.amount) + building.bought.unwrap_or(building.amount);
            twin.bought = twin.bought.or(building.bought).map(|_| bought);
            twin.amount = twin.amount + building.amount;
            twin.produced_value = twin.produced_value + building.produced_value;
        }
        reinsert(&mut self.bought_buildings, &buildings);
        reinsert(&mut self.bought_upgrades, &upgrades);
        self.check().map(drop)
    }
}
