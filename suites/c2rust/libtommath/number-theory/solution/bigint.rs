//! Signed integers of any size, stored in base one billion.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

const BASE: i64 = 1_000_000_000;
const LIMB_DIGITS: usize = 9;

#[derive(Clone, PartialEq, Eq)]
pub struct BigInt {
    negative: bool,
    /// The least significant limb comes first, and the last one is never zero.
    limbs: Vec<i64>,
}

/// Adds `factor * source` to `target`, which must be long enough for the result.
///
/// A negative result wraps round, and gives a negative carry.
fn add_multiple(target: &mut [i64], source: &[i64], factor: i64) -> i64 {
    let mut carry = 0;
    for (index, limb) in target.iter_mut().enumerate() {
        let total = *limb + carry + source.get(index).map_or(0, |other| other * factor);
        *limb = total.rem_euclid(BASE);
        carry = total.div_euclid(BASE);
    }
    carry
}

/// Reads the limbs from `start` upward, of which there are at most three.
fn leading_value(limbs: &[i64], start: usize) -> u128 {
    limbs[start..]
        .iter()
        .rev()
        .fold(0, |value, &limb| value * BASE as u128 + limb as u128)
}

impl BigInt {
    fn new(negative: bool, mut limbs: Vec<i64>) -> BigInt {
        while limbs.last() == Some(&0) {
            limbs.pop();
        }
        BigInt {
            negative: negative && !limbs.is_empty(),
            limbs,
        }
    }

    /// Reads decimal digits with an optional minus sign.
    pub fn parse(text: &str) -> Option<BigInt> {
        let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
        let limb_value = |chunk: &[u8]| {
            chunk
                .iter()
                .fold(0, |value, digit| value * 10 + i64::from(digit - b'0'))
        };
        let limbs = digits.rchunks(LIMB_DIGITS).map(limb_value);
        digits
            .iter()
            .all(u8::is_ascii_digit)
            .then(|| BigInt::new(text.starts_with('-'), limbs.collect()))
    }

    pub fn is_zero(&self) -> bool {
        self.limbs.is_empty()
    }

    pub fn is_negative(&self) -> bool {
        self.negative
    }

    pub fn abs(&self) -> BigInt {
        BigInt::new(false, self.limbs.clone())
    }

    /// Returns the remainder that is zero or has the sign of `modulus`.
    pub fn floor_mod(&self, modulus: &BigInt) -> BigInt {
        let remainder = self % modulus;
        if remainder.is_zero() || remainder.negative == modulus.negative {
            remainder
        } else {
            &remainder + modulus
        }
    }

    fn compare_magnitudes(&self, other: &BigInt) -> Ordering {
        let by_length = self.limbs.len().cmp(&other.limbs.len());
        by_length.then_with(|| self.limbs.iter().rev().cmp(other.limbs.iter().rev()))
    }

    /// Performs long division by a non-zero divisor, rounding toward zero.
    fn divide(&self, divisor: &BigInt) -> (BigInt, BigInt) {
        let length = divisor.limbs.len();
        let ignored_limbs = length.saturating_sub(2);
        let divisor_head = leading_value(&divisor.limbs, ignored_limbs);
        let mut remainder = self.limbs.clone();
        remainder.push(0);
        let mut quotient = vec![0; remainder.len().saturating_sub(length)];
        for (index, digit) in quotient.iter_mut().enumerate().rev() {
            let window = &mut remainder[index..=index + length];
            // The estimate is never too small, and adding the divisor back corrects it.
            *digit = (leading_value(window, ignored_limbs) / divisor_head) as i64;
            let mut carry = add_multiple(window, &divisor.limbs, -*digit);
            while carry < 0 {
                carry += add_multiple(window, &divisor.limbs, 1);
                *digit -= 1;
            }
        }
        (
            BigInt::new(self.negative != divisor.negative, quotient),
            BigInt::new(self.negative, remainder),
        )
    }
}

impl From<u32> for BigInt {
    fn from(value: u32) -> BigInt {
        let value = i64::from(value);
        BigInt::new(false, vec![value % BASE, value / BASE])
    }
}

impl fmt::Display for BigInt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        let sign = if self.negative { "-" } else { "" };
        write!(out, "{sign}{}", limbs.next().unwrap_or(&0))?;
        limbs.try_for_each(|limb| write!(out, "{limb:0LIMB_DIGITS$}"))
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &BigInt) -> Ordering {
        match (self.negative, other.negative) {
            (false, false) => self.compare_magnitudes(other),
            (true, true) => other.compare_magnitudes(self),
            (false, true) => Ordering::Greater,
            (true, false) => Ordering::Less,
        }
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &BigInt) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for &BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        BigInt::new(!self.negative, self.limbs.clone())
    }
}

impl Add for &BigInt {
    type Output = BigInt;

    fn add(self, other: &BigInt) -> BigInt {
        if self.compare_magnitudes(other).is_lt() {
            return other + self;
        }
        let mut limbs = self.limbs.clone();
        limbs.push(0);
        let factor = if self.negative == other.negative {
            1
        } else {
            -1
        };
        add_multiple(&mut limbs, &other.limbs, factor);
        BigInt::new(self.negative, limbs)
    }
}

impl Sub for &BigInt {
    type Output = BigInt;

    fn sub(self, other: &BigInt) -> BigInt {
        self + &-other
    }
}

impl Mul for &BigInt {
    type Output = BigInt;

    fn mul(self, other: &BigInt) -> BigInt {
        let length = other.limbs.len();
        let mut limbs = vec![0; self.limbs.len() + length];
        for (index, &factor) in self.limbs.iter().enumerate() {
            add_multiple(&mut limbs[index..=index + length], &other.limbs, factor);
        }
        BigInt::new(self.negative != other.negative, limbs)
    }
}

impl Div for &BigInt {
    type Output = BigInt;

    fn div(self, divisor: &BigInt) -> BigInt {
        self.divide(divisor).0
    }
}

impl Rem for &BigInt {
    type Output = BigInt;

    fn rem(self, divisor: &BigInt) -> BigInt {
        self.divide(divisor).1
    }
}
