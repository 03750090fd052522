//! Amounts as text, and through serde: a number if it fits a double, and otherwise a string.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Amount, MAX_EXPONENT, fits};
use crate::check::{Path, Rule};
use crate::{Error, ErrorCode};

/// The host reads and spells doubles as Rust does, and spares the module 15 KB of tables and code.
#[cfg(all(feature = "typescript", target_family = "wasm"))]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    fn parse_double(text: &str) -> f64;
    #[wasm_bindgen(js_name = String)]
    fn spell_double(double: f64) -> String;
}

/// The nearest double, or NaN.
#[cfg(not(all(feature = "typescript", target_family = "wasm")))]
fn parse_double(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

#[cfg(not(all(feature = "typescript", target_family = "wasm")))]
fn spell_double(double: f64) -> String {
    match double.abs() {
        f64::INFINITY => (if double > 0.0 { "Infinity" } else { "-Infinity" }).to_owned(),
        1e21.. => format!("{double:e}").replace('e', "e+"),
        size if size < 1e-6 && size != 0.0 => format!("{double:e}"),
        _ => (double + 0.0).to_string(),
    }
}

/// The double nearest to `digits × 10^exponent`.
pub(super) fn nearest_double(digits: i64, exponent: i64) -> f64 {
    parse_double(&format!("{digits}e{exponent}"))
}

impl Amount {
    /// Input that is no amount still deserializes, as one of these, so that a check can refuse it with its path.
    const NOT_A_NUMBER: Self = Self { mantissa: f64::NAN, exponent: 1 };
    pub(super) const TOO_LARGE: Self = Self { mantissa: f64::INFINITY, exponent: 1 };

    pub(crate) fn error_code(self) -> ErrorCode {
        match self {
            Self::TOO_LARGE => ErrorCode::LimitExceeded,
            _ if !self.is_finite() && self.exponent != 0 => ErrorCode::InvalidType,
            _ => ErrorCode::InvalidValue,
        }
    }

    /// Never fails: the result is not finite if the text is no amount.
    pub(crate) fn from_text(text: &str) -> Self {
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let double = parse_double(text);
        if double.is_nan()
            || digits.is_empty()
            || !digits.bytes().all(|it| it.is_ascii_digit() || b"+-.".contains(&it))
            || text.ends_with(char::is_whitespace)
        {
            return Self::NOT_A_NUMBER;
        }
        let Some(first) = digits.find(|digit| matches!(digit, '1'..='9')) else { return Self::ZERO };
        if fits(double) {
            return double.into();
        }
        // 0.0123e-400 is 1.23e-402. Moving the point in the text rounds nothing.
        let point = digits.find('.').unwrap_or(digits.len());
        let shift = point as f64 - first as f64 - f64::from(u8::from(first < point));
        let mantissa = parse_double(&format!("{digits}e{}", -shift as i64));
        match parse_double(exponent) + shift {
            exponent if exponent > MAX_EXPONENT as f64 => Self::TOO_LARGE,
            exponent => Self::join(mantissa, exponent.max(-MAX_EXPONENT as f64) as i64),
        }
    }
}

impl FromStr for Amount {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Rule::Finite.check(Path::Root("amount"), Self::from_text(text))
    }
}

/// Spells a number as JavaScript does.
impl Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mantissa, exponent } = *self;
        match exponent {
            _ if *self == Self::TOO_LARGE => f.write_str("past 1e9000000000000000"),
            0 => f.write_str(&spell_double(mantissa)),
            _ if mantissa.is_nan() => f.write_str("no number"),
            _ => write!(f, "{}e{exponent:+}", spell_double(mantissa)),
        }
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_double() {
            Some(double) => serializer.serialize_f64(double + 0.0),
            None => serializer.collect_str(self),
        }
    }
}

/// A value that is written as a number, as text, or as the `[mantissa, exponent]` of a `Decimal`.
pub(crate) enum Written {
    Number(Amount),
    Text(String),
}

struct WrittenVisitor;

impl<'de> Visitor<'de> for WrittenVisitor {
    type Value = Written;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number or a string")
    }

    fn visit_f64<E>(self, value: f64) -> Result<Written, E> {
        Ok(Written::Number(value.into()))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Written, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Written, E> {
        self.visit_f64(value as f64)
    }

    fn visit_str<E>(self, text: &str) -> Result<Written, E> {
        Ok(Written::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Written, A::Error> {
        let mut next = || parts.next_element().map(|part| part.unwrap_or(f64::NAN));
        Ok(Written::Number(Amount::from_parts([next()?, next()?])))
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WrittenVisitor)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Written::deserialize(deserializer)? {
            Written::Number(amount) => amount,
            Written::Text(text) => Self::from_text(text.trim()),
        })
    }
}
