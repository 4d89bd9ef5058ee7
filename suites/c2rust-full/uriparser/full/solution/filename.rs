//! Conversion between file names and URIs.

use crate::escape::{escape, unescape, EscapeOptions, UnescapeOptions};

const UNIX_PREFIXES: &[(&str, &str)] = &[("file://", ""), ("file:/", "/")];
const WINDOWS_PREFIXES: &[(&str, &str)] = &[
    ("file:///", ""),
    ("file://", r"\\"),
    ("file:/", "file:/"),
    ("file:", ""),
];

pub fn from_unix(name: &str) -> String {
    let prefix = if name.starts_with('/') { "file://" } else { "" };
    format!("{prefix}{}", escape_pieces(name, '/'))
}

pub fn from_windows(name: &str) -> String {
    if name.as_bytes().get(1) == Some(&b':') {
        let (drive, rest) = name.split_at(name.find('\\').unwrap_or(name.len()));
        return format!("file:///{drive}{}", escape_pieces(rest, '\\'));
    }
    let prefix = if name.starts_with(r"\\") { "file:" } else { "" };
    format!("{prefix}{}", escape_pieces(name, '\\'))
}

pub fn to_unix(uri: &str) -> Vec<u8> {
    decode(uri, UNIX_PREFIXES)
}

pub fn to_windows(uri: &str) -> Vec<u8> {
    decode(uri, WINDOWS_PREFIXES)
        .into_iter()
        .map(|byte| if byte == b'/' { b'\\' } else { byte })
        .collect()
}

fn escape_pieces(name: &str, separator: char) -> String {
    name.split(separator)
        .map(|piece| escape(piece.as_bytes(), EscapeOptions::default()))
        .collect::<Vec<_>>()
        .join("/")
}

/// Replaces the first prefix that fits, and unescapes the result.
fn decode(uri: &str, prefixes: &[(&str, &str)]) -> Vec<u8> {
    let replaced = prefixes.iter().find_map(|&(prefix, replacement)| {
        let rest = uri.strip_prefix(prefix)?;
        Some(format!("{replacement}{rest}"))
    });
    let name = replaced.as_deref().unwrap_or(uri);
    unescape(name, UnescapeOptions::default())
}
