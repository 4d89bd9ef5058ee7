mod layout;
mod width;

use layout::{take_char, take_digits, Align, Layout};

type Outcome<T> = Result<T, String>;

const INVALID_STRING: &str = "invalid format string";
const INVALID_SPECIFIER: &str = "invalid format specifier";
const MISSING_BRACE: &str = "missing '}' in format string";

#[derive(Clone, Copy)]
enum Value<'a> {
    Integer(i32),
    Text(&'a str),
}

fn parse_argument(word: &str) -> (Option<&str>, Value) {
    if let Some((name, text)) = word.split_once('=') {
        (Some(name), Value::Text(text))
    } else if let Some(number) = word.strip_prefix('#') {
        (
            None,
            Value::Integer(number.parse().expect("a 32-bit integer")),
        )
    } else {
        (None, Value::Text(word))
    }
}

fn is_printable(code: u32) -> bool {
    match code {
        0..=0x1F
        | 0x7F..=0xA0
        | 0xAD
        | 0x378..=0x379
        | 0x200B
        | 0xE000..=0xF8FF
        | 0xFFFE..=0xFFFF
        | 0x1000C
        | 0x1FFFF => false,
        0x20000..=0x2A6DD
        | 0x2A700..=0x2B734
        | 0x2B740..=0x2B81D
        | 0x2B820..=0x2CEA1
        | 0x2CEB0..=0x2EBE0
        | 0x2F800..=0x2FA1D
        | 0x30000..=0x3134A
        | 0xE0100..=0xE01EF => true,
        _ => code < 0x20000,
    }
}

fn quote(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        let code = c as u32;
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => out.extend(c.escape_default()),
            _ if is_printable(code) => out.push(c),
            _ if code < 0x100 => out += &format!("\\x{code:02x}"),
            _ if code < 0x10000 => out += &format!("\\u{code:04x}"),
            _ => out += &format!("\\U{code:08x}"),
        }
    }
    out + "\""
}

struct Template<'a> {
    rest: &'a str,
    arguments: Vec<(Option<&'a str>, Value<'a>)>,
    next_automatic: usize,
    manual: bool,
}

impl<'a> Template<'a> {
    fn eat(&mut self, text: &str) -> bool {
        self.rest
            .strip_prefix(text)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn fill(&mut self) -> Outcome<String> {
        let mut out = String::new();
        while let Some(c) = self.rest.chars().next() {
            self.rest = &self.rest[c.len_utf8()..];
            match c {
                '{' if !self.eat("{") => out += &self.field()?,
                '}' if !self.eat("}") => return Err("unmatched '}' in format string".into()),
                _ => out.push(c),
            }
        }
        Ok(out)
    }

    fn argument(&mut self) -> Outcome<Value<'a>> {
        let index = match self.rest.chars().next() {
            Some('}' | ':') => {
                if self.manual {
                    return Err("cannot switch from manual to automatic argument indexing".into());
                }
                self.next_automatic += 1;
                Some(self.next_automatic - 1)
            }
            Some('0'..='9') => {
                let digits = take_digits(&mut self.rest);
                if !self.rest.starts_with(['}', ':'])
                    || (digits.len() > 1 && digits.starts_with('0'))
                {
                    return Err(INVALID_STRING.into());
                }
                if self.next_automatic > 0 {
                    return Err("cannot switch from automatic to manual argument indexing".into());
                }
                self.manual = true;
                digits.parse().ok()
            }
            Some('a'..='z' | 'A'..='Z' | '_') => {
                let length = self
                    .rest
                    .bytes()
                    .take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
                    .count();
                let (name, rest) = self.rest.split_at(length);
                self.rest = rest;
                self.arguments
                    .iter()
                    .position(|argument| argument.0 == Some(name))
            }
            _ => return Err(INVALID_STRING.into()),
        };
        Ok(index
            .and_then(|index| self.arguments.get(index))
            .ok_or("argument not found")?
            .1)
    }

    fn count(&mut self, role: &str) -> Outcome<Option<usize>> {
        if self.eat("{") {
            let id_end = self
                .rest
                .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
            if !id_end.starts_with('}') {
                return Err(INVALID_STRING.into());
            }
            let value = self.argument()?;
            self.eat("}");
            return match value {
                Value::Integer(number) => usize::try_from(number)
                    .map(Some)
                    .map_err(|_| format!("negative {role}")),
                Value::Text(_) => Err(format!("{role} is not integer")),
            };
        }
        match take_digits(&mut self.rest) {
            "" => Ok(None),
            digits => Ok(Some(
                digits.parse::<i32>().map_err(|_| "number is too big")? as usize,
            )),
        }
    }

    fn field(&mut self) -> Outcome<String> {
        let value = self.argument()?;
        if !self.eat(":") && !self.rest.starts_with('}') {
            return Err(MISSING_BRACE.into());
        }
        let is_integer = matches!(value, Value::Integer(_));
        let mut layout = Layout::take_alignment(&mut self.rest);
        if !self.rest.starts_with('0') {
            layout.width = self.count("width")?.unwrap_or(0);
        }
        let mut precision = usize::MAX;
        if self.eat(".") {
            if is_integer && !self.rest.is_empty() && !self.rest.starts_with('}') {
                return Err(INVALID_SPECIFIER.into());
            }
            precision = self.count("precision")?.ok_or("invalid precision")?;
        }
        let kind = take_char(&mut self.rest, if is_integer { "d" } else { "s?" });
        if !self.eat("}") {
            return Err(if kind.is_some() || self.rest.is_empty() {
                MISSING_BRACE
            } else {
                INVALID_SPECIFIER
            }
            .into());
        }
        let (text, align) = match value {
            Value::Integer(number) => (number.to_string(), Align::Right),
            Value::Text(text) if kind == Some('?') => (quote(text), Align::Left),
            Value::Text(text) => (text.chars().take(precision).collect(), Align::Left),
        };
        let columns = if kind == Some('?') {
            text.len()
        } else {
            width::display_width(&text)
        };
        Ok(layout.pad(&text, columns, align))
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if args.len() < 2 {
        return;
    }
    let arguments = args[2..].iter().map(|word| parse_argument(word)).collect();
    let mut template = Template {
        rest: &args[1],
        arguments,
        next_automatic: 0,
        manual: false,
    };
    match template.fill() {
        Ok(text) => println!("{text}"),
        Err(message) => println!("error: {message}"),
    }
}
