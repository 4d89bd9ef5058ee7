//! Splits C-like source into tokens.

use std::io::{self, Read};

const INPUT_LIMIT: u64 = 2048;
const MAX_NAME_LENGTH: usize = 31;
const MAX_STRING_LENGTH: usize = 32;

/// Longer operators come before their prefixes.
const OPERATORS: [(&str, u32); 21] = [
    ("<<=", 284),
    (">>=", 285),
    ("==", 264),
    ("!=", 265),
    ("<=", 266),
    (">=", 267),
    ("&&", 268),
    ("||", 269),
    ("<<", 270),
    (">>", 271),
    ("++", 272),
    ("--", 273),
    ("+=", 274),
    ("-=", 275),
    ("*=", 276),
    ("/=", 277),
    ("%=", 278),
    ("&=", 279),
    ("|=", 280),
    ("^=", 281),
    ("->", 282),
];

fn is_name_byte(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

/// The methods that read a token return its description, or `None` for an error.
struct Lexer<'a> {
    rest: &'a [u8],
}

impl<'a> Lexer<'a> {
    fn take(&mut self, count: usize) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(count.min(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, predicate: impl Fn(&u8) -> bool) -> &'a [u8] {
        self.take(self.rest.iter().take_while(|byte| predicate(byte)).count())
    }

    fn accept(&mut self, prefix: &str) -> bool {
        self.rest
            .strip_prefix(prefix.as_bytes())
            .map(|rest| self.rest = rest)
            .is_some()
    }

    /// Skips white space and comments, but stops at a comment that is never closed.
    fn skip_separation(&mut self) {
        loop {
            match self.rest {
                [b' ' | b'\t' | b'\r' | b'\n' | b'\x0c', ..] => self.take(1),
                [b'#', ..] | [b'/', b'/', ..] => self.take_while(|byte| !b"\r\n".contains(byte)),
                [b'/', b'*', body @ ..] => match body.windows(2).position(|pair| pair == b"*/") {
                    Some(length) => self.take(length + 4),
                    None => return,
                },
                _ => return,
            };
        }
    }

    fn token(&mut self) -> Option<String> {
        match self.rest {
            [b'/', b'*', ..] => None,
            [b'0'..=b'9', ..] => self.number(),
            [b'"', ..] => self.string(),
            [b'\'', ..] => self.character(),
            [first, ..] if is_name_byte(first) => {
                let name = self.take_while(is_name_byte);
                (name.len() <= MAX_NAME_LENGTH)
                    .then(|| format!("name {}", String::from_utf8_lossy(name)))
            }
            _ => {
                let code = match OPERATORS.iter().find(|(operator, _)| self.accept(operator)) {
                    Some(&(_, code)) => code,
                    None => self.take(1)[0].into(),
                };
                Some(format!("symbol {code}"))
            }
        }
    }

    fn number(&mut self) -> Option<String> {
        let after_digits = self.rest.iter().find(|byte| !byte.is_ascii_digit());
        let radix = match self.rest {
            [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => {
                self.take(2);
                16
            }
            _ if matches!(after_digits, Some(b'.' | b'e' | b'E')) => return self.float(),
            [b'0', ..] => 8,
            _ => 10,
        };
        let digits = self.take_while(|&byte| char::from(byte).is_digit(radix));
        let value = i64::from_str_radix(&String::from_utf8_lossy(digits), radix);
        Some(format!("integer {}", value.unwrap_or(i64::MAX)))
    }

    fn float(&mut self) -> Option<String> {
        let start = self.rest;
        self.take_while(u8::is_ascii_digit);
        if self.accept(".") {
            self.take_while(u8::is_ascii_digit);
        }
        if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] =
            self.rest
        {
            self.take(2);
            self.take_while(u8::is_ascii_digit);
        }
        let text = String::from_utf8_lossy(&start[..start.len() - self.rest.len()]);
        Some(format!(
            "float {:016x}",
            text.parse::<f64>().ok()?.to_bits()
        ))
    }

    fn byte_or_escape(&mut self) -> Option<u8> {
        let (value, length) = match *self.rest {
            [] | [b'\\', b'x' | b'X' | b'u', ..] => return None,
            [b'\\', literal @ (b'\\' | b'\'' | b'"'), ..] => (literal, 2),
            [b'\\', b't', ..] => (b'\t', 2),
            [b'\\', b'f', ..] => (b'\x0c', 2),
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', b'r', ..] => (b'\r', 2),
            [b'\\', b'0', ..] => (0, 2),
            [byte, ..] => (byte, 1),
        };
        self.take(length);
        Some(value)
    }

    fn string(&mut self) -> Option<String> {
        self.take(1);
        let mut value = Vec::new();
        while !self.accept("\"") {
            value.push(self.byte_or_escape()?);
        }
        let hex: String = value.iter().map(|byte| format!(" {byte:02x}")).collect();
        (value.len() <= MAX_STRING_LENGTH).then(|| format!("string{hex}"))
    }

    fn character(&mut self) -> Option<String> {
        self.take(1);
        let value = self.byte_or_escape()?;
        // The byte after the closing quote is swallowed with it.
        self.take(2)
            .starts_with(b"'")
            .then(|| format!("character {value}"))
    }
}

/// Returns the line and the offset at the end of `text`.
fn place_after(mut text: &[u8]) -> (usize, usize) {
    let (mut line, mut offset) = (1, 0);
    loop {
        (line, offset, text) = match text {
            [] => return (line, offset),
            [b'\r', b'\n', rest @ ..] | [b'\n', b'\r', rest @ ..] | [b'\r' | b'\n', rest @ ..] => {
                (line + 1, 0, rest)
            }
            [_, rest @ ..] => (line, offset + 1, rest),
        };
    }
}

fn main() -> io::Result<()> {
    let mut source = Vec::new();
    io::stdin().take(INPUT_LIMIT).read_to_end(&mut source)?;
    let mut lexer = Lexer { rest: &source };
    lexer.skip_separation();
    while !lexer.rest.is_empty() {
        let (line, offset) = place_after(&source[..source.len() - lexer.rest.len()]);
        let Some(token) = lexer.token() else {
            println!("{line}:{offset} error");
            break;
        };
        println!("{line}:{offset} {token}");
        lexer.skip_separation();
    }
    Ok(())
}
