//! Formulas: a number, or text such as `"1 + achievement / 25"`.

mod function;
mod parse;

use std::fmt::{self, Display};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{EnumString, IntoStaticStr, VariantNames};

pub(crate) use function::Function;

use crate::amount::Written;
use crate::check::{Checker, Path, Rule};
use crate::{Amount, ErrorCode};

/// What a formula asks about a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "camelCase")]
pub(crate) enum Measure {
    /// The name alone.
    #[strum(serialize = "")]
    Owned,
    Bought,
    Earned,
    Produced,
    Rate,
    BaseRate,
    Cap,
    /// Takes its base from the token before it.
    Stat,
}

/// A place where a formula looks into the save.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reference {
    pub measure: Measure,
    pub name: String,
    pub column: u32,
}

impl Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.measure {
            Measure::Owned => f.write_str(&self.name),
            measure => write!(f, "{}({})", <&str>::from(measure), self.name),
        }
    }
}

/// A formula is a list of these with operands first, so nothing after the parser recurses through one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    Number(Amount),
    N,
    Reference(Arc<Reference>),
    Call(Function, usize),
}

/// Why text is no formula.
#[derive(Clone, Debug, PartialEq)]
struct Flaw {
    code: ErrorCode,
    column: u32,
    complaint: String,
}

#[derive(Debug, PartialEq)]
struct Parsed {
    text: String,
    /// A flaw is kept for the check, which knows the path.
    tokens: Result<Vec<Token>, Flaw>,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    Number(Amount),
    Text(Arc<Parsed>),
}

/// A number, or an expression over the save. Text is parsed once, when the formula is made.
///
/// ```
/// use tickfold_core::{Save, evaluate};
///
/// let save = Save { no_points: 16.0.into(), ..Save::default() };
/// assert_eq!(evaluate(&save, &"1 + sqrt(Points)".into())?, 5.0);
/// # Ok::<(), tickfold_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Formula(Source);

impl Formula {
    pub(crate) fn as_number(&self) -> Option<Amount> {
        match (&self.0, self.tokens()) {
            (Source::Number(number), _) | (_, [Token::Number(number)]) => Some(*number),
            _ => None,
        }
    }

    pub(crate) fn text(&self) -> Option<&str> {
        match &self.0 {
            Source::Text(parsed) => Some(&parsed.text),
            Source::Number(_) => None,
        }
    }

    /// Empty for a number, and for text with a flaw.
    pub(crate) fn tokens(&self) -> &[Token] {
        match &self.0 {
            Source::Text(parsed) => parsed.tokens.as_deref().unwrap_or_default(),
            Source::Number(_) => &[],
        }
    }

    pub(crate) fn references(&self) -> impl Iterator<Item = &Reference> {
        self.tokens().iter().filter_map(|token| if let Token::Reference(found) = token { Some(&**found) } else { None })
    }

    pub(crate) fn uses_n(&self) -> bool {
        self.tokens().contains(&Token::N)
    }

    /// `rule` is for a plain number. What an expression comes to is only known later, and is floored where it must be.
    pub(crate) fn check(&self, checker: &mut Checker, path: Path, rule: Rule) {
        match &self.0 {
            Source::Number(number) => checker.number(path, *number, rule),
            Source::Text(parsed) => {
                if let Err(Flaw { code, column, complaint }) = &parsed.tokens {
                    let complaint = format_args!("can't be read at column {column}: {complaint}");
                    checker.report(path.error(*code, &complaint).at_column(*column));
                }
            }
        }
    }
}

impl Default for Formula {
    fn default() -> Self {
        0.0.into()
    }
}

impl From<Amount> for Formula {
    fn from(number: Amount) -> Self {
        Self(Source::Number(number))
    }
}

impl From<f64> for Formula {
    fn from(number: f64) -> Self {
        Amount::from(number).into()
    }
}

impl From<&str> for Formula {
    fn from(text: &str) -> Self {
        Self(Source::Text(Arc::new(Parsed { tokens: parse::parse(text), text: text.to_owned() })))
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Source::Number(number) => number.serialize(serializer),
            Source::Text(parsed) => serializer.serialize_str(&parsed.text),
        }
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Written::deserialize(deserializer)? {
            Written::Number(number) => number.into(),
            Written::Text(text) => text.as_str().into(),
        })
    }
}
