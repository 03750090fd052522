//! Upgrades: purchases that have effects, and that may reset the game.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Terms, check_names};
use crate::amount::Written;
use crate::check::{Checker, Path, Rule};
use crate::{Effect, Formula};

/// How many times an upgrade can be bought.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MaxLevel {
    /// At most this many times.
    Limited(f64),
    /// Any number of times.
    Unlimited,
}

impl Serialize for MaxLevel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Limited(level) => serializer.serialize_f64(level),
            Self::Unlimited => serializer.serialize_str("Unlimited"),
        }
    }
}

impl<'de> Deserialize<'de> for MaxLevel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Written::deserialize(deserializer)? {
            Written::Number(level) => Ok(Self::Limited(level.to_f64())),
            Written::Text(text) if text == "Unlimited" => Ok(Self::Unlimited),
            Written::Text(text) => Err(de::Error::unknown_variant(&text, &["Unlimited"])),
        }
    }
}

/// What an upgrade does once owned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UpgradeRules {
    /// Any string but `"Points"`, `"Mouse"`, `"Building"` and `"Upgrade"`.
    pub id: String,
    /// Further names. A tag stands for each item that has it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// What it changes.
    pub effects: Vec<Effect>,
    /// How many times it can be bought.
    /// @default 1
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = r#"number | "Unlimited""#))]
    pub max_level: Option<MaxLevel>,
    /// A rule of the game: always owned, never on sale, never reset and never stored.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub innate: bool,
}

/// A purchase that changes the rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Upgrade {
    /// What it does.
    #[serde(flatten)]
    pub rules: UpgradeRules,
    /// The price of a level before `priceGrowth`. `n` is the level before it.
    pub price: Formula,
    /// How it is bought.
    #[serde(flatten)]
    pub terms: Terms,
    /// What buying it resets: ids, tags, resources, modifier sources, `"Points"`, `"Building"`, `"Upgrade"`,
    /// `"Resource"` or `"Modifier"`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resets: Vec<String>,
    /// What `resets` spares, by the same names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keeps: Vec<String>,
}

impl UpgradeRules {
    pub(crate) fn top_level(&self) -> f64 {
        match self.max_level {
            None => 1.0,
            Some(MaxLevel::Limited(level)) => level,
            Some(MaxLevel::Unlimited) => f64::MAX,
        }
    }

    /// Whether the save's `levels` has a say.
    pub(crate) fn has_levels(&self) -> bool {
        self.top_level() > 1.0 && !self.innate
    }

    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        check_names(checker, path, &self.id, &self.tags);
        checker.number(path.field("maxLevel"), self.top_level(), Rule::PositiveCount);
        if self.has_levels() {
            checker.key(path.field("id"), &self.id);
        }
        for (position, effect) in self.effects.iter().enumerate() {
            effect.check(checker, path.field("effects").at(position));
        }
    }
}

impl Upgrade {
    pub(crate) fn check(&self, checker: &mut Checker, path: Path) {
        self.rules.check(checker, path);
        self.price.check(checker, path.field("price"), Rule::NotNegative);
        self.terms.check(checker, path);
    }
}
