//! The payloads of numeric and alphanumeric segments.

use crate::coding::{field, Bits};

const ALPHANUMERIC: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:";

pub fn is_alphanumeric(byte: &u8) -> bool {
    ALPHANUMERIC.contains(byte)
}

/// Writes groups of characters as numbers; a group of `n` takes `widths[n - 1]` bits.
fn grouped(text: &[u8], radix: usize, widths: &[usize]) -> Bits {
    text.chunks(widths.len())
        .flat_map(|group| {
            let value = group
                .iter()
                .filter_map(|byte| ALPHANUMERIC.iter().position(|symbol| symbol == byte))
                .fold(0, |value, digit| value * radix + digit);
            field(value, widths[group.len() - 1])
        })
        .collect()
}

pub fn numeric(text: &[u8]) -> Bits {
    grouped(text, 10, &[4, 7, 10])
}

pub fn alphanumeric(text: &[u8]) -> Bits {
    grouped(text, ALPHANUMERIC.len(), &[6, 11])
}
