//! The operators and functions of formulas.

use std::ops::RangeInclusive;

use strum::{EnumString, VariantNames};

use crate::Amount;

/// Those that are called by name are spelled here in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Function {
    Min,
    Max,
    Floor,
    Ceil,
    Round,
    Abs,
    Sqrt,
    Cbrt,
    Ln,
    Log10,
    Exp,
    Mod,
    If,
    Softcap,
    #[strum(serialize = "+")]
    Sum,
    #[strum(serialize = "-")]
    Difference,
    #[strum(serialize = "*")]
    Product,
    #[strum(serialize = "/")]
    Quotient,
    #[strum(serialize = "^")]
    Power,
    #[strum(serialize = "<")]
    Less,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">")]
    Greater,
    #[strum(serialize = ">=")]
    AtLeast,
    #[strum(serialize = "==")]
    Equal,
    #[strum(serialize = "!=")]
    Unequal,
    And,
    Or,
    Not,
}

impl Function {
    /// How many arguments a call takes.
    pub fn arity(self) -> RangeInclusive<usize> {
        match self {
            Self::Min | Self::Max => 1..=usize::MAX,
            Self::Mod => 2..=2,
            Self::If | Self::Softcap => 3..=3,
            _ => 1..=1,
        }
    }

    /// The result for `count` arguments, of which `x(0)` is the first.
    #[inline(always)]
    pub fn apply(self, count: usize, x: impl Fn(usize) -> Amount) -> Amount {
        let (first, rest) = (x(0), (1..count).map(&x));
        match self {
            // Plain loops, as these two are most of all the work and the module is built for size.
            Self::Sum | Self::Product => {
                let mut result = first;
                for at in 1..count {
                    result = if self == Self::Sum { result + x(at) } else { result * x(at) };
                }
                result
            }
            Self::If => x(if first.is_zero() { 2 } else { 1 }),
            Self::Min => rest.fold(first, Amount::min),
            Self::Max => rest.fold(first, Amount::max),
            Self::Floor => first.floor(),
            Self::Ceil => first.ceil(),
            Self::Round => first.round(),
            Self::Abs => first.abs(),
            Self::Sqrt => first.sqrt(),
            Self::Cbrt => first.cbrt(),
            Self::Ln => first.ln().into(),
            Self::Log10 => first.log10().into(),
            Self::Exp => first.exp(),
            Self::Mod => first.modulo(x(1)),
            Self::Softcap if first <= x(1) => first,
            Self::Softcap => x(1) * (first / x(1)).pow(x(2)),
            Self::Difference => first - x(1),
            Self::Quotient => first / x(1),
            Self::Power => first.pow(x(1)),
            Self::Less => (first < x(1)).into(),
            Self::AtMost => (first <= x(1)).into(),
            Self::Greater => (first > x(1)).into(),
            Self::AtLeast => (first >= x(1)).into(),
            Self::Equal => (first == x(1)).into(),
            Self::Unequal => (first != x(1)).into(),
            Self::And => (0..count).all(|at| !x(at).is_zero()).into(),
            Self::Or => (0..count).any(|at| !x(at).is_zero()).into(),
            Self::Not => first.is_zero().into(),
        }
    }
}
