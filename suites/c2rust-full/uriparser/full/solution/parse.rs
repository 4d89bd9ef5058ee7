//! The `URI-reference` grammar of RFC 3986.

use crate::error::{Error, Result};
use crate::escape::{is_unreserved, units, Unit};
use crate::path::Path;
use crate::uri::{Authority, Host, HostKind, Uri};

const SUB_DELIMITERS: &[u8] = b"!$&'()*+,;=";

pub fn parse(text: &str) -> Result<Uri> {
    let (text, fragment) = split_suffix(text, '#');
    let (text, query) = split_suffix(text, '?');
    let (scheme, text) = match text.split_once(':') {
        Some((scheme, rest)) if !scheme.contains('/') => (Some(parse_scheme(scheme)?), rest),
        _ => (None, text),
    };
    let (authority, path) = match text.strip_prefix("//") {
        Some(rest) => {
            let (authority, path) = split_suffix(rest, '/');
            let path = Path {
                absolute: false,
                segments: path.map_or(Ok(Vec::new()), parse_segments)?,
            };
            (Some(parse_authority(authority)?), path)
        }
        None => (None, parse_hostless_path(text)?),
    };
    Ok(Uri {
        scheme,
        authority,
        path,
        query: query.map(parse_query_or_fragment).transpose()?,
        fragment: fragment.map(parse_query_or_fragment).transpose()?,
    })
}

/// Splits the text at the first separator, if there is one.
fn split_suffix(text: &str, separator: char) -> (&str, Option<&str>) {
    match text.split_once(separator) {
        Some((head, suffix)) => (head, Some(suffix)),
        None => (text, None),
    }
}

fn accept_if(valid: bool, text: &str) -> Result<String> {
    valid.then(|| text.to_owned()).ok_or(Error::Syntax)
}

fn is_allowed(byte: u8, extra: &[u8]) -> bool {
    is_unreserved(byte) || SUB_DELIMITERS.contains(&byte) || extra.contains(&byte)
}

/// Accepts escapes, unreserved characters, sub-delimiters and the extra characters.
fn parse_component(text: &str, extra: &[u8]) -> Result<String> {
    let valid = units(text).all(|unit| match unit {
        Unit::Literal(byte) => is_allowed(byte, extra),
        Unit::Escaped(_) => true,
    });
    accept_if(valid, text)
}

fn parse_scheme(text: &str) -> Result<String> {
    let is_scheme_character = |c: char| c.is_ascii_alphanumeric() || "+-.".contains(c);
    let starts_with_letter = text.starts_with(|c: char| c.is_ascii_alphabetic());
    let valid = starts_with_letter && text.chars().all(is_scheme_character);
    accept_if(valid, text)
}

fn parse_authority(text: &str) -> Result<Authority> {
    let (user, text) = match text.split_once('@') {
        Some((user, rest)) => (Some(parse_component(user, b":")?), rest),
        None => (None, text),
    };
    let (host, port) = match text.rsplit_once(':') {
        Some((host, port)) if !text.ends_with(']') => (host, Some(parse_port(port)?)),
        _ => (text, None),
    };
    let host = parse_host(host)?;
    Ok(Authority { user, host, port })
}

fn parse_port(text: &str) -> Result<String> {
    accept_if(text.bytes().all(|byte| byte.is_ascii_digit()), text)
}

fn parse_host(text: &str) -> Result<Host> {
    let Some(bracketed) = text.strip_prefix('[') else {
        return Ok(Host {
            text: parse_component(text, b"")?,
            kind: text.parse().map_or(HostKind::Name, HostKind::Ip4),
        });
    };
    let literal = bracketed.strip_suffix(']').ok_or(Error::Syntax)?;
    let kind = if is_future_literal(literal) {
        HostKind::Future
    } else {
        HostKind::Ip6(literal.parse().map_err(|_| Error::Syntax)?)
    };
    Ok(Host {
        text: literal.to_owned(),
        kind,
    })
}

fn is_future_literal(text: &str) -> bool {
    text.strip_prefix(['v', 'V'])
        .and_then(|rest| rest.split_once('.'))
        .is_some_and(|(version, address)| {
            !version.is_empty()
                && !address.is_empty()
                && version.bytes().all(|byte| byte.is_ascii_hexdigit())
                && address.bytes().all(|byte| is_allowed(byte, b":"))
        })
}

fn parse_hostless_path(text: &str) -> Result<Path> {
    let after_slash = text.strip_prefix('/');
    let segments = match after_slash.unwrap_or(text) {
        "" => Vec::new(),
        rest => parse_segments(rest)?,
    };
    Ok(Path {
        absolute: after_slash.is_some(),
        segments,
    })
}

fn parse_segments(text: &str) -> Result<Vec<String>> {
    text.split('/')
        .map(|segment| parse_component(segment, b":@"))
        .collect()
}

fn parse_query_or_fragment(text: &str) -> Result<String> {
    parse_component(text, b":@/?")
}
