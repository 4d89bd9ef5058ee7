//! Reading and writing numbers in the manner of the C library.

use crate::error::{Error, Result};
use crate::text::is_space;

/// Reads a whole text as a decimal, octal or hexadecimal integer, saturating at 64 bits.
pub fn parse_integer(text: &str) -> Result<i64> {
    if text.is_empty() {
        return Ok(0);
    }
    let (sign, unsigned) = split_sign(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return Err(Error::BadNumber);
    }
    Ok(accumulate(sign, digits, radix))
}

/// Reads the decimal integer at the start of a text, like `atol`.
pub fn leading_long(text: &str) -> i64 {
    let (sign, digits) = split_sign(text);
    accumulate(sign, digits, 10)
}

/// Reads the decimal integer at the start of a text, like `atoi`.
pub fn leading_int(text: &str) -> i32 {
    leading_long(text) as i32
}

fn split_sign(text: &str) -> (i64, &str) {
    let text = text.trim_start_matches(is_space);
    let sign = if text.starts_with('-') { -1 } else { 1 };
    (sign, text.strip_prefix(['+', '-']).unwrap_or(text))
}

fn accumulate(sign: i64, digits: &str, radix: u32) -> i64 {
    let base = i64::from(radix);
    let mut number: i64 = 0;
    for digit in digits.chars().map_while(|digit| digit.to_digit(radix)) {
        let term = sign * i64::from(digit);
        number = number.saturating_mul(base).saturating_add(term);
    }
    number
}

/// Reads a whole text as a decimal number whose magnitude is within the limit.
pub fn parse_float(text: &str, limit: f64) -> Result<f64> {
    let (number, rest) = split_float(text);
    if !rest.is_empty() {
        Err(Error::BadNumber)
    } else if number.abs() > limit {
        Err(Error::Overflow)
    } else {
        Ok(number)
    }
}

/// Reads the decimal number at the start of a text, like `atof`.
pub fn leading_float(text: &str) -> f64 {
    split_float(text).0
}

fn split_float(text: &str) -> (f64, &str) {
    let trimmed = text.trim_start_matches(is_space);
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b"+-.eE".contains(byte);
    let longest = trimmed.bytes().take_while(is_numeric).count();
    (1..=longest)
        .rev()
        .find_map(|end| Some((trimmed[..end].parse().ok()?, &trimmed[end..])))
        .unwrap_or((0.0, text))
}

/// Formats a number like `%g`.
pub fn format_general(number: f64) -> String {
    const PRECISION: i32 = 6;
    let scientific = format!("{number:.*e}", PRECISION as usize - 1);
    let Some((mantissa, exponent)) = scientific.split_once('e') else {
        return scientific;
    };
    let exponent = leading_int(exponent);
    if (-4..PRECISION).contains(&exponent) {
        let decimals = (PRECISION - 1 - exponent) as usize;
        trim_fraction(&format!("{number:.decimals$}")).to_owned()
    } else {
        format!("{}e{exponent:+03}", trim_fraction(mantissa))
    }
}

fn trim_fraction(decimal: &str) -> &str {
    if decimal.contains('.') {
        decimal.trim_end_matches('0').trim_end_matches('.')
    } else {
        decimal
    }
}
