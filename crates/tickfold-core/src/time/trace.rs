//! How each function moves when its arguments do, for as long as it stays on its present branch.

use super::curve::Curve;
use super::series::{Rule, Series};
use crate::Amount;
use crate::formula::Function;

/// Past this, the steps of a `floor` are under the promised error, and too many to take one by one.
pub(super) const SMOOTH_FROM: f64 = 1e7;
/// About the exponent from which `exp` is more than 0.
const UNDERFLOW: f64 = -2e16;
/// Up to this, a whole power is multiplied out, which keeps a polynomial exact.
const MULTIPLIED_POWERS: f64 = 16.0;

/// What must stay true for a step to go on: `high` stays above `low`, or level with it unless `is_strict`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guard {
    pub high: Curve,
    pub low: Curve,
    pub is_strict: bool,
    /// Whether it is their slopes that are compared.
    pub is_on_slopes: bool,
}

#[derive(Debug, Default)]
pub(super) struct Tracer {
    pub series: Series,
    pub guards: Vec<Guard>,
    /// Whether a call has had more events than it may take one by one.
    pub is_coarse: bool,
    /// Whether something that does move has been taken as still, and so must be looked at again soon.
    pub is_sampled: bool,
}

impl Tracer {
    #[inline]
    pub fn clear(&mut self) {
        self.series.clear();
        self.guards.clear();
        self.is_sampled = false;
    }

    pub fn guard(&mut self, high: Curve, low: Curve, is_strict: bool) {
        if high.moves() || low.moves() {
            self.guards.push(Guard { high, low, is_strict, is_on_slopes: false });
        }
    }

    /// Guards whichever of below, level and above holds now.
    fn keep_order(&mut self, a: Curve, b: Curve) {
        if a.value >= b.value {
            self.guard(a, b, a.value != b.value);
        }
        if a.value <= b.value {
            self.guard(b, a, a.value != b.value);
        }
    }

    fn keep_sign(&mut self, a: Curve) {
        self.keep_order(a, Curve::constant(Amount::ZERO));
    }

    /// Guards `a < b`, or its opposite.
    fn keep_less(&mut self, a: Curve, b: Curve) {
        if a.value < b.value { self.guard(b, a, true) } else { self.guard(a, b, false) }
    }

    /// The curve of a call that now has `value`, and of whose arguments at least one moves.
    pub fn call(&mut self, function: Function, x: &[Curve], value: Amount) -> Curve {
        let (one, half) = (Amount::ONE, Amount::from(0.5));
        match function {
            Function::Sum => return self.series.sum(value, x.iter().copied()),
            Function::Difference => return self.series.sum(value, [x[0], x[1].scaled(-one, value)].into_iter()),
            Function::Product => return self.product(x, value),
            Function::Quotient => return self.quotient(x[0], x[1]),
            Function::Power => return self.power(x[0], x[1], value),
            Function::Sqrt => return self.power(x[0], Curve::constant(half), value),
            Function::Cbrt if x[0].value.is_zero() => self.keep_sign(x[0]),
            Function::Cbrt => {
                self.keep_sign(x[0]);
                return self.fixed_power(x[0], 1.0 / 3.0, value);
            }
            Function::Ln => return self.ln(x[0]),
            Function::Log10 => return self.ln(x[0]).scaled(std::f64::consts::LOG10_E.into(), value),
            Function::Exp => return self.exp(x[0], value),
            Function::If => {
                self.keep_sign(x[0]);
                return x[if x[0].value.is_zero() { 2 } else { 1 }];
            }
            Function::Min | Function::Max => return self.extreme(function == Function::Max, x, value),
            Function::Abs => {
                self.keep_less(x[0], Curve::constant(Amount::ZERO));
                return x[0].scaled(if x[0].value.is_negative() { -one } else { one }, value);
            }
            Function::Softcap => {
                self.keep_less(x[1], x[0]);
                if x[0].value <= x[1].value {
                    return x[0];
                }
                let ratio = self.quotient(x[0], x[1]);
                let power = self.power(ratio, x[2], ratio.value.pow(x[2].value));
                return self.product(&[x[1], power], value);
            }
            Function::Floor => return self.stair(x[0], value, value),
            Function::Round => return self.stair(x[0], value - half, value),
            Function::Ceil => return self.stair(x[0].scaled(-one, -x[0].value), -value, -value).scaled(-one, value),
            Function::Mod => return self.remainder(x[0], x[1], value),
            Function::Less | Function::AtLeast => self.keep_less(x[0], x[1]),
            Function::Greater | Function::AtMost => self.keep_less(x[1], x[0]),
            Function::Equal | Function::Unequal => self.keep_order(x[0], x[1]),
            Function::And | Function::Or | Function::Not => x.iter().for_each(|&test| self.keep_sign(test)),
        }
        Curve::constant(value)
    }

