//! Effects: what an upgrade does.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::check::{Checker, Path, Rule};
use crate::formula::Measure;
use crate::{ErrorCode, Formula, name};

/// How an effect's `value` acts. Types apply in the order listed, whatever the order of purchase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum EffectType {
    /// Adds `value` to each unit.
    Additive,
    /// Adds `value` to each unit, per owned unit of `configuration.targets`.
    BuildingAdditive,
    /// Adds `value` to each unit, per owned unit of every building except `configuration.targets`.
    BuildingAdditiveNor,
    /// Multiplies by `value`.
    Multiplicative,
    /// Multiplies by 1 + `value` × owned units of `configuration.targets`.
    BuildingMultiplicative,
    /// A click gains `value` × the production of all buildings. For the mouse only.
    ProductionShare,
}

/// The part of a formula that an effect joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    Add,
    Multiply,
    Share,
}

/// The owned units by which an effect's value is scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Counting {
    Nothing,
    Listed,
    Unlisted,
}

impl EffectType {
    /// All that the compiler, the breakdown and the validator know about a type.
    pub(crate) fn meaning(self) -> (Stage, Counting) {
        match self {
            Self::Additive => (Stage::Add, Counting::Nothing),
            Self::BuildingAdditive => (Stage::Add, Counting::Listed),
            Self::BuildingAdditiveNor => (Stage::Add, Counting::Unlisted),
            Self::Multiplicative => (Stage::Multiply, Counting::Nothing),
            Self::BuildingMultiplicative => (Stage::Multiply, Counting::Listed),
            Self::ProductionShare => (Stage::Share, Counting::Nothing),
        }
    }
}

/// What an effect's targets are. Only `"Upgrade"` changes anything: it makes a meta effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum ItemType {
    /// The targets are buildings.
    Building,
    /// The target is the click.
    Mouse,
    /// The targets are upgrades, and the effect rewrites the `value` of their effects.
    Upgrade,
}

/// What an effect changes, if not the power of its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Property {
    /// The `baseValue` of buildings or of the mouse, before any other effect.
    BaseValue,
    /// The price of items. Their `costs` get the multipliers too.
    Price,
    /// A named number, which formulas read as `stat(name, base)`.
    Stat,
    /// The most that points, a resource or a building can hold.
    Cap,
}

/// What an effect changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Aim {
    Power,
    /// The values of other upgrades' effects.
    Meta,
    Property(Property),
}

/// The type of an effect, and what it counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EffectConfiguration {
    /// How the value acts.
    #[serde(rename = "type")]
    pub kind: EffectType,
    /// The buildings that a counting effect counts, or leaves out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub targets: Vec<String>,
    /// `"Upgrade"` for a meta effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item_type: Option<ItemType>,
    /// What the effect changes, if not power.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub property: Option<Property>,
}

/// One thing that an upgrade does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Effect {
    /// What to add or multiply by. It applies once per level, or just once if it uses `n`, the level.
    pub value: Formula,
    /// Ids, tags, `"Mouse"`, or `"Building"` for every building. For a stat or a cap, its name.
    pub targets: Vec<String>,
    /// The type of the effect, and what it counts.
    pub configuration: EffectConfiguration,
}

impl Effect {
    pub(crate) fn aim(&self) -> Aim {
        match self.configuration {
            EffectConfiguration { property: Some(property), .. } => Aim::Property(property),
            EffectConfiguration { item_type: Some(ItemType::Upgrade), .. } => Aim::Meta,
            _ => Aim::Power,
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        self.configuration.kind.meaning().0
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        self.value.check(checker, path.field("value"), Rule::Finite);
        if let Some(rate) = self.value.references().find(|it| matches!(it.measure, Measure::Rate | Measure::BaseRate)) {
            let complaint = format_args!("reads {rate} at column {}, but an effect can't read a rate", rate.column);
            checker.report(path.field("value").error(ErrorCode::InvalidFormula, &complaint).at_column(rate.column));
        }
        if self.stage() == Stage::Share && self.aim() != Aim::Power {
            let field = if self.aim() == Aim::Meta { "configuration.itemType" } else { "configuration.property" };
            let complaint = "can't be given here: a production share is for the power of the mouse only";
            checker.report(path.field(field).error(ErrorCode::InvalidTarget, &complaint));
        }
        for (position, target) in self.targets.iter().enumerate() {
            if let Some(which) = self.objection_to(target) {
                checker.report(path.field("targets").at(position).name_error(ErrorCode::InvalidTarget, target, which));
            }
        }
    }

    /// Why aiming this effect at `target` is senseless in any game.
    pub(crate) fn objection_to(&self, target: &str) -> Option<&'static str> {
        match self.aim() {
            Aim::Meta if target == name::BUILDING => Some("a meta effect can't act on: name upgrades"),
            Aim::Power if self.stage() == Stage::Share && target != name::MOUSE => {
                Some("a production share can't act on: it is for \"Mouse\" only")
            }
            _ => None,
        }
    }
}
