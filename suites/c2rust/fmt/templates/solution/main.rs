//! Fills the replacement fields of a template with strings and integers.

mod padding;

use padding::{Align, Padding};

type Outcome<T> = Result<T, &'static str>;

const INVALID_STRING: &str = "invalid format string";
const INVALID_SPECIFIER: &str = "invalid format specifier";
const MISSING_BRACE: &str = "missing '}' in format string";

enum Value {
    Integer(i32),
    Text(String),
}

struct Argument {
    name: Option<String>,
    value: Value,
}

impl Argument {
    fn parse(word: &str) -> Argument {
        let (name, value) = if let Some((name, text)) = word.split_once('=') {
            (Some(name.to_string()), Value::Text(text.to_string()))
        } else if let Some(number) = word.strip_prefix('#') {
            (None, Value::Integer(number.parse().expect("an integer")))
        } else {
            (None, Value::Text(word.to_string()))
        };
        Argument { name, value }
    }
}

fn display_width(character: char) -> usize {
    match u32::from(character) {
        0x1100..=0x115f
        | 0x2329..=0x232a
        | 0x2e80..=0x303e
        | 0x3040..=0xa4cf
        | 0xac00..=0xd7a3
        | 0xf900..=0xfaff
        | 0xfe10..=0xfe19
        | 0xfe30..=0xfe6f
        | 0xff00..=0xff60
        | 0xffe0..=0xffe6
        | 0x1f300..=0x1f64f
        | 0x1f900..=0x1f9ff
        | 0x20000..=0x2fffd
        | 0x30000..=0x3fffd => 2,
        _ => 1,
    }
}

/// This knows only the code points that the spec lists.
fn is_printable(code: u32) -> bool {
    match code {
        ..=0x1f
        | 0x7f..=0xa0
        | 0xad
        | 0x378..=0x379
        | 0x200b
        | 0xe000..=0xf8ff
        | 0xfffe..=0xffff
        | 0x1000c
        | 0x1ffff => false,
        ..=0x2a6dd
        | 0x2a700..=0x2b734
        | 0x2b740..=0x2b81d
        | 0x2b820..=0x2cea1
        | 0x2ceb0..=0x2ebe0
        | 0x2f800..=0x2fa1d
        | 0x30000..=0x3134a
        | 0xe0100..=0xe01ef => true,
        _ => false,
    }
}

