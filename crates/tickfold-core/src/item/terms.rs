//! The terms on which any item is bought.

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::check::{Checker, Path, Rule};
use crate::{Amount, Formula, ItemType, Record};

/// How a price and each cost are rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Rounding {
    /// To the whole number below.
    Down,
    /// To the whole number above.
    Up,
    /// Not at all.
    None,
}

/// Something that must hold for an item to be on sale.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "typescript",
    tsify(
        type = r#"{ type: "Building"; id: string; amount: WrittenAmount } | { type: "Upgrade"; id: string } | string"#
    )
)]
#[serde(tag = "type")]
pub enum UnlockCondition {
    /// At least `amount` units of a building.
    Building {
        /// The building.
        id: String,
        /// The least number of units.
        amount: Amount,
    },
    /// Another upgrade.
    Upgrade {
        /// The upgrade.
        id: String,
    },
    /// A formula that is not 0.
    #[serde(untagged)]
    Formula(Formula),
}

#[derive(Deserialize)]
struct Owning {
    #[serde(rename = "type")]
    kind: ItemType,
    id: String,
    amount: Option<Amount>,
}

struct ConditionVisitor;

impl<'de> Visitor<'de> for ConditionVisitor {
    type Value = UnlockCondition;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a formula, or a building or an upgrade to own")
    }

    fn visit_str<E>(self, text: &str) -> Result<UnlockCondition, E> {
        Ok(UnlockCondition::Formula(text.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<UnlockCondition, A::Error> {
        let Owning { kind, id, amount } = Owning::deserialize(MapAccessDeserializer::new(map))?;
        match (kind, amount) {
            (ItemType::Upgrade, _) => Ok(UnlockCondition::Upgrade { id }),
            (ItemType::Building, Some(amount)) => Ok(UnlockCondition::Building { id, amount }),
            _ => Err(de::Error::custom("a condition needs an upgrade, or a building with an amount")),
        }
    }
}

// By hand, because an untagged variant would hide what is wrong with a tagged one.
impl<'de> Deserialize<'de> for UnlockCondition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ConditionVisitor)
    }
}

/// How a building or an upgrade is bought, but for its price.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    /// It is on sale while all of these hold. `["0"]` is never.
    #[serde(default)]
    pub unlock_conditions: Vec<UnlockCondition>,
    /// How many times dearer each unit is than the last: 1.15 for a building whose `basePrice` has no `n`, or else 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price_growth: Option<f64>,
    /// Without it, only a building's price is rounded: down, unless it is below 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounding: Option<Rounding>,
    /// What each unit costs besides points: resources, or units of a building.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    pub costs: Record<String, Formula>,
    /// What each unit gives: points, resources, or units of a building. A negative grant takes away.
    #[serde(default, skip_serializing_if = "Record::is_empty")]
    pub grants: Record<String, Formula>,
}

impl Terms {
    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        if let Some(growth) = self.price_growth {
            checker.number(path.field("priceGrowth"), growth, Rule::NotNegative);
        }
        for (position, condition) in self.unlock_conditions.iter().enumerate() {
            let list = path.field("unlockConditions");
            match condition {
                UnlockCondition::Building { amount, .. } => {
                    checker.number(list.at(position).field("amount"), *amount, Rule::Count);
                }
                UnlockCondition::Upgrade { .. } => {}
                UnlockCondition::Formula(formula) => formula.check(checker, list.at(position), Rule::Finite),
            }
        }
        for (name, cost) in &self.costs {
            cost.check(checker, path.field("costs").field(name), Rule::NotNegative);
        }
        for (name, grant) in &self.grants {
            grant.check(checker, path.field("grants").field(name), Rule::Finite);
        }
    }
}
