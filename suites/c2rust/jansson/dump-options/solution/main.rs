//! Re-encodes a JSON value with formatting options.

mod lexer;
mod parser;

use parser::{Json, Options};
use std::io;

const DEFAULT_PRECISION: usize = 17;

struct Encoder {
    indent: usize,
    precision: usize,
    compact: bool,
    sort_keys: bool,
    embed: bool,
    ascii_only: bool,
    escape_slash: bool,
}

fn trim_fraction(number: &str) -> &str {
    if number.contains('.') {
        number.trim_end_matches('0').trim_end_matches('.')
    } else {
        number
    }
}

impl Encoder {
    fn real(&self, value: f64) -> String {
        let scientific = format!("{value:.*e}", self.precision - 1);
        let (mantissa, exponent) = scientific.split_once('e').expect("an exponent");
        let exponent: i32 = exponent.parse().expect("a decimal exponent");
        let precision = self.precision as i32;
        if !(-4..precision).contains(&exponent) {
            return format!("{}e{exponent}", trim_fraction(mantissa));
        }
        let fixed = format!("{value:.*}", (precision - 1 - exponent) as usize);
        let trimmed = trim_fraction(&fixed);
        let suffix = if trimmed.contains('.') { "" } else { ".0" };
        format!("{trimmed}{suffix}")
    }

    fn string(&self, text: &str) -> String {
        let mut output = String::from('"');
        for character in text.chars() {
            match character {
                '"' | '\\' | '\n' | '\r' | '\t' => output.extend(character.escape_default()),
                '\x08' => output += "\\b",
                '\x0c' => output += "\\f",
                '/' if self.escape_slash => output += "\\/",
                _ if character < ' ' || (self.ascii_only && !character.is_ascii()) => {
                    for unit in character.encode_utf16(&mut [0; 2]) {
                        output += &format!("\\u{unit:04X}");
                    }
                }
                _ => output.push(character),
            }
        }
        output + "\""
    }

    fn container(&self, [open, close]: [char; 2], items: Vec<String>, depth: usize) -> String {
        let body = if self.indent == 0 || items.is_empty() {
            items.join(if self.compact { "," } else { ", " })
        } else {
            let outer_break = format!("\n{}", " ".repeat(self.indent * depth));
            let inner_break = format!("{outer_break}{}", " ".repeat(self.indent));
            let lines = items.join(&format!(",{inner_break}"));
            format!("{inner_break}{lines}{outer_break}")
        };
        if self.embed && depth == 0 {
            body
        } else {
            format!("{open}{body}{close}")
        }
    }

    fn encode(&self, value: Json, depth: usize) -> String {
        match value {
            Json::Null => "null".to_string(),
            Json::Bool(value) => value.to_string(),
            Json::Integer(value) => value.to_string(),
            Json::Real(value) => self.real(value),
            Json::Text(text) => self.string(&text),
            Json::Array(elements) => {
                let items = elements
                    .into_iter()
                    .map(|element| self.encode(element, depth + 1));
                self.container(['[', ']'], items.collect(), depth)
            }
            Json::Object(mut members) => {
                if self.sort_keys {
                    members.sort_by(|left, right| left.0.cmp(&right.0));
                }
                let colon = if self.compact { ":" } else { ": " };
                let items = members.into_iter().map(|(key, member)| {
                    self.string(&key) + colon + &self.encode(member, depth + 1)
                });
                self.container(['{', '}'], items.collect(), depth)
            }
        }
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [indent, precision, words @ ..] = &args[..] else {
        return Ok(());
    };
    let has_word = |word: &str| words.iter().any(|other| other == word);
    let encoder = Encoder {
        indent: indent.parse::<i64>().expect("an indent").rem_euclid(32) as usize,
        precision: match precision.parse().expect("a precision") {
            0 => DEFAULT_PRECISION,
            digits => digits,
        },
        compact: has_word("compact"),
        sort_keys: has_word("sort"),
        embed: has_word("embed"),
        ascii_only: has_word("ascii"),
        escape_slash: has_word("slash"),
    };
    let options = Options {
        any_root: has_word("any"),
        ..Options::default()
    };
    match parser::parse(&io::read_to_string(io::stdin())?, options) {
        Ok((root, _)) => println!("{}", encoder.encode(root, 0)),
        Err(_) => println!("error: cannot encode"),
    }
    Ok(())
}
