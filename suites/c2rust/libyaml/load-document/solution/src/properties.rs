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
    let words: Vec<&str> = cursor.rest_of_line().split(' ').collect();
    cursor.eat('\n');
    match words[..] {
        ["%YAML", version] => {
            let (major, minor) = version.split_once('.')?;
            let version: (u32, u32) = (major.parse().ok()?, minor.parse().ok()?);
            Some(Kind::VersionDirective {
                compatible: matches!(version, (1, 1 | 2)),
            })
        }
        ["%TAG", handle, prefix] => Some(Kind::TagDirective {
            handle: handle.to_owned(),
            prefix: prefix.to_owned(),
        }),
        _ => None,
    }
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
