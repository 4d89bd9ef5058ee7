use std::io::{Read, Write};

const OPERATORS: [&str; 19] = [
    "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "++", "--", "+=", "-=", "*=", "/=", "%=", "&=",
    "|=", "^=", "->",
];

/// The printed form beside the length is bytes because a name can start inside a UTF-8 character.
type Token = (usize, Vec<u8>);

fn span(text: &[u8], accepts: impl Fn(u8) -> bool) -> usize {
    text.iter().take_while(|&&byte| accepts(byte)).count()
}

fn digits(text: &[u8], radix: u32) -> usize {
    span(text, |byte| (byte as char).is_digit(radix))
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 128..)
}

fn integer(text: &[u8], start: usize, radix: u32) -> Token {
    let end = start + digits(&text[start..], radix);
    let value =
        i64::from_str_radix(&String::from_utf8_lossy(&text[start..end]), radix).unwrap_or(i64::MAX);
    (end, format!("integer {value}").into())
}

fn number(text: &[u8]) -> Token {
    if matches!(text, [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit()) {
        return integer(text, 2, 16);
    }
    let mut end = digits(text, 10);
    if !matches!(text.get(end), Some(b'.' | b'e' | b'E')) {
        return integer(text, 0, if text[0] == b'0' { 8 } else { 10 });
    }
    if text[end] == b'.' {
        end += 1 + digits(&text[end + 1..], 10);
    }
    if matches!(text.get(end), Some(b'e' | b'E')) {
        let start = end + 1 + matches!(text.get(end + 1), Some(b'+' | b'-')) as usize;
        let count = digits(&text[start..], 10);
        if count > 0 {
            end = start + count;
        }
    }
    let value: f64 = String::from_utf8_lossy(&text[..end]).parse().unwrap();
    (end, format!("float {:016x}", value.to_bits()).into())
}

fn quoted_byte(text: &[u8]) -> Option<(usize, u8)> {
    Some(match *text {
        [] | [b'\\', b'x' | b'X' | b'u', ..] => return None,
        [b'\\', byte @ (b'\\' | b'\'' | b'"'), ..] => (2, byte),
        [b'\\', b't', ..] => (2, b'\t'),
        [b'\\', b'f', ..] => (2, 0x0C),
        [b'\\', b'n', ..] => (2, b'\n'),
        [b'\\', b'r', ..] => (2, b'\r'),
        [b'\\', b'0', ..] => (2, 0),
        [byte, ..] => (1, byte),
    })
}

fn string(text: &[u8]) -> Option<Token> {
    let mut shown = String::from("string");
    let mut at = 1;
    for _ in 0..=32 {
        if *text.get(at)? == b'"' {
            return Some((at + 1, shown.into()));
        }
        let (length, byte) = quoted_byte(&text[at..])?;
        shown += &format!(" {byte:02x}");
        at += length;
    }
    None
}

fn token(text: &[u8]) -> Option<Token> {
    match *text {
        [b'/', b'*', ..] => None,
        [b'0'..=b'9', ..] => Some(number(text)),
        [b'"', ..] => string(text),
        [b'\'', ..] => {
            let (length, byte) = quoted_byte(&text[1..])?;
            (text.get(length + 1) == Some(&b'\''))
                .then(|| (length + 3, format!("character {byte}").into()))
        }
        [first, ..] if is_name_byte(first) => {
            let length = span(text, is_name_byte);
            (length <= 31).then(|| (length, [b"name ", &text[..length]].concat()))
        }
        [b'<', b'<', b'=', ..] => Some((3, "symbol 284".into())),
        [b'>', b'>', b'=', ..] => Some((3, "symbol 285".into())),
        _ => Some(
            match OPERATORS
                .iter()
                .position(|operator| text.starts_with(operator.as_bytes()))
            {
                Some(index) => (2, format!("symbol {}", 264 + index).into()),
                None => (1, format!("symbol {}", text[0]).into()),
            },
        ),
    }
}

fn skippable(text: &[u8]) -> Option<usize> {
    match text {
        [b' ' | b'\t' | b'\r' | b'\n' | 0x0C, ..] => Some(1),
        [b'#', ..] | [b'/', b'/', ..] => Some(span(text, |byte| byte != b'\r' && byte != b'\n')),
        [b'/', b'*', rest @ ..] => rest
            .windows(2)
            .position(|pair| pair == b"*/")
            .map(|length| length + 4),
        _ => None,
    }
}

fn locate(mut before: &[u8]) -> (usize, usize) {
    let (mut line, mut offset) = (1, 0);
    loop {
        (before, line, offset) = match before {
            [] => return (line, offset),
            [b'\r', b'\n', rest @ ..] | [b'\n', b'\r', rest @ ..] | [b'\r' | b'\n', rest @ ..] => {
                (rest, line + 1, 0)
            }
            [_, rest @ ..] => (rest, line, offset + 1),
        };
    }
}

fn main() {
    let mut text = Vec::new();
    std::io::stdin().take(2048).read_to_end(&mut text).unwrap();
    let mut at = 0;
    while at < text.len() {
        if let Some(length) = skippable(&text[at..]) {
            at += length;
            continue;
        }
        let (line, offset) = locate(&text[..at]);
        let Some((length, shown)) = token(&text[at..]) else {
            println!("{line}:{offset} error");
            return;
        };
        print!("{line}:{offset} ");
        std::io::stdout().write_all(&shown).unwrap();
        println!();
        at += length;
    }
}
