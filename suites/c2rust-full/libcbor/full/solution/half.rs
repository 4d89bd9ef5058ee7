//! Converts between IEEE 754 halves and singles.

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7c00;
const QUIET_NAN: u16 = 0x7e00;
const SMALLEST_NORMAL_BITS: u16 = 0x0400;
const SMALLEST_NORMAL: f32 = 1.0 / (1 << 14) as f32;
const SMALLEST_SUBNORMAL: f32 = 1.0 / (1 << 24) as f32;
/// A single has this many more fraction bits than a half.
const EXTRA_BITS: u32 = 13;
/// The exponent biases differ by this much, measured in the bits of a single.
const BIAS_DIFFERENCE: u32 = (127 - 15) << 23;

pub fn to_single(bits: u16) -> f32 {
    let unsigned = bits & !SIGN;
    let magnitude = match unsigned {
        0..SMALLEST_NORMAL_BITS => f32::from(unsigned) * SMALLEST_SUBNORMAL,
        SMALLEST_NORMAL_BITS..INFINITY => {
            f32::from_bits((u32::from(unsigned) << EXTRA_BITS) + BIAS_DIFFERENCE)
        }
        INFINITY => f32::INFINITY,
        _ => f32::NAN,
    };
    if bits & SIGN == 0 {
        magnitude
    } else {
        -magnitude
    }
}

/// Truncates values in the normal range, and rounds those in the subnormal range.
pub fn from_single(value: f32) -> u16 {
    let sign = if value.is_sign_negative() { SIGN } else { 0 };
    let magnitude = value.abs();
    if value.is_nan() {
        QUIET_NAN
    } else if value.is_infinite() {
        sign | INFINITY
    } else if magnitude >= SMALLEST_NORMAL {
        sign | ((magnitude.to_bits() - BIAS_DIFFERENCE) >> EXTRA_BITS) as u16
    } else if magnitude >= SMALLEST_SUBNORMAL || magnitude == 0.0 {
        sign | (magnitude / SMALLEST_SUBNORMAL).round() as u16
    } else {
        0
    }
}
