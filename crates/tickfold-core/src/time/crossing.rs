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

/// After this many guesses, [`home_in`] only halves.
const GUESSES: u32 = 24;

/// As [`bisect`], in about a fifth of the steps, and nothing if it hasn't happened at `to`. `progress` says whether it
/// has happened, and what share of the way is covered, which only steers the guesses.
pub(super) fn home_in(from: f64, to: f64, progress: &mut dyn FnMut(f64) -> (bool, Amount)) -> Option<f64> {
    let (mut low, mut high) = (from.to_bits() as i64, to.to_bits() as i64);
    let (mut at, mut before, mut least_step, mut guesses) = (high, (0, f64::NAN), 1.0, 0);
    loop {
        let (has_happened, share) = progress(f64::from_bits(at as u64));
        if has_happened {
            high = at
        } else {
            low = at
        }
        if high - low <= 1 {
            return (has_happened || guesses > 0).then(|| f64::from_bits(high as u64));
        }
        // Bits go as the logarithm of the time, and against that a polynomial's logarithm is nearly a straight line.
        let miss = if share.is_positive() { share.ln() } else { f64::NEG_INFINITY };
        let mut step = if guesses == 0 { -1e15 } else { miss * (at - before.0) as f64 / (before.1 - miss) };
        // Close by, rounding hides the slope, so growing steps look for the other side.
        if miss.abs() < 1e-15 || step.abs() < least_step {
            (step, least_step) = (if has_happened { -least_step } else { least_step }, 4.0 * least_step);
        }
        let guess = at.saturating_add(step as i64);
        (before, guesses) = ((at, miss), guesses + 1);
        at = if guesses <= GUESSES && low < guess && guess < high { guess } else { low + (high - low) / 2 };
    }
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
        let ((gain, rise), (loss, fall)) = (part(coefficients, false, time), part(coefficients, true, time));
        Self { gain, loss, rise, fall }
    }
}

/// The size of the terms of one sign, and its slope.
#[inline(never)]
fn part(coefficients: &[Amount], is_negative: bool, time: f64) -> (Amount, Amount) {
    let (mut size, mut slope) = (Amount::ZERO, Amount::ZERO);
    for coefficient in coefficients.iter().rev() {
        if !size.is_zero() {
            (size, slope) = (size * time.into(), slope * time.into() + size);
        }
        if coefficient.is_negative() == is_negative {
            size = size + coefficient.abs();
        }
    }
    (size, slope)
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
    let mut progress = |time: f64| {
        let mut value = coefficients[coefficients.len() - 1];
        for at in (0..coefficients.len() - 1).rev() {
            value = value * time.into() + coefficients[at];
        }
        (value.is_negative() || (is_strict && value.is_zero()), Amount::ONE - value / coefficients[0])
    };
    if !coefficients[1..].iter().any(|coefficient| coefficient.is_positive()) {
        return home_in(0.0, until, &mut progress);
    }
    if part(coefficients, true, until).0 < coefficients[0] {
        return None;
    }
    // Checking the ends alone would miss a dip, so this goes forward over stretches that are shown to have none.
    let (mut from, mut width, mut start) = (0.0, until, Parts::at(&coefficients[..2], 0.0));
    for _ in 0..1000 {
        let to = (from + width).min(until);
        let end = Parts::at(coefficients, to);
        let is_clear = start.gain > end.loss || start.rise >= end.fall;
        let is_decided_by_its_end = end.rise <= start.fall || width <= from * 1e-13;
        if !is_clear && !is_decided_by_its_end {
            width /= if from == 0.0 { 16.0 } else { 2.0 };
        } else if !is_clear && let Some(time) = home_in(from, to, &mut progress) {
            return Some(time);
        } else if to == until {
            return None;
        } else {
            (from, width, start) = (to, width * 2.0, end);
        }
    }
    Some(from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn homing_in_finds_what_halving_does_in_far_fewer_steps() {
        let (mut cases, mut steps) = (0, 0);
        for start in [0.0, 1.0, 1e9] {
            for (linear, cubic) in [(3.0, 0.0), (3.0, 1e-7), (0.0, 2.0), (1e-3, 1e20)] {
                for goal in [2e9, 1e9 + 1.0, 7.7e15, 1e30, 1e300] {
                    let held = |time: f64| start + (linear + cubic * time * time) * time;
                    let found = home_in(0.0, 1e14, &mut |time| {
                        steps += 1;
                        (held(time) >= goal, ((held(time) - start) / (goal - start)).into())
                    });
                    let halved = (held(1e14) >= goal).then(|| bisect(0.0, 1e14, 0, &mut |time| held(time) >= goal));
                    assert_eq!(found, halved);
                    cases += usize::from(found.is_some());
                }
            }
        }
        assert!(steps < 20 * cases, "{steps} steps for {cases}");
    }
}
