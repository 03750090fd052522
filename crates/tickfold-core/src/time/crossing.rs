//! The first moment at which a polynomial stops being positive.

use crate::Amount;

/// The least double above `from`, and up to `to`, for which `has_happened`. It must have at `to`, and not at `from`.
/// The result may be too large in its last `open_bits`.
pub(super) fn bisect(from: f64, to: f64, open_bits: u32, has_happened: &mut dyn FnMut(f64) -> bool) -> f64 {
    // Positive doubles are ordered as their bits are, so 64 halvings cover any range.
    let (mut low, mut high) = (from.to_bits(), to.to_bits());
    while high - low > 1 << open_bits {
        let middle = low.midpoint(high);
        if has_happened(f64::from_bits(middle)) { high = middle } else { low = middle }
    }
    f64::from_bits(high)
}

/// The positive and the negative terms of a polynomial, and of its slope. All four only grow with time.
#[derive(Clone, Copy, Default)]
struct Parts {
    gain: Amount,
    loss: Amount,
    rise: Amount,
    fall: Amount,
}

impl Parts {
    fn at(coefficients: &[Amount], time: f64) -> Self {
        let time = Amount::from(time);
        coefficients.iter().rev().fold(Self::default(), |parts, &coefficient| Self {
            rise: parts.rise * time + parts.gain,
            fall: parts.fall * time + parts.loss,
            gain: parts.gain * time + coefficient.at_least_zero(),
            loss: parts.loss * time + (-coefficient).at_least_zero(),
        })
    }
}

/// When, up to `until`, the polynomial first falls below 0, or to 0 if `is_strict`. A hard case may give an earlier
/// moment, up to which it doesn't.
pub(crate) fn first_crossing(coefficients: &[Amount], is_strict: bool, until: f64) -> Option<f64> {
    // Dividing by a power of the time changes no sign.
    let coefficients = &coefficients[coefficients.iter().position(|coefficient| !coefficient.is_zero())?..];
    if coefficients[0].is_negative() {
        return Some(0.0);
    }
    if !coefficients.iter().any(|coefficient| coefficient.is_negative()) {
        return None;
    }
    if let [start, slope] = *coefficients {
        return Some((start / -slope).to_f64()).filter(|&time| time < until);
    }
    let mut has_crossed = |time: f64| {
        let value = coefficients.iter().rev().fold(Amount::ZERO, |sum, &coefficient| sum * time.into() + coefficient);
        value.is_negative() || (is_strict && value.is_zero())
    };
    if !coefficients[1..].iter().any(|coefficient| coefficient.is_positive()) {
        return has_crossed(until).then(|| bisect(0.0, until, 0, &mut has_crossed));
    }
    // Checking the ends alone would miss a dip, so this goes forward over stretches that are shown to have none.
    let (mut from, mut width, mut start) = (0.0, until, Parts::at(coefficients, 0.0));
    for _ in 0..1000 {
        let to = (from + width).min(until);
        let end = Parts::at(coefficients, to);
        let is_clear = start.gain > end.loss || start.rise >= end.fall;
        let is_decided_by_its_end = end.rise <= start.fall || width <= from * 1e-13;
        if !is_clear && !is_decided_by_its_end {
            width /= if from == 0.0 { 16.0 } else { 2.0 };
        } else if !is_clear && has_crossed(to) {
            return Some(bisect(from, to, 0, &mut has_crossed));
        } else if to == until {
            return None;
        } else {
            (from, width, start) = (to, width * 2.0, end);
        }
    }
    Some(from)
}
