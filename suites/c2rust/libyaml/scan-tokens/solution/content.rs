//! Reads the tokens that carry data: directives, anchors, tags and scalars.
//!
//! Each function starts at the token's first character. Its errors belong to that place.

use crate::reader::{is_blank, is_gap, Mark, Reader, END};

type Outcome<T> = Result<T, &'static str>;

const MISSING_URI: &str = "did not find expected tag URI";

fn quote(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b' '..=b'~' if byte != b'"' && byte != b'\\' => char::from(byte).to_string(),
        _ => format!("\\x{byte:02x}"),
    };
    format!("\"{}\"", text.bytes().map(escape).collect::<String>())
}

fn describe_scalar(style: &str, value: &str) -> String {
    format!("SCALAR {style} {}", quote(value))
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '-')
}

fn is_uri_character(character: char) -> bool {
    is_name_character(character) || ";/?:@&=+$.!~*'()".contains(character)
}

/// Reads a directive and the rest of its line, up to the line feed.
pub fn directive(reader: &mut Reader) -> Outcome<(String, Mark)> {
    reader.advance();
    let name = reader.take_while(is_name_character);
    if name.is_empty() {
        return Err("could not find expected directive name");
    }
    if !is_gap(reader.peek()) {
        return Err("found unexpected non-alphabetical character");
    }
    reader.take_while(is_blank);
    let description = match name {
        "YAML" => version_directive(reader)?,
        "TAG" => tag_directive(reader)?,
        _ => return Err("found unknown directive name"),
    };
    let end = reader.mark;
    finish_line(reader)?;
    Ok((description, end))
}

fn finish_line(reader: &mut Reader) -> Outcome<()> {
    reader.take_while(is_blank);
    reader.skip_comment();
    match reader.peek() {
        '\n' | END => Ok(()),
        _ => Err("did not find expected comment or line break"),
    }
}

fn version_number(reader: &mut Reader) -> Outcome<u32> {
    let digits = reader.take_while(|next| next.is_ascii_digit());
    if digits.len() > 9 {
        return Err("found extremely long version number");
    }
    digits
        .parse()
        .or(Err("did not find expected version number"))
}

fn version_directive(reader: &mut Reader) -> Outcome<String> {
    let major = version_number(reader)?;
    if !reader.accept('.') {
        return Err("did not find expected digit or '.' character");
    }
    Ok(format!(
        "VERSION-DIRECTIVE {major}.{}",
        version_number(reader)?
    ))
}

fn tag_directive(reader: &mut Reader) -> Outcome<String> {
    let is_opened = reader.accept('!');
    let name = reader.take_while(is_name_character);
    let handle = match (is_opened, reader.accept('!')) {
        (true, true) => format!("!{name}!"),
        (true, false) if name.is_empty() => "!".to_string(),
        _ => return Err("did not find expected '!'"),
    };
    if reader.take_while(is_blank).is_empty() {
        return Err("did not find expected whitespace");
    }
    let prefix = reader.take_while(|next| is_uri_character(next) || ",[]".contains(next));
    if prefix.is_empty() {
        return Err(MISSING_URI);
    }
    if !is_gap(reader.peek()) {
        return Err("did not find expected whitespace or line break");
    }
    Ok(format!(
        "TAG-DIRECTIVE {} {}",
        quote(&handle),
        quote(prefix)
    ))
}

pub fn anchor_or_alias(reader: &mut Reader) -> Outcome<String> {
    let kind = if reader.advance() == '&' {
        "ANCHOR"
    } else {
        "ALIAS"
    };
    let name = reader.take_while(is_name_character);
    if name.is_empty() || !(is_gap(reader.peek()) || "?:,]}%@`".contains(reader.peek())) {
        return Err("did not find expected alphabetic or numeric character");
    }
    Ok(format!("{kind} {}", quote(name)))
}

pub fn tag(reader: &mut Reader, in_flow: bool) -> Outcome<String> {
    let text = if reader.peek_second() == '<' {
        ""
    } else {
        reader.take_while(is_uri_character)
    };
    let (handle, suffix) = match text {
        "" => ("", verbatim_uri(reader)?),
        "!" => ("", "!"),
        _ => {
            let after_name = text[1..].trim_start_matches(is_name_character);
            let suffix = after_name.strip_prefix('!').unwrap_or(&text[1..]);
            text.split_at(text.len() - suffix.len())
        }
    };
    if suffix.is_empty() {
        return Err(MISSING_URI);
    }
    if !(is_gap(reader.peek()) || (in_flow && reader.peek() == ',')) {
        return Err("did not find expected whitespace or line break");
    }
    Ok(format!("TAG {} {}", quote(handle), quote(suffix)))
}

fn verbatim_uri<'a>(reader: &mut Reader<'a>) -> Outcome<&'a str> {
    reader.accept('!');
    reader.accept('<');
    let uri = reader.take_while(|next| is_uri_character(next) || ",[]".contains(next));
    if uri.is_empty() {
        Err(MISSING_URI)
    } else if reader.accept('>') {
        Ok(uri)
    } else {
        Err("did not find the expected '>'")
    }
}

fn fold(run: &str) -> String {
    match run.matches('\n').count() {
        0 => run.to_string(),
        1 => " ".to_string(),
        line_feeds => "\n".repeat(line_feeds - 1),
    }
}

fn plain_word(reader: &mut Reader, in_flow: bool) -> Outcome<String> {
    let mut word = String::new();
    loop {
        match (reader.peek(), reader.peek_second()) {
            (':', ',' | '?' | '[' | ']' | '{' | '}') if in_flow => {
                return Err("found unexpected ':'")
            }
            (':', second) if is_gap(second) => return Ok(word),
            (',' | '[' | ']' | '{' | '}', _) if in_flow => return Ok(word),
            (next, _) if is_gap(next) => return Ok(word),
            _ => word.push(reader.advance()),
        }
    }
}