fn quote(text: &str) -> String {
    let escape = |character: char| match u32::from(character) {
        _ if "\"\\\n\r\t".contains(character) => character.escape_default().to_string(),
        code if is_printable(code) => character.to_string(),
        code @ ..=0xff => format!("\\x{code:02x}"),
        code @ ..=0xffff => format!("\\u{code:04x}"),
        code => format!("\\U{code:08x}"),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

struct Spec {
    padding: Padding,
    width: usize,
    precision: Option<usize>,
    kind: Option<char>,
}

impl Spec {
    fn render(&self, value: &Value) -> Outcome<String> {
        let (text, occupied, default_align) = match (value, self.kind) {
            (Value::Integer(number), None | Some('d')) if self.precision.is_none() => {
                let digits = number.to_string();
                let occupied = digits.len();
                (digits, occupied, Align::Right)
            }
            (Value::Text(text), None | Some('s')) => {
                let kept = text.chars().take(self.precision.unwrap_or(usize::MAX));
                (
                    kept.clone().collect(),
                    kept.map(display_width).sum(),
                    Align::Left,
                )
            }
            (Value::Text(text), Some('?')) => {
                let quoted = quote(text);
                let occupied = quoted.len();
                (quoted, occupied, Align::Left)
            }
            _ => return Err(INVALID_SPECIFIER),
        };
        let missing = self.width.saturating_sub(occupied);
        Ok(self.padding.apply(&text, missing, default_align))
    }
}

struct Template<'a> {
    rest: &'a str,
    arguments: &'a [Argument],
    automatic_count: usize,
    has_manual_index: bool,
}

impl<'a> Template<'a> {
    fn accept(&mut self, prefix: &str) -> bool {
        self.rest
            .strip_prefix(prefix)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn take_while(&mut self, predicate: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.len() - self.rest.trim_start_matches(predicate).len();
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn number(&mut self) -> Option<usize> {
        self.take_while(|digit| digit.is_ascii_digit()).parse().ok()
    }

    /// Reads an ID and returns the value that it refers to.
    fn referenced_value(&mut self) -> Outcome<&'a Value> {
        let arguments = self.arguments;
        let argument = match self.rest.chars().next() {
            Some('}' | ':') => {
                if self.has_manual_index {
                    return Err("cannot switch from manual to automatic argument indexing");
                }
                self.automatic_count += 1;
                arguments.get(self.automatic_count - 1)
            }
            Some('0'..='9') => {
                if self.automatic_count > 0 {
                    return Err("cannot switch from automatic to manual argument indexing");
                }
                self.has_manual_index = true;
                self.number().and_then(|index| arguments.get(index))
            }
            Some('a'..='z' | 'A'..='Z' | '_') => {
                let name = self.take_while(|next| next.is_ascii_alphanumeric() || next == '_');
                arguments
                    .iter()
                    .find(|argument| argument.name.as_deref() == Some(name))
            }
            _ => return Err(INVALID_STRING),
        };
        Ok(&argument.ok_or("argument not found")?.value)
    }

    /// Reads a width or a precision, given either as digits or as a nested field.
    fn amount(
        &mut self,
        not_integer: &'static str,
        negative: &'static str,
    ) -> Outcome<Option<usize>> {
        if !self.accept("{") {
            let digits = self.take_while(|digit| digit.is_ascii_digit());
            return match digits.parse::<i32>() {
                Ok(amount) => Ok(Some(amount as usize)),
                Err(_) if digits.is_empty() => Ok(None),
                Err(_) => Err("number is too big"),
            };
        }
        let value = self.referenced_value()?;
        if !self.accept("}") {
            return Err(INVALID_STRING);
        }
        match *value {
            Value::Integer(amount) => usize::try_from(amount).map(Some).map_err(|_| negative),
            Value::Text(_) => Err(not_integer),
        }
    }

    /// Reads a specification, which may be empty.
    fn spec(&mut self) -> Outcome<Spec> {
        let padding = Padding::parse(&mut self.rest);
        let width = self.amount("width is not integer", "negative width")?;
        let mut precision = None;
        if self.accept(".") {
            if self.rest.is_empty() || self.rest.starts_with('}') {
                return Err("invalid precision");
            }
            precision = self.amount("precision is not integer", "negative precision")?;
        }
        let kind = self.rest.chars().next().filter(|&next| next != '}');
        self.rest = &self.rest[kind.map_or(0, char::len_utf8)..];
        Ok(Spec {
            padding,
            width: width.unwrap_or(0),
            precision,
            kind,
        })
    }

    fn field(&mut self) -> Outcome<String> {
        let is_named = !self.rest.starts_with(|next: char| next.is_ascii_digit());
        let value = self.referenced_value()?;
        if !self.accept(":") && !self.rest.starts_with('}') {
            return Err(if is_named {
                MISSING_BRACE
            } else {
                INVALID_STRING
            });
        }
        let text = self.spec()?.render(value)?;
        self.accept("}").then_some(text).ok_or(MISSING_BRACE)
    }

    fn fill(mut self) -> Outcome<String> {
        let mut output = String::new();
        while !self.rest.is_empty() {
            if self.accept("{{") {
                output.push('{');
            } else if self.accept("}}") {
                output.push('}');
            } else if self.accept("{") {
                output += &self.field()?;
            } else if self.accept("}") {
                return Err("unmatched '}' in format string");
            } else {
                output += self.take_while(|next| !matches!(next, '{' | '}'));
            }
        }
        Ok(output)
    }
}

fn main() {
    let mut args = std::env::args().skip(1);
    let Some(text) = args.next() else {
        return;
    };
    let arguments: Vec<Argument> = args.map(|word| Argument::parse(&word)).collect();
    let template = Template {
        rest: &text,
        arguments: &arguments,
        automatic_count: 0,
        has_manual_index: false,
    };
    match template.fill() {
        Ok(filled) => println!("{filled}"),
        Err(message) => println!("error: {message}"),
    }
}