    /// From the left, so that the bits are the same however the factors are grouped into nodes.
    fn product(&mut self, factors: &[Curve], value: Amount) -> Curve {
        let mut product = Curve::constant(Amount::ONE);
        for factor in factors {
            let so_far = product.value * factor.value;
            product = match (product.moves(), factor.moves()) {
                (true, true) => {
                    let rule = Rule::Product(self.series.narrowed(product), self.series.narrowed(*factor));
                    self.series.add(rule, so_far)
                }
                (true, false) => product.scaled(factor.value, so_far),
                (false, _) => factor.scaled(product.value, so_far),
            };
        }
        Curve { value, ..product }
    }

    fn quotient(&mut self, a: Curve, b: Curve) -> Curve {
        let value = a.value / b.value;
        self.keep_sign(b);
        match (b.value.is_zero(), b.moves()) {
            (true, _) => {
                self.keep_sign(a);
                Curve::constant(value)
            }
            (false, true) => self.series.add(Rule::Quotient(a, b, value), value),
            (false, false) => a.scaled(Amount::ONE / b.value, value),
        }
    }

    fn ln(&mut self, a: Curve) -> Curve {
        self.keep_less(Curve::constant(Amount::ZERO), a);
        let value = a.value.ln().into();
        if !a.moves() || !a.value.is_positive() {
            return Curve::constant(value);
        }
        let rule = Rule::Ln(self.series.narrowed(a).relative());
        self.series.add(rule, value)
    }

    /// One that has [faded](super::fading) to 0 stays there while its exponent doesn't rise.
    fn exp(&mut self, exponent: Curve, value: Amount) -> Curve {
        if value.is_zero() {
            self.guard(Curve::constant(exponent.value.max(UNDERFLOW.into())), exponent, false);
        } else if exponent.moves() {
            return Curve { scale: value, ..self.series.add(Rule::Exp(exponent), value) };
        }
        Curve::constant(value)
    }

    fn power(&mut self, base: Curve, exponent: Curve, value: Amount) -> Curve {
        let is_whole = !exponent.moves() && exponent.value.is_whole();
        if is_whole && (0.0..=MULTIPLIED_POWERS).contains(&exponent.value.to_f64()) {
            return self.product(&vec![base; exponent.value.to_f64() as usize], value);
        }
        self.keep_sign(base);
        if base.value.is_zero() || (base.value.is_negative() && !is_whole) {
            self.keep_sign(exponent);
            Curve::constant(value)
        } else if exponent.moves() {
            let ln = self.ln(base);
            let logarithm = self.product(&[ln, exponent], ln.value * exponent.value);
            self.exp(logarithm, value)
        } else if base.moves() {
            self.fixed_power(base, exponent.value.to_f64(), value)
        } else {
            Curve::constant(value)
        }
    }

    fn fixed_power(&mut self, base: Curve, exponent: f64, value: Amount) -> Curve {
        // Past this any power but that of 1 is saturated or 0, and the series' weights must stay finite.
        let rule = Rule::Power(self.series.narrowed(base).relative(), exponent.clamp(-1e300, 1e300));
        self.series.add(rule, value).scaled(value, value)
    }

    fn extreme(&mut self, is_max: bool, x: &[Curve], value: Amount) -> Curve {
        // Of two that are level, a maximum most likely goes on as the one that moves, and a minimum as the other.
        let level = (0..x.len()).filter(|&at| x[at].value == value);
        let chosen = level.max_by_key(|&at| x[at].moves() == is_max).unwrap_or_default();
        for other in (0..x.len()).filter(|&other| other != chosen) {
            if is_max { self.guard(x[chosen], x[other], false) } else { self.guard(x[other], x[chosen], false) }
        }
        x[chosen]
    }

    /// What stays at `value` while `x` is from `least` up to one more.
    fn stair(&mut self, x: Curve, least: Amount, value: Amount) -> Curve {
        if value.abs() >= if self.is_coarse { 1e3 } else { SMOOTH_FROM }.into() {
            return Curve { value, ..x };
        }
        self.guard(x, Curve::constant(least), false);
        self.guard(Curve::constant(least + Amount::ONE), x, true);
        Curve::constant(value)
    }

    fn remainder(&mut self, a: Curve, b: Curve, value: Amount) -> Curve {
        self.keep_sign(b);
        self.is_sampled |= self.is_coarse;
        if b.value.is_zero() || self.is_coarse {
            return Curve::constant(value);
        }
        let times = ((a.value - value) / b.value).round();
        let rest = self.series.sum(value, [a, b.scaled(-times, value)].into_iter());
        let sign = if b.value.is_negative() { -Amount::ONE } else { Amount::ONE };
        let size = rest.scaled(sign, value.abs());
        self.guard(size, Curve::constant(Amount::ZERO), false);
        self.guard(b.scaled(sign, b.value.abs()), size, true);
        rest
    }
}
