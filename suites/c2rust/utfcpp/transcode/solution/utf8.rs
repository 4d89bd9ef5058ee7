//! A UTF-8 decoder that tells different failures apart.

use std::fmt;

pub enum DecodeError {
    Truncated,
    Malformed,
    BadCodePoint,
}

impl fmt::Display for DecodeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            DecodeError::Truncated => "Not enough space",
            DecodeError::Malformed => "Invalid UTF-8",
            DecodeError::BadCodePoint => "Invalid code point",
        })
    }
}

pub fn is_trail(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// Decodes the sequence at the start of `bytes`.
pub fn decode(bytes: &[u8]) -> Result<char, DecodeError> {
    let lead = *bytes.first().ok_or(DecodeError::Truncated)?;
    let length = match lead.leading_ones() {
        0 => return Ok(char::from(lead)),
        length @ 2..=4 => length as usize,
        _ => return Err(DecodeError::Malformed),
    };
    let mut value = u32::from(lead & (0x7f >> length));
    for index in 1..length {
        let byte = *bytes.get(index).ok_or(DecodeError::Truncated)?;
        if !is_trail(byte) {
            return Err(DecodeError::Malformed);
        }
        value = (value << 6) | u32::from(byte & 0x3f);
    }
    let character = char::from_u32(value).ok_or(DecodeError::BadCodePoint)?;
    if character.len_utf8() < length {
        return Err(DecodeError::Malformed);
    }
    Ok(character)
}
