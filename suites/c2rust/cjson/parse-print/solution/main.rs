//! Parses JSON leniently and prints it the way cJSON does.

use std::io;

enum Value {
    Word(&'static str),
    Number(f64),
    Text(String),
    Array(Vec<Value>),
    Object(Vec<(String, Value)>),
}

/// When a method gives None, `at` is the place of the error.
struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = self.rest().starts_with(word);
        if found {
            self.at += word.len();
        }
        found
    }

    fn skip_space(&mut self) {
        self.at += self.rest().bytes().take_while(|&b| b <= b' ').count();
    }

    fn root(&mut self, whole: bool) -> Option<Value> {
        let value = self.value()?;
        if whole {
            self.skip_space();
        }
        (!whole || self.rest().is_empty()).then_some(value)
    }

    fn value(&mut self) -> Option<Value> {
        self.skip_space();
        match self.rest().bytes().next()? {
            b'"' => self.string().map(Value::Text),
            b'-' | b'0'..=b'9' => self.number().map(Value::Number),
            b'[' => self.entries("]", Self::value).map(Value::Array),
            b'{' => self.entries("}", Self::member).map(Value::Object),
            _ => ["null", "true", "false"]
                .into_iter()
                .find(|word| self.eat(word))
                .map(Value::Word),
        }
    }

    fn number(&mut self) -> Option<f64> {
        let rest = self.rest();
        let longest = rest
            .bytes()
            .take_while(|b| b"0123456789+-.eE".contains(b))
            .count();
        let (length, number) = (1..=longest)
            .rev()
            .find_map(|length| Some((length, rest[..length].parse().ok()?)))?;
        self.at += length;
        Some(number)
    }

    fn entries<T>(&mut self, end: &str, read: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.at += 1;
        self.skip_space();
        let mut entries = Vec::new();
        while !self.eat(end) {
            (entries.is_empty() || self.eat(",")).then_some(())?;
            entries.push(read(self)?);
            self.skip_space();
        }
        Some(entries)
    }

    fn member(&mut self) -> Option<(String, Value)> {
        self.skip_space();
        if !self.rest().starts_with('"') {
            self.at += 1;
            return None;
        }
        let key = self.string()?;
        self.skip_space();
        self.eat(":").then_some(())?;
        Some((key, self.value()?))
    }

    fn string(&mut self) -> Option<String> {
        self.at += 1;
        let mut end = self.at;
        loop {
            match self.text.as_bytes().get(end)? {
                b'"' => break,
                b'\\' => end += 2,
                _ => end += 1,
            }
        }
        let mut text = String::new();
        while self.at < end {
            let (c, length) = decode(&self.text[self.at..end])?;
            text.push(c);
            self.at += length;
        }
        self.at += 1;
        text.truncate(text.find('\0').unwrap_or(text.len()));
        Some(text)
    }
}

const SHORT_ESCAPES: [(char, &str); 7] = [
    ('"', "\\\""),
    ('\\', "\\\\"),
    ('\x08', "\\b"),
    ('\x0c', "\\f"),
    ('\n', "\\n"),
    ('\r', "\\r"),
    ('\t', "\\t"),
];

/// The character or escape that starts the text, and its length in bytes.
fn decode(text: &str) -> Option<(char, usize)> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    if let Some(first) = unit(0) {
        let c = char::decode_utf16([first, unit(6).unwrap_or(0)])
            .next()?
            .ok()?;
        Some((c, 6 * c.len_utf16()))
    } else if text.starts_with("\\/") {
        Some(('/', 2))
    } else if text.starts_with('\\') {
        let (c, _) = SHORT_ESCAPES
            .iter()
            .find(|(_, escape)| text.starts_with(escape))?;
        Some((*c, 2))
    } else {
        text.chars().next().map(|c| (c, c.len_utf8()))
    }
}

fn quote(text: &str) -> String {
    let escape = |c: char| match SHORT_ESCAPES.iter().find(|(plain, _)| *plain == c) {
        Some((_, escape)) => escape.to_string(),
        None if c < ' ' => format!("\\u{:04x}", u32::from(c)),
        None => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn trim_fraction(digits: &str) -> &str {
    if digits.contains('.') {
        digits.trim_end_matches('0').trim_end_matches('.')
    } else {
        digits
    }
}

/// C's `%g`.
fn general(number: f64, precision: i32) -> String {
    let scientific = format!("{number:.*e}", precision as usize - 1);
    let (digits, exponent) = scientific.split_once('e').expect("scientific form");
    let exponent: i32 = exponent.parse().expect("a decimal exponent");
    if (-4..precision).contains(&exponent) {
        trim_fraction(&format!("{number:.*}", (precision - 1 - exponent) as usize)).to_owned()
    } else {
        format!("{}e{exponent:+03}", trim_fraction(digits))
    }
}

fn print_number(number: f64) -> String {
    if number.is_infinite() {
        return "null".to_owned();
    }
    if f64::from(number as i32) == number {
        return (number as i32).to_string();
    }
    let short = general(number, 15);
    let is_close = |back: f64| (back - number).abs() <= back.abs().max(number.abs()) * f64::EPSILON;
    if short.parse().is_ok_and(is_close) {
        short
    } else {
        general(number, 17)
    }
}

fn print(value: &Value, pretty: bool, depth: usize) -> String {
    let layout = |text: &str, count: usize| text.repeat(if pretty { count } else { 0 });
    let child = |value| print(value, pretty, depth + 1);
    match value {
        Value::Word(word) => word.to_string(),
        Value::Number(number) => print_number(*number),
        Value::Text(text) => quote(text),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(child).collect();
            format!("[{}]", items.join(if pretty { ", " } else { "," }))
        }
        Value::Object(members) => {
            let line = |depth| layout("\n", 1) + &layout("\t", depth);
            let (indent, gap) = (line(depth + 1), layout("\t", 1));
            let members: Vec<_> = members
                .iter()
                .map(|(key, value)| format!("{indent}{}:{gap}{}", quote(key), child(value)))
                .collect();
            format!("{{{}{}}}", members.join(","), line(depth))
        }
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [extent, style] = args.as_slice() else {
        return Ok(());
    };
    let text = io::read_to_string(io::stdin())?;
    let mut parser = Parser { text: &text, at: 0 };
    match parser.root(extent == "whole") {
        Some(value) => {
            println!("{}", print(&value, style == "pretty", 0));
            println!("stopped at byte {}", parser.at);
        }
        None => println!("error: at byte {}", parser.at.min(text.len())),
    }
    Ok(())
}
