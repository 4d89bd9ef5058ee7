//! Scans directives, anchors and tags. None means a scanning error.

use crate::cursor::{is_gap, Cursor};
use crate::token::Kind;

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

fn is_uri(c: char) -> bool {
    is_name(c) || ";/?:@&=+$.!~*'()".contains(c)
}

pub fn directive(cursor: &mut Cursor) -> Option<Kind> {
    let line = cursor.rest_of_line();
    cursor.eat('\n');
    let (line, has_comment) = line
        .split_once('#')
        .map_or((line, false), |(line, _)| (line, true));
    let words: Vec<&str> = line.split_ascii_whitespace().collect();
    match words[..] {
        ["%YAML", version] => {
            let (major, minor) = version.split_once('.')?;
            Some(Kind::VersionDirective {
                compatible: matches!((number(major)?, number(minor)?), (1, 1 | 2)),
            })
        }
        ["%TAG", handle, prefix] => {
            let is_closed = |rest: &str| rest.is_empty() || rest.trim_start_matches(is_name) == "!";
            let is_valid = handle.strip_prefix('!').is_some_and(is_closed)
                && prefix.chars().all(|c| is_uri(c) || ",[]".contains(c))
                && (!has_comment || line.ends_with(is_gap));
            is_valid.then(|| Kind::TagDirective {
                handle: handle.to_owned(),
                prefix: prefix.to_owned(),
            })
        }
        _ => None,
    }
}

fn number(digits: &str) -> Option<u32> {
    let is_valid = digits.len() <= 9 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_valid)
}

/// The name of an anchor or alias.
pub fn name(cursor: &mut Cursor) -> Option<String> {
    cursor.advance();
    let name = cursor.take_while(is_name);
    let next = cursor.peek(0);
    (!name.is_empty() && (is_gap(next) || "?:,]}%@`".contains(next))).then(|| name.to_owned())
}

pub fn tag(cursor: &mut Cursor, in_flow: bool) -> Option<Kind> {
    cursor.advance();
    let mut ahead = *cursor;
    let name = ahead.take_while(is_name);
    let (handle, suffix) = if cursor.eat('<') {
        let uri = cursor.take_while(|c| is_uri(c) || ",[]".contains(c));
        cursor.eat('>').then_some((String::new(), uri))?
    } else if ahead.eat('!') {
        *cursor = ahead;
        (format!("!{name}!"), cursor.take_while(is_uri))
    } else {
        match cursor.take_while(is_uri) {
            "" => (String::new(), "!"),
            suffix => ("!".to_owned(), suffix),
        }
    };
    let next = cursor.peek(0);
    (!suffix.is_empty() && (is_gap(next) || (in_flow && next == ','))).then(|| Kind::Tag {
        handle,
        suffix: suffix.to_owned(),
    })
}
