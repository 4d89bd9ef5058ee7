//! A command-line driver for parsing and transforming RFC 3986 references.

mod error;
mod escape;
mod filename;
mod normalize;
mod parse;
mod path;
mod query;
mod report;
mod resolve;
mod shorten;
mod uri;

use std::net::Ipv4Addr;

use error::Result;
use escape::{escape, unescape, EscapeOptions, UnescapeOptions};
use normalize::normalize;
use parse::parse;
use resolve::resolve;
use shorten::shorten;

const IDENTICAL_SCHEME_COMPAT: i32 = 1;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    if let Err(error) = run(&arguments) {
        println!("error {}", error.code());
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["parse", text, ..] => report::uri(&parse(text)?),
        ["write", text, capacities @ ..] => run_write(text, capacities)?,
        ["normalize", text, masks @ ..] => run_normalize(text, masks)?,
        ["resolve", text, base, options, ..] => {
            let ignore_same_scheme = number(options) & IDENTICAL_SCHEME_COMPAT != 0;
            report::uri(&resolve(parse(text)?, &parse(base)?, ignore_same_scheme)?);
        }
        ["shorten", text, base, domain_root, ..] => {
            report::uri(&shorten(parse(text)?, &parse(base)?, flag(domain_root))?);
        }
        ["equals", text, others @ ..] => run_equals(text, others)?,
        ["ip4", texts @ ..] => run_ip4(texts),
        ["escape", text, plus, breaks, ..] => {
            let escaped = escape(text.as_bytes(), escape_options(plus, breaks));
            println!("{} <{escaped}>", escaped.len());
        }
        ["unescape", text, plus, breaks, ..] => {
            report::bytes("bytes", &unescape(text, unescape_options(plus, breaks)));
        }
        ["dissect", text, plus, breaks, ..] => run_dissect(text, unescape_options(plus, breaks))?,
        ["compose", plus, breaks, capacity, pairs @ ..] => {
            run_compose(pairs, size(capacity), escape_options(plus, breaks))?;
        }
        ["from-unix", name, ..] => println!("<{}>", filename::from_unix(name)),
        ["from-windows", name, ..] => println!("<{}>", filename::from_windows(name)),
        ["to-unix", text, ..] => report::texts([filename::to_unix(text).as_slice()]),
        ["to-windows", text, ..] => report::texts([filename::to_windows(text).as_slice()]),
        _ => println!("<>"),
    }
    Ok(())
}

fn run_write(text: &str, capacities: &[&str]) -> Result<()> {
    let uri = parse(text)?;
    for capacity in capacities {
        match uri.to_string_within(size(capacity)) {
            Ok(written) => println!("0 {} <{written}>", written.len() + 1),
            Err(error) => println!("{} 0 <>", error.code()),
        }
    }
    Ok(())
}

fn run_normalize(text: &str, masks: &[&str]) -> Result<()> {
    let mut uri = parse(text)?;
    for mask in masks.iter().filter(|mask| !mask.starts_with('o')) {
        normalize(&mut uri, number(mask) as u32);
    }
    report::uri(&uri);
    Ok(())
}

fn run_equals(text: &str, others: &[&str]) -> Result<()> {
    for other in others {
        let (mut left, mut right) = (parse(text)?, parse(other)?);
        let equal_as_written = left == right;
        normalize(&mut left, normalize::ALL);
        normalize(&mut right, normalize::ALL);
        println!("{} {}", u8::from(equal_as_written), u8::from(left == right));
    }
    Ok(())
}

fn run_ip4(texts: &[&str]) {
    for text in texts {
        match text.parse::<Ipv4Addr>() {
            Ok(address) => report::bytes("ip4", &address.octets()),
            Err(_) => println!("no"),
        }
    }
}

fn run_dissect(text: &str, options: UnescapeOptions) -> Result<()> {
    let items = query::dissect(text, options);
    println!("{} items", items.len());
    for item in &items {
        report::texts(std::iter::once(item.key.as_slice()).chain(item.value.as_deref()));
    }
    if !items.is_empty() {
        let form_encoding = EscapeOptions {
            space_to_plus: true,
            normalize_breaks: true,
        };
        println!("{}", query::compose(&items, usize::MAX, form_encoding)?);
    }
    Ok(())
}

fn run_compose(pairs: &[&str], capacity: usize, options: EscapeOptions) -> Result<()> {
    let items: Vec<_> = pairs
        .chunks_exact(2)
        .map(|pair| query::Item {
            key: pair[0].into(),
            value: (pair[1] != "-").then(|| pair[1].into()),
        })
        .collect();
    println!("required {}", query::required_size(&items, options));
    let composed = query::compose(&items, capacity, options)?;
    println!("{} <{composed}>", composed.len() + 1);
    Ok(())
}

fn escape_options(space_to_plus: &str, normalize_breaks: &str) -> EscapeOptions {
    EscapeOptions {
        space_to_plus: flag(space_to_plus),
        normalize_breaks: flag(normalize_breaks),
    }
}

fn unescape_options(plus_to_space: &str, break_conversion: &str) -> UnescapeOptions {
    UnescapeOptions {
        plus_to_space: flag(plus_to_space),
        line_break: match number(break_conversion) {
            0 => Some(b"\n"),
            1 => Some(b"\r\n"),
            2 => Some(b"\r"),
            _ => None,
        },
    }
}

/// Reads a decimal argument, wrapping it to the width of a C `int`.
fn number(argument: &str) -> i32 {
    argument.parse::<i64>().unwrap_or(0) as i32
}

fn flag(argument: &str) -> bool {
    number(argument) != 0
}

/// Reads a capacity, where a negative one holds nothing.
fn size(argument: &str) -> usize {
    usize::try_from(number(argument)).unwrap_or(0)
}
