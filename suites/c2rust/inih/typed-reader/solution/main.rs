//! Reads an INI file and answers typed queries about its values.

mod ini;

use std::collections::BTreeMap;
use std::io;

type Sections = BTreeMap<String, BTreeMap<String, String>>;

/// Reads the leading integer, with its magnitude capped at 2^64.
fn leading_integer(text: &str) -> Option<i128> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (digits, base) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => (&unsigned[2..], 16),
        [b'0', ..] => (unsigned, 8),
        _ => (unsigned, 10),
    };
    let magnitude = digits
        .chars()
        .map_while(|digit| digit.to_digit(base))
        .map(i128::from)
        .reduce(|total, digit| (total * i128::from(base) + digit).min(1 << 64))?;
    Some(if text.starts_with('-') {
        -magnitude
    } else {
        magnitude
    })
}

fn answer(sections: &Sections, section: &str, name: &str) -> String {
    let values = sections.get(&section.to_ascii_lowercase());
    let value = values
        .and_then(|values| values.get(&name.to_ascii_lowercase()))
        .map(String::as_str);
    let raw = value.unwrap_or("?");
    let string = if raw.is_empty() { "?" } else { raw };
    let integer = value.and_then(leading_integer);
    let signed = integer.map_or(-1, |number| number.clamp(i64::MIN.into(), i64::MAX.into()));
    let unsigned = match integer {
        None => 1,
        Some(number) if number.abs() > u64::MAX.into() => u64::MAX,
        Some(number) => number as u64,
    };
    let booleans = match raw.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => "11",
        "false" | "no" | "off" | "0" => "00",
        _ => "01",
    };
    format!(
        "section={} value={} raw=<{raw}> string=<{string}> \
         int={signed} unsigned={unsigned} bool={booleans}",
        u8::from(values.is_some()),
        u8::from(value.is_some()),
    )
}

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut parser = ini::Parser::default();
    let mut sections = Sections::new();
    for entry in text
        .split_inclusive('\n')
        .filter_map(|line| parser.parse_line(line))
    {
        let values = sections
            .entry(entry.section.to_ascii_lowercase())
            .or_default();
        let stored = values.entry(entry.name.to_ascii_lowercase()).or_default();
        if !stored.is_empty() {
            stored.push('\n');
        }
        stored.push_str(&entry.value);
    }
    if let Some(line_number) = parser.first_error_line {
        println!("error: line {line_number}");
    }
    for (section, values) in &sections {
        let names: String = values.keys().map(|name| format!(" {name}")).collect();
        println!("[{section}]{names}");
    }
    let args: Vec<String> = std::env::args().skip(1).collect();
    for query in args.chunks_exact(2) {
        let (section, name) = (&query[0], &query[1]);
        println!("{section}.{name}: {}", answer(&sections, section, name));
    }
    Ok(())
}