pub fn plain_scalar(reader: &mut Reader, in_flow: bool, indent: i32) -> Outcome<(String, Mark)> {
    let mut value = String::new();
    let mut end = reader.mark;
    let mut run = "";
    while !reader.at_marker() && reader.peek() != '#' {
        let word = plain_word(reader, in_flow)?;
        if word.is_empty() {
            break;
        }
        value += &fold(run);
        value += &word;
        end = reader.mark;
        run = reader.take_while(is_gap);
        let mut tab_columns = run.split('\n').skip(1).filter_map(|line| line.find('\t'));
        if tab_columns.any(|column| column as i32 <= indent) {
            return Err("found a tab character that violates indentation");
        }
        if !in_flow && reader.mark.column <= indent {
            break;
        }
    }
    Ok((describe_scalar("plain", &value), end))
}

fn hex_escape(reader: &mut Reader, digits: usize) -> Outcome<char> {
    let mut code_point = 0;
    for _ in 0..digits {
        let digit = reader.advance().to_digit(16);
        code_point = code_point * 16 + digit.ok_or("did not find expected hexdecimal number")?;
    }
    char::from_u32(code_point).ok_or("found invalid Unicode character escape code")
}

fn escape(reader: &mut Reader) -> Outcome<char> {
    Ok(match reader.advance() {
        '0' => '\0',
        'a' => '\x07',
        'b' => '\x08',
        't' => '\t',
        'n' => '\n',
        'v' => '\x0b',
        'f' => '\x0c',
        'r' => '\r',
        'e' => '\x1b',
        'N' => '\u{85}',
        '_' => '\u{a0}',
        'L' => '\u{2028}',
        'P' => '\u{2029}',
        literal @ (' ' | '\t' | '"' | '/' | '\\') => literal,
        'x' => hex_escape(reader, 2)?,
        'u' => hex_escape(reader, 4)?,
        'U' => hex_escape(reader, 8)?,
        _ => return Err("found unknown escape character"),
    })
}

pub fn quoted_scalar(reader: &mut Reader) -> Outcome<String> {
    let delimiter = reader.advance();
    let is_double = delimiter == '"';
    let mut value = String::new();
    loop {
        value += &fold(reader.take_while(is_gap));
        if reader.at_marker() {
            return Err("found unexpected document indicator");
        }
        match reader.advance() {
            END => return Err("found unexpected end of stream"),
            '\'' if !is_double && reader.accept('\'') => value.push('\''),
            '\\' if is_double && reader.accept('\n') => {
                value.extend(reader.take_while(is_gap).matches('\n'))
            }
            '\\' if is_double => value.push(escape(reader)?),
            character if character == delimiter => break,
            character => value.push(character),
        }
    }
    let style = if is_double { "double" } else { "single" };
    Ok(describe_scalar(style, &value))
}

/// Reads a block header's chomping indicator and indentation digit, up to the line feed.
fn block_header(reader: &mut Reader) -> Outcome<(Option<char>, Option<u32>)> {
    let (mut chomping, mut digit) = (None, None);
    loop {
        match reader.peek() {
            '+' | '-' if chomping.is_none() => chomping = Some(reader.advance()),
            '0' if digit.is_none() => return Err("found an indentation indicator equal to 0"),
            '1'..='9' if digit.is_none() => digit = reader.advance().to_digit(10),
            _ => break,
        }
    }
    finish_line(reader)?;
    Ok((chomping, digit))
}

struct EmptyLines {
    count: usize,
    greatest_column: i32,
    /// This is the place after the last line feed, or the starting place if there is none.
    end: Mark,
}

fn skip_empty_lines(reader: &mut Reader, content_column: Option<i32>) -> Outcome<EmptyLines> {
    let limit = content_column.unwrap_or(i32::MAX);
    let mut lines = EmptyLines {
        count: 0,
        greatest_column: 0,
        end: reader.mark,
    };
    loop {
        while reader.mark.column < limit && is_blank(reader.peek()) {
            if reader.advance() == '\t' {
                return Err("found a tab character where an indentation space is expected");
            }
        }
        lines.greatest_column = lines.greatest_column.max(reader.mark.column);
        if !reader.accept('\n') {
            return Ok(lines);
        }
        lines.count += 1;
        lines.end = reader.mark;
    }
}

pub fn block_scalar(reader: &mut Reader, indent: i32) -> Outcome<(String, Mark)> {
    let is_folded = reader.advance() == '>';
    let (chomping, digit) = block_header(reader)?;
    reader.accept('\n');
    let explicit_column = digit.map(|digit| indent.max(0) + digit as i32);
    let mut empty_lines = skip_empty_lines(reader, explicit_column)?;
    let column = explicit_column.unwrap_or(empty_lines.greatest_column.max(indent + 1).max(1));

    let mut value = String::new();
    let mut has_line_feed = false;
    let mut previous_folds = false;
    while reader.mark.column == column && reader.peek() != END {
        let folds = is_folded && !is_blank(reader.peek());
        if previous_folds && folds {
            value += &fold(&"\n".repeat(empty_lines.count + 1));
        } else {
            value += &"\n".repeat(empty_lines.count + usize::from(has_line_feed));
        }
        previous_folds = folds;
        value += reader.take_line();
        has_line_feed = reader.accept('\n');
        empty_lines = skip_empty_lines(reader, Some(column))?;
    }
    if has_line_feed && chomping != Some('-') {
        value.push('\n');
    }
    if chomping == Some('+') {
        value += &"\n".repeat(empty_lines.count);
    }
    let style = if is_folded { "folded" } else { "literal" };
    Ok((describe_scalar(style, &value), empty_lines.end))
}
