//! Converts code units between UTF-8, UTF-16 and UTF-32.
//!
//! Each reader appends characters to a text until the input ends or is found to be invalid.

mod utf8;

use utf8::DecodeError;

fn read_utf8(units: &[u32], text: &mut String) -> Result<(), String> {
    let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
    let mut rest = &bytes[..];
    while let Some(lead) = rest.first() {
        let character = utf8::decode(rest).map_err(|error| match error {
            DecodeError::Malformed => format!("{error} at {lead:x}"),
            _ => error.to_string(),
        })?;
        text.push(character);
        rest = &rest[character.len_utf8()..];
    }
    Ok(())
}

fn read_utf16(units: &[u32], text: &mut String) -> Result<(), String> {
    let mut position = 0;
    for decoded in char::decode_utf16(units.iter().map(|&unit| unit as u16)) {
        let character = decoded.map_err(|error| {
            let culprit = match units[position..] {
                [0xd800..=0xdbff, second, ..] => second,
                _ => error.unpaired_surrogate().into(),
            };
            format!("Invalid UTF-16 at {culprit:x}")
        })?;
        text.push(character);
        position += character.len_utf16();
    }
    Ok(())
}

fn read_utf32(units: &[u32], text: &mut String) -> Result<(), String> {
    for &unit in units {
        text.push(char::from_u32(unit).ok_or_else(|| DecodeError::BadCodePoint.to_string())?);
    }
    Ok(())
}

fn main() {
    let mut args = std::env::args().skip(1);
    let Some(mode) = args.next() else {
        return;
    };
    let input: Vec<u32> = args
        .map(|hex| u32::from_str_radix(&hex, 16).expect("a code unit"))
        .collect();
    let mut text = String::new();
    let outcome = match mode.as_str() {
        "8to16" | "8to32" => read_utf8(&input, &mut text),
        "16to8" => read_utf16(&input, &mut text),
        _ => read_utf32(&input, &mut text),
    };
    if let Err(message) = outcome {
        println!("error: {message}");
    }
    let output: Vec<u32> = match mode.as_str() {
        "8to16" => text.encode_utf16().map(u32::from).collect(),
        "8to32" => text.chars().map(u32::from).collect(),
        _ => text.bytes().map(u32::from).collect(),
    };
    let units: String = output.iter().map(|unit| format!(" {unit:x}")).collect();
    println!("{}:{units}", output.len());
}
