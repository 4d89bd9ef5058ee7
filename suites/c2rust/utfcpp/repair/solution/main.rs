//! Finds and replaces invalid UTF-8 the way utfcpp does.

use std::io::{self, Read};

/// How many bytes to skip when `bytes` starts with a sequence that fails to decode.
fn damage_length(bytes: &[u8]) -> usize {
    match bytes[0] {
        0xc0..=0xf7 => 1 + bytes[1..].iter().take_while(|&&b| b & 0xc0 == 0x80).count(),
        _ => 1,
    }
}

/// None if a replacement is needed and there is none.
fn repair(mut bytes: &[u8], replacement: Option<char>) -> Option<String> {
    let mut text = String::new();
    while let Some(chunk) = bytes.utf8_chunks().next() {
        text += chunk.valid();
        bytes = &bytes[chunk.valid().len()..];
        if !bytes.is_empty() {
            text.push(replacement?);
            bytes = &bytes[damage_length(bytes)..];
        }
    }
    Some(text)
}

fn main() -> io::Result<()> {
    let replacement = match std::env::args().nth(1) {
        Some(hex) => u32::from_str_radix(&hex, 16).ok().and_then(char::from_u32),
        None => Some(char::REPLACEMENT_CHARACTER),
    };
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    match std::str::from_utf8(&bytes) {
        Ok(_) => println!("valid"),
        Err(error) => println!("invalid from byte {}", error.valid_up_to()),
    }
    match repair(&bytes, replacement) {
        Some(text) => text.bytes().for_each(|byte| print!("{byte:02x}")),
        None => print!("error: Invalid code point"),
    }
    println!();
    Ok(())
}
