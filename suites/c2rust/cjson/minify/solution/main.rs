//! Strips white space and comments from JSON-like text.

use std::io::{self, Read, Write};

const INPUT_LIMIT: u64 = 8191;

/// Returns what follows the first `marker`, or nothing if there is none.
fn skip_past<'a>(text: &'a [u8], marker: &[u8]) -> &'a [u8] {
    let found = text
        .windows(marker.len())
        .position(|window| window == marker);
    &text[found.map_or(text.len(), |start| start + marker.len())..]
}

/// Measures the string at the start of `text`, including its quotes.
fn string_length(text: &[u8]) -> usize {
    text.windows(2)
        .position(|pair| pair[0] != b'\\' && pair[1] == b'"')
        .map_or(text.len(), |start| start + 2)
}

fn minify(mut text: &[u8]) -> Vec<u8> {
    let mut output = Vec::new();
    loop {
        text = match text {
            [] => return output,
            [b'/', b'/', rest @ ..] => skip_past(rest, b"\n"),
            [b'/', b'*', rest @ ..] => skip_past(rest, b"*/"),
            [b' ' | b'\t' | b'\r' | b'\n' | b'/', rest @ ..] => rest,
            [b'"', ..] => {
                let (string, rest) = text.split_at(string_length(text));
                output.extend_from_slice(string);
                rest
            }
            [byte, rest @ ..] => {
                output.push(*byte);
                rest
            }
        };
    }
}

fn main() -> io::Result<()> {
    let mut text = Vec::new();
    io::stdin().take(INPUT_LIMIT).read_to_end(&mut text)?;
    let minified = minify(&text);
    let mut out = io::stdout().lock();
    out.write_all(&minified)?;
    writeln!(out, "\n{} -> {} bytes", text.len(), minified.len())
}
