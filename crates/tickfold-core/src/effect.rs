//! Effects: what an upgrade does.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::check::{Checker, Path, Rule};
use crate::{ErrorCode, Id, Reserved};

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

/// The part of the power formula that an effect joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Add,
    Multiply,
    Share,
}

/// The owned units by which an effect's value is scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counting {
    Nothing,
    Listed,
    Unlisted,
}

impl EffectType {
    /// All that the evaluator, the breakdown, the advice and the validator know about a type.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum ItemType {
    /// The targets are buildings.
    Building,
    /// The target is the click.
    Mouse,
    /// The targets are upgrades, and the effect rewrites the `value` of their effects.
    Upgrade,
}

/// The type of an effect, and what it counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EffectConfiguration<I = String> {
    /// How the value acts.
    #[serde(rename = "type")]
    pub kind: EffectType,
    /// The buildings that a counting effect counts, or leaves out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "readonly string[] | null | undefined"))]
    pub targets: Option<Vec<I>>,
    /// `"Upgrade"` for a meta effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "ItemType | null | undefined"))]
    pub item_type: Option<ItemType>,
}

/// One thing that an upgrade does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Effect<I = String> {
    /// The number to add or multiply by.
    pub value: f64,
    /// Building ids, `"Mouse"`, `"Building"` for every building, or upgrade ids for a meta effect.
    #[cfg_attr(feature = "typescript", tsify(type = "readonly string[]"))]
    pub targets: Vec<I>,
    /// The type of the effect, and what it counts.
    #[cfg_attr(feature = "typescript", tsify(type = "EffectConfiguration"))]
    pub configuration: EffectConfiguration<I>,
}

impl<I: Id> Effect<I> {
    pub(crate) fn is_meta(&self) -> bool {
        self.configuration.item_type == Some(ItemType::Upgrade)
    }

    pub(crate) fn counted(&self) -> &[I] {
        self.configuration.targets.as_deref().unwrap_or_default()
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        checker.number(path.field("value"), self.value, Rule::Finite);
        if self.is_meta() && self.configuration.kind.meaning().0 == Stage::Share {
            let complaint = "can't be \"Upgrade\": a production share is for the mouse only";
            checker.report(path.field("configuration.itemType").error(ErrorCode::InvalidTarget, &complaint));
        }
        for (position, target) in self.targets.iter().enumerate() {
            if let Some(which) = self.objection_to(target) {
                checker.report(path.field("targets").at(position).id_error(ErrorCode::InvalidTarget, target, which));
            }
        }
    }

    /// Why aiming this effect at `target` is senseless in any game.
    pub(crate) fn objection_to(&self, target: &I) -> Option<&'static str> {
        if self.is_meta() {
            (target.reserved() == Some(Reserved::Building)).then_some("a meta effect can't act on: name upgrades")
        } else {
            (self.configuration.kind.meaning().0 == Stage::Share && target.reserved() != Some(Reserved::Mouse))
                .then_some("a production share can't act on: it is for \"Mouse\" only")
        }
    }
}
