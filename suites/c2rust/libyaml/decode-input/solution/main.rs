use std::io::Read;

/// A fault is a message, an offset and a value.
type Outcome<T> = Result<T, (&'static str, usize, i32)>;

fn decode_utf8(input: &[u8], at: usize) -> Outcome<(i32, usize)> {
    let first = input[at] as i32;
    let (width, mask, least) = match first {
        0..=0x7F => (1, 0x7F, 0),
        0xC0..=0xDF => (2, 0x1F, 0x80),
        0xE0..=0xEF => (3, 0x0F, 0x800),
        0xF0..=0xF7 => (4, 0x07, 0x10000),
        _ => return Err(("invalid leading UTF-8 octet", at, first)),
    };
    if at + width > input.len() {
        return Err(("incomplete UTF-8 octet sequence", at, -1));
    }
    let mut code = first & mask;
    for offset in at + 1..at + width {
        let byte = input[offset] as i32;
        if byte & 0xC0 != 0x80 {
            return Err(("invalid trailing UTF-8 octet", offset, byte));
        }
        code = code << 6 | byte & 0x3F;
    }
    if code < least {
        return Err(("invalid length of a UTF-8 sequence", at, -1));
    }
    if char::from_u32(code as u32).is_none() {
        return Err(("invalid Unicode character", at, code));
    }
    Ok((code, width))
}

fn decode_utf16(input: &[u8], at: usize, read: fn([u8; 2]) -> u16) -> Outcome<(i32, usize)> {
    let unit = |at: usize| {
        input
            .get(at..at + 2)
            .map(|pair| read([pair[0], pair[1]]) as i32)
    };
    match (unit(at), unit(at + 2)) {
        (None, _) => Err(("incomplete UTF-16 character", at, -1)),
        (Some(low @ 0xDC00..=0xDFFF), _) => Err(("unexpected low surrogate area", at, low)),
        (Some(0xD800..=0xDBFF), None) => Err(("incomplete UTF-16 surrogate pair", at, -1)),
        (Some(high @ 0xD800..=0xDBFF), Some(low @ 0xDC00..=0xDFFF)) => {
            Ok((0x10000 + ((high & 0x3FF) << 10 | low & 0x3FF), 4))
        }
        (Some(0xD800..=0xDBFF), Some(other)) => Err(("expected low surrogate area", at + 2, other)),
        (Some(code), _) => Ok((code, 2)),
    }
}

fn decode(input: &[u8]) -> Outcome<(&'static str, Vec<char>)> {
    let (encoding, mut at) = match input {
        [0xFF, 0xFE, ..] => ("UTF-16LE", 2),
        [0xFE, 0xFF, ..] => ("UTF-16BE", 2),
        [0xEF, 0xBB, 0xBF, ..] => ("UTF-8", 3),
        _ => ("UTF-8", 0),
    };
    let mut text = String::new();
    while at < input.len() {
        let (code, width) = match encoding {
            "UTF-16LE" => decode_utf16(input, at, u16::from_le_bytes),
            "UTF-16BE" => decode_utf16(input, at, u16::from_be_bytes),
            _ => decode_utf8(input, at),
        }?;
        if !matches!(code, 9 | 10 | 13 | 0x20..=0x7E | 0x85 | 0xA0..=0xFFFD | 0x10000..) {
            return Err(("control characters are not allowed", at, code));
        }
        text.extend(char::from_u32(code as u32));
        at += width;
    }
    Ok((
        encoding,
        text.replace("\r\n", "\n")
            .replace(['\r', '\u{85}'], "\n")
            .chars()
            .collect(),
    ))
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\u{2028}' | '\u{2029}')
}

fn is_gap(text: &[char], at: usize) -> bool {
    text.get(at)
        .is_none_or(|&c| c == ' ' || c == '\t' || is_break(c))
}

fn column(text: &[char], at: usize) -> usize {
    text[..at]
        .iter()
        .rev()
        .take_while(|&&c| !is_break(c))
        .count()
}

fn is_marker(text: &[char], at: usize) -> bool {
    column(text, at) == 0
        && matches!(text[at..], ['-', '-', '-', ..] | ['.', '.', '.', ..])
        && is_gap(text, at + 3)
}

fn fold(run: &str) -> String {
    let breaks: String = run.matches(is_break).collect();
    match breaks.as_str() {
        "" => run,
        "\n" => " ",
        several => several.strip_prefix('\n').unwrap_or(several),
    }
    .into()
}

/// Gives the end column and the value of the scalar that starts at `start`, unless it is a key.
fn read_scalar(text: &[char], start: usize) -> Option<(usize, String)> {
    let (mut value, mut run) = (String::new(), String::new());
    let mut end = start;
    for (at, &c) in text.iter().enumerate().skip(start) {
        if is_gap(text, at) {
            run.push(c);
            continue;
        }
        if is_marker(text, at) || c == '#' && !run.is_empty() {
            break;
        }
        if c == ':' && is_gap(text, at + 1) {
            if text[start..at].iter().any(|&c| is_break(c)) {
                break;
            }
            return None;
        }
        value += &fold(&run);
        run.clear();
        value.push(c);
        end = at + 1;
    }
    Some((column(text, end), value))
}

fn find_scalar(text: &[char]) -> Outcome<Option<(usize, String)>> {
    let mut in_comment = false;
    for (at, &c) in text.iter().enumerate() {
        match c {
            _ if is_break(c) => in_comment = false,
            _ if in_comment || c == ' ' => {}
            '#' => in_comment = true,
            '\u{FEFF}' if column(text, at) == 0 => {}
            ',' | ']' | '}' | '[' | '{' => break,
            '-' | '?' | ':' if is_gap(text, at + 1) => break,
            _ if is_marker(text, at) => break,
            '\t' | '%' | '@' | '`' => {
                return Err(("found character that cannot start any token", 0, 0))
            }
            _ => return Ok(read_scalar(text, at)),
        }
    }
    Ok(None)
}

fn report(input: &[u8]) -> Outcome<()> {
    let (encoding, text) = decode(input)?;
    let scalar = find_scalar(&text)?;
    println!("encoding: {encoding}");
    if let Some((characters, value)) = scalar {
        println!(
            "characters: {characters}\nbytes: {}\ntext: {value}",
            value.len()
        );
    }
    Ok(())
}

fn main() {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input).unwrap();
    if let Err((message, offset, value)) = report(&input) {
        println!("error: {message} (offset {offset}, value {value})");
    }
}
