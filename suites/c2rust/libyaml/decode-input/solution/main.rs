//! Detects the encoding of YAML input, then decodes and validates it.

mod scalar;

use std::io::{self, Read};

struct Fault {
    message: &'static str,
    offset: usize,
    value: Option<u32>,
}

fn fault<T>(message: &'static str, offset: usize, value: Option<u32>) -> Result<T, Fault> {
    Err(Fault {
        message,
        offset,
        value,
    })
}

/// This holds a code point and its width in bytes.
type Decoded = Result<(u32, usize), Fault>;

fn decode_utf8(input: &[u8], offset: usize) -> Decoded {
    let lead = input[offset];
    let (width, smallest) = match lead.leading_ones() {
        0 => return Ok((lead.into(), 1)),
        2 => (2, 0x80),
        3 => (3, 0x800),
        4 => (4, 0x10000),
        _ => return fault("invalid leading UTF-8 octet", offset, Some(lead.into())),
    };
    if offset + width > input.len() {
        return fault("incomplete UTF-8 octet sequence", offset, None);
    }
    let mut code_point = u32::from(lead & (0x7f >> width));
    for position in offset + 1..offset + width {
        let byte = u32::from(input[position]);
        if byte & 0xc0 != 0x80 {
            return fault("invalid trailing UTF-8 octet", position, Some(byte));
        }
        code_point = (code_point << 6) | (byte & 0x3f);
    }
    if code_point < smallest {
        return fault("invalid length of a UTF-8 sequence", offset, None);
    }
    if char::from_u32(code_point).is_none() {
        return fault("invalid Unicode character", offset, Some(code_point));
    }
    Ok((code_point, width))
}

fn decode_utf16(input: &[u8], offset: usize, read_unit: fn([u8; 2]) -> u16) -> Decoded {
    let unit_at = |position: usize| Some(u32::from(read_unit(*input[position..].first_chunk()?)));
    match unit_at(offset) {
        None => fault("incomplete UTF-16 character", offset, None),
        low @ Some(0xdc00..=0xdfff) => fault("unexpected low surrogate area", offset, low),
        Some(high @ 0xd800..=0xdbff) => match unit_at(offset + 2) {
            None => fault("incomplete UTF-16 surrogate pair", offset, None),
            Some(low @ 0xdc00..=0xdfff) => {
                Ok((0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff), 4))
            }
            other => fault("expected low surrogate area", offset + 2, other),
        },
        Some(unit) => Ok((unit, 2)),
    }
}

fn is_allowed(code_point: u32) -> bool {
    matches!(code_point, 0x09 | 0x0a | 0x0d | 0x20..=0x7e | 0x85 | 0xa0..=0xfffd | 0x10000..)
}

/// Returns the name of the encoding and the text.
fn decode(input: &[u8]) -> Result<(&'static str, String), Fault> {
    let (encoding, mut offset, read_unit): (_, _, Option<fn([u8; 2]) -> u16>) = match input {
        [0xff, 0xfe, ..] => ("UTF-16LE", 2, Some(u16::from_le_bytes)),
        [0xfe, 0xff, ..] => ("UTF-16BE", 2, Some(u16::from_be_bytes)),
        [0xef, 0xbb, 0xbf, ..] => ("UTF-8", 3, None),
        _ => ("UTF-8", 0, None),
    };
    let mut text = String::new();
    while offset < input.len() {
        let (code_point, width) = match read_unit {
            Some(read_unit) => decode_utf16(input, offset, read_unit)?,
            None => decode_utf8(input, offset)?,
        };
        if !is_allowed(code_point) {
            return fault(
                "control characters are not allowed",
                offset,
                Some(code_point),
            );
        }
        text.extend(char::from_u32(code_point));
        offset += width;
    }
    Ok((encoding, text))
}

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let outcome = decode(&input).and_then(|(encoding, text)| match scalar::first(&text) {
        Ok(scalar) => Ok((encoding, scalar)),
        Err(message) => fault(message, 0, Some(0)),
    });
    match outcome {
        Ok((encoding, scalar)) => {
            println!("encoding: {encoding}");
            if let Some(scalar::Scalar { value, end_column }) = scalar {
                println!("characters: {end_column}");
                println!("bytes: {}\ntext: {value}", value.len());
            }
        }
        Err(Fault {
            message,
            offset,
            value,
        }) => {
            let value = value.map_or(-1, i64::from);
            println!("error: {message} (offset {offset}, value {value})");
        }
    }
    Ok(())
}
