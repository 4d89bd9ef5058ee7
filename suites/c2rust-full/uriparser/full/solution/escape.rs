//! Percent-encoding and decoding.

#[derive(Clone, Copy, Default)]
pub struct EscapeOptions {
    pub space_to_plus: bool,
    pub normalize_breaks: bool,
}

#[derive(Clone, Copy, Default)]
pub struct UnescapeOptions {
    pub plus_to_space: bool,
    /// If this is present, it replaces every escaped line break.
    pub line_break: Option<&'static [u8]>,
}

/// A unit is one byte of a percent-encoded text, together with how it was spelled.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Literal(u8),
    Escaped(u8),
}

pub fn is_unreserved(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-._~".contains(&byte)
}

/// Reads a text as units. A percent sign without two digits is a literal.
pub fn units(text: &str) -> impl Iterator<Item = Unit> + '_ {
    let mut rest = text.as_bytes();
    std::iter::from_fn(move || {
        let (unit, length) = match leading_escape(rest) {
            Some(byte) => (Unit::Escaped(byte), 3),
            None => (Unit::Literal(*rest.first()?), 1),
        };
        rest = &rest[length..];
        Some(unit)
    })
}

fn leading_escape(text: &[u8]) -> Option<u8> {
    let &[b'%', high, low, ..] = text else {
        return None;
    };
    let digit = |byte| char::from(byte).to_digit(16);
    u8::try_from(digit(high)? * 16 + digit(low)?).ok()
}

/// Appends a byte, escaping it unless it is unreserved.
fn push_encoded(out: &mut String, byte: u8) {
    if is_unreserved(byte) {
        out.push(char::from(byte));
    } else {
        out.push_str(&format!("%{byte:02X}"));
    }
}

/// Decodes the escapes of unreserved characters, and puts other escapes in upper case.
pub fn fix_escapes(ascii: &str) -> String {
    let mut fixed = String::new();
    for unit in units(ascii) {
        match unit {
            Unit::Literal(byte) => fixed.push(char::from(byte)),
            Unit::Escaped(byte) => push_encoded(&mut fixed, byte),
        }
    }
    fixed
}

pub fn escape(text: &[u8], options: EscapeOptions) -> String {
    let mut escaped = String::new();
    let mut bytes = text.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        match byte {
            b' ' if options.space_to_plus => escaped.push('+'),
            b'\r' | b'\n' if options.normalize_breaks => {
                if byte == b'\r' {
                    bytes.next_if_eq(&b'\n');
                }
                escaped.push_str("%0D%0A");
            }
            _ => push_encoded(&mut escaped, byte),
        }
    }
    escaped
}

pub fn unescape(text: &str, options: UnescapeOptions) -> Vec<u8> {
    let mut decoded = Vec::new();
    let mut remaining = units(text).peekable();
    while let Some(unit) = remaining.next() {
        match (unit, options.line_break) {
            (Unit::Literal(b'+'), _) if options.plus_to_space => decoded.push(b' '),
            (Unit::Escaped(byte @ (b'\r' | b'\n')), Some(line_break)) => {
                if byte == b'\r' {
                    remaining.next_if_eq(&Unit::Escaped(b'\n'));
                }
                decoded.extend_from_slice(line_break);
            }
            (Unit::Literal(byte) | Unit::Escaped(byte), _) => decoded.push(byte),
        }
    }
    decoded
}
