//! What a player owns that the content lacks: set aside while playing, and put back when storing.

use serde::{Deserialize, Serialize};

use crate::check::{Path, Rule};
use crate::number::sort;
use crate::{Id, Result, StoredBuilding, StoredSave, credit};

/// A stored building that the content lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownBuilding<I = String> {
    /// Where it stood in the stored list.
    pub position: f64,
    /// Its id and counters.
    #[cfg_attr(feature = "typescript", tsify(type = "StoredBuilding"))]
    pub building: StoredBuilding<I>,
}

/// A stored upgrade that the content lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownUpgrade<I = String> {
    /// Where it stood in the stored list.
    pub position: f64,
    /// Its id.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub id: I,
}

/// What a stored save held that the content lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct UnknownItems<I = String> {
    /// The buildings.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly UnknownBuilding[]"))]
    pub buildings: Vec<UnknownBuilding<I>>,
    /// The upgrades.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly UnknownUpgrade[]"))]
    pub upgrades: Vec<UnknownUpgrade<I>>,
}

/// Merges `(position, item)` pairs into a list, each at its position or as near as it can be.
fn reinsert<T: Clone>(list: &mut Vec<T>, returning: &[(f64, &T)]) {
    let mut order: Vec<_> = returning.iter().enumerate().map(|(index, pair)| (pair.0, 0.0, index)).collect();
    sort(&mut order);
    let mut rest = std::mem::take(list).into_iter();
    for (position, _, index) in order {
        let room = (position as usize).saturating_sub(list.len());
        list.extend(rest.by_ref().take(room));
        list.push(returning[index].1.clone());
    }
    list.extend(rest);
}

impl<I: Id> StoredSave<I> {
    /// Puts unknown items back where they stood, and makes sure that the result will load. A building that was bought
    /// again in the meantime keeps the units of both.
    ///
    /// # Errors
    /// If the save or the items are invalid.
    pub fn completed(mut self, unknown: Option<&UnknownItems<I>>) -> Result<Self> {
        let roster = self.checked_roster()?;
        let Some(unknown) = unknown else { return Ok(self) };
        let mut buildings = Vec::new();
        for (index, UnknownBuilding { position, building }) in unknown.buildings.iter().enumerate() {
            let list = Path::Root("unknownItems.buildings");
            Rule::Count.check(list.at(index).field("building.amount"), building.amount)?;
            Rule::NotNegative.check(list.at(index).field("building.producedValue"), building.produced_value)?;
            if let Some(twin) = roster.buildings.get(&building.id).map(|twin| &mut self.bought_buildings[twin]) {
                twin.amount = credit(twin.amount, building.amount);
                twin.produced_value = credit(twin.produced_value, building.produced_value);
            } else {
                buildings.push((position.max(0.0), building));
            }
        }
        let upgrades = unknown.upgrades.iter().filter(|upgrade| !roster.upgrades.contains(&upgrade.id));
        let upgrades: Vec<_> = upgrades.map(|upgrade| (upgrade.position.max(0.0), &upgrade.id)).collect();
        reinsert(&mut self.bought_buildings, &buildings);
        reinsert(&mut self.bought_upgrades, &upgrades);
        self.checked_roster()?;
        Ok(self)
    }
}
