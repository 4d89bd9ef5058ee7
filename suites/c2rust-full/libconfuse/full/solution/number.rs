//! Reading numbers in the manner of the C library.

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t'..='\r')
}

/// Reads a whole text as a decimal, octal or hexadecimal integer. An empty text is zero.
pub fn parse_integer(text: &str) -> Option<i64> {
    if text.is_empty() {
        return Some(0);
    }
    let text = text.trim_start_matches(is_space);
    let unsigned = skip_sign(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    if !digits.chars().all(|digit| digit.is_digit(radix)) {
        return None;
    }
    let magnitude = i128::from_str_radix(digits, radix).ok()?;
    let sign = if text.starts_with('-') { -1 } else { 1 };
    i64::try_from(sign * magnitude).ok()
}

/// Reads a whole text as a finite decimal number. An empty text is zero.
pub fn parse_float(text: &str) -> Option<f64> {
    if text.is_empty() {
        return Some(0.0);
    }
    let number: f64 = text.trim_start_matches(is_space).parse().ok()?;
    number.is_finite().then_some(number)
}

/// Reads the decimal integer at the start of a text, like `atol`.
pub fn leading_long(text: &str) -> i64 {
    let text = text.trim_start_matches(is_space);
    let sign = if text.starts_with('-') { -1 } else { 1 };
    skip_sign(text)
        .chars()
        .map_while(|digit| digit.to_digit(10))
        .map(|digit| sign * i64::from(digit))
        .fold(0, |sum, digit| sum.saturating_mul(10).saturating_add(digit))
}

/// Reads the decimal integer at the start of a text, like `atoi`.
pub fn leading_int(text: &str) -> i32 {
    leading_long(text) as i32
}

/// Reads the decimal number at the start of a text, like `atof`.
pub fn leading_float(text: &str) -> f64 {
    let text = text.trim_start_matches(is_space);
    (1..=text.len())
        .rev()
        .find_map(|end| text.get(..end)?.parse().ok())
        .unwrap_or(0.0)
}

fn skip_sign(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}
