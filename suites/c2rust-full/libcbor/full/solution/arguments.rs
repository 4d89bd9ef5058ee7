//! Reads the values that command-line arguments hold.

/// Reads the leading decimal digits. A minus sign negates them modulo 2^64.
pub fn integer(text: &[u8]) -> u64 {
    let (negative, digits) = match text {
        [b'-', digits @ ..] => (true, digits),
        _ => (false, text),
    };
    let magnitude = digits
        .iter()
        .take_while(|digit| digit.is_ascii_digit())
        .try_fold(0u64, |value, digit| {
            value.checked_mul(10)?.checked_add(u64::from(digit - b'0'))
        });
    match magnitude {
        Some(value) if negative => value.wrapping_neg(),
        Some(value) => value,
        None => u64::MAX,
    }
}

/// Reads a decimal number, an infinity or a NaN. Anything else is zero.
pub fn real(text: &[u8]) -> f64 {
    String::from_utf8_lossy(text).parse().unwrap_or(0.0)
}

/// Reads bytes that are written as pairs of hexadecimal digits.
pub fn hex_bytes(text: &[u8]) -> Vec<u8> {
    text.chunks(2)
        .map(|pair| u8::from_str_radix(&String::from_utf8_lossy(pair), 16).unwrap_or(0))
        .collect()
}
