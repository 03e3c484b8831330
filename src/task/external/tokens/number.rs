//! Decimal numbers in outputs, and whether two of them lie within a distance.

use std::ops::RangeInclusive;

/// The powers of ten that can bear on a finite `f64`.
const PLACES: RangeInclusive<i64> = -400..=310;

/// A finite number in decimal, perhaps with an exponent. NaN, infinity and hexadecimal are none.
pub struct Number<'a> {
    pub value: f64,
    whole: &'a [u8],
    fraction: &'a [u8],
    exponent: i64,
}

impl<'a> Number<'a> {
    pub fn parse(token: &'a [u8]) -> Option<Self> {
        let text = str::from_utf8(token).ok()?;
        let value = text.parse::<f64>().ok().filter(|value| value.is_finite())?;
        let unsigned = text.trim_start_matches(['+', '-']);
        let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let exponent = exponent.parse::<i32>().ok()?.into();
        Some(Self { value, whole: whole.as_bytes(), fraction: fraction.as_bytes(), exponent })
    }

    /// Where rounding to `f64` could decide it, the digits decide.
    pub fn is_within(&self, allowed: f64, other: &Self) -> bool {
        let distance = (self.value - other.value).abs();
        let rounding = 4.0 * f64::EPSILON * self.value.abs().max(other.value.abs());
        if (distance - allowed).abs() > rounding {
            return distance <= allowed;
        }
        self.excess_over(other).or_else(|| other.excess_over(self)).is_some_and(|by| by <= allowed)
    }

    /// The exact difference, rounded once, unless it is negative.
    fn excess_over(&self, other: &Self) -> Option<f64> {
        let bounded = |place: i64| place.clamp(*PLACES.start(), *PLACES.end());
        let lowest = bounded(self.lowest_place().min(other.lowest_place()));
        let highest = bounded(self.place_of_carry().max(other.place_of_carry()));
        let mut digits = Vec::new();
        let mut carry = 0;
        for place in lowest..=highest {
            let sum = carry + self.signed_digit(place) - other.signed_digit(place);
            digits.push(char::from(b'0' + sum.rem_euclid(10) as u8));
            carry = sum.div_euclid(10);
        }
        let digits: String = digits.iter().rev().collect();
        format!("{digits}e{lowest}").parse().ok().filter(|_| carry == 0)
    }

    fn lowest_place(&self) -> i64 {
        self.exponent - self.fraction.len() as i64
    }

    fn place_of_carry(&self) -> i64 {
        self.exponent + self.whole.len() as i64
    }

    /// The digit that counts ten to the power of `place`, with the number's sign.
    fn signed_digit(&self, place: i64) -> i32 {
        let Ok(index) = usize::try_from(self.place_of_carry() - 1 - place) else { return 0 };
        let digit = self.whole.get(index).or_else(|| self.fraction.get(index - self.whole.len()));
        let digit = digit.map_or(0, |digit| i32::from(digit - b'0'));
        if self.value.is_sign_negative() { -digit } else { digit }
    }
}
