mod ini;

use std::collections::BTreeMap;

type Section = BTreeMap<String, String>;

fn leading_integer(text: &str) -> Option<i128> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (digits, radix) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => (&unsigned[2..], 16),
        [b'0', ..] => (unsigned, 8),
        _ => (unsigned, 10),
    };
    let magnitude = digits
        .chars()
        .map_while(|c| c.to_digit(radix))
        .map(i128::from)
        .reduce(|total, digit| (total * i128::from(radix) + digit).min(1 << 64))?;
    Some(if text.starts_with('-') {
        -magnitude
    } else {
        magnitude
    })
}

fn describe(section: Option<&Section>, name: &str) -> String {
    let value = section.and_then(|section| section.get(&name.to_ascii_lowercase()));
    let raw = value.map_or("?", String::as_str);
    let string = if raw.is_empty() { "?" } else { raw };
    let integer = leading_integer(raw);
    let signed = integer.map_or(-1, |number| number.clamp(i64::MIN.into(), i64::MAX.into()));
    let unsigned = integer.map_or(1, |number| {
        if number.abs() >= 1 << 64 {
            u64::MAX
        } else {
            number as u64
        }
    });
    let boolean = match raw.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => "11",
        "false" | "no" | "off" | "0" => "00",
        _ => "01",
    };
    format!("section={} value={} raw=<{raw}> string=<{string}> int={signed} unsigned={unsigned} bool={boolean}", u8::from(section.is_some()), u8::from(value.is_some()))
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("UTF-8 input");
    let mut sections: BTreeMap<String, Section> = BTreeMap::new();
    let outcome = ini::parse(&input, &ini::Options::default(), |section, name, value| {
        let stored = sections
            .entry(section.to_ascii_lowercase())
            .or_default()
            .entry(name.to_ascii_lowercase())
            .or_default();
        if !stored.is_empty() {
            stored.push('\n');
        }
        stored.push_str(value.unwrap_or(""));
    });
    if let Err(line) = outcome {
        println!("error: line {line}");
    }
    for (title, section) in &sections {
        let names: String = section.keys().map(|name| format!(" {name}")).collect();
        println!("[{title}]{names}");
    }
    let args: Vec<String> = std::env::args().skip(1).collect();
    for query in args.chunks_exact(2) {
        println!(
            "{}.{}: {}",
            query[0],
            query[1],
            describe(sections.get(&query[0].to_ascii_lowercase()), &query[1])
        );
    }
}
