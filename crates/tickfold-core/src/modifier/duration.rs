//! How long a modifier lasts.

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// How long a modifier lasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = r#""Permanent" | { ticks: number } | { seconds: number }"#)
)]
pub enum ModifierDuration {
    /// Until it is removed, or a prestige reset.
    Permanent,
    /// For exactly this many ticks.
    #[serde(untagged)]
    Timed {
        /// May be fractional.
        ticks: f64,
    },
    /// For this many seconds. Adding the modifier turns them into ticks.
    #[serde(untagged)]
    Seconds {
        /// May be fractional.
        seconds: f64,
    },
}

impl ModifierDuration {
    /// Nothing if it is permanent.
    pub(super) fn in_ticks(self, ticks_per_second: f64) -> Option<f64> {
        match self {
            Self::Permanent => None,
            Self::Timed { ticks } => Some(ticks),
            Self::Seconds { seconds } => Some((seconds * ticks_per_second).min(f64::MAX)),
        }
    }
}

#[derive(Deserialize)]
struct Length {
    ticks: Option<f64>,
    seconds: Option<f64>,
}

struct DurationVisitor;

impl<'de> Visitor<'de> for DurationVisitor {
    type Value = ModifierDuration;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("\"Permanent\", { ticks } or { seconds }")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<ModifierDuration, E> {
        if text == "Permanent" {
            Ok(ModifierDuration::Permanent)
        } else {
            Err(E::unknown_variant(text, &["Permanent"]))
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<ModifierDuration, A::Error> {
        match Length::deserialize(MapAccessDeserializer::new(map))? {
            Length { ticks: Some(ticks), seconds: None } => Ok(ModifierDuration::Timed { ticks }),
            Length { ticks: None, seconds: Some(seconds) } => Ok(ModifierDuration::Seconds { seconds }),
            _ => Err(de::Error::custom("a duration needs either ticks or seconds")),
        }
    }
}

// By hand, because untagged variants would take ticks and seconds together in silence.
impl<'de> Deserialize<'de> for ModifierDuration {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DurationVisitor)
    }
}
