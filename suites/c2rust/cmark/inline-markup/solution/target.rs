//! Link targets: inline ones, and references to definitions.

use std::collections::HashMap;

const ENTITIES: [(&str, char); 2] = [("&amp;", '&'), ("&copy;", '\u{a9}')];

#[derive(Clone)]
pub struct Target {
    pub url: String,
    pub title: Option<String>,
}

pub type Definitions = HashMap<String, Target>;

pub fn read_definitions(text: &str) -> Definitions {
    let read = |line: &str| {
        let (label, rest) = line.strip_prefix('[')?.split_once("]: ")?;
        let (url, title) = match rest.split_once(' ') {
            Some((url, title)) => (url, Some(title.trim_matches('"').to_owned())),
            None => (rest, None),
        };
        Some((
            normalize(label),
            Target {
                url: url.to_owned(),
                title,
            },
        ))
    };
    text.lines().rev().filter_map(read).collect()
}

fn numeric_entity(text: &str) -> Option<(char, &str)> {
    let (number, rest) = text.strip_prefix("&#")?.split_once(';')?;
    let (digits, radix, longest) = match number.strip_prefix(['x', 'X']) {
        Some(digits) => (digits, 16, 6),
        None => (number, 10, 7),
    };
    if digits.len() > longest || digits.starts_with('+') {
        return None;
    }
    let code = u32::from_str_radix(digits, radix).ok()?;
    let c = char::from_u32(code).filter(|&c| c != '\0');
    Some((c.unwrap_or(char::REPLACEMENT_CHARACTER), rest))
}

/// The first character of the text, or the entity that starts it, and what follows.
pub fn next_decoded(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    ENTITIES
        .iter()
        .find_map(|&(name, c)| Some((c, text.strip_prefix(name)?)))
        .or_else(|| numeric_entity(text))
        .or_else(|| Some((chars.next()?, chars.as_str())))
}

/// The target of the link text `content`, and what follows it in `after`, the source after `]`.
pub fn find<'a>(
    content: &str,
    after: &'a str,
    definitions: &Definitions,
) -> Option<(Target, &'a str)> {
    inline(after).or_else(|| {
        let (label, rest) = match bracketed(after) {
            Some((label, rest)) if label.trim_ascii().is_empty() => (content, rest),
            Some(found) => found,
            None => (content, after),
        };
        Some((definitions.get(&normalize(label))?.clone(), rest))
    })
}

fn normalize(label: &str) -> String {
    label
        .split_ascii_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

fn bracketed(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?;
    let mut escaped = false;
    for (at, c) in text.char_indices() {
        match c {
            '[' if !escaped => return None,
            ']' if !escaped => return Some((&text[..at], &text[at + 1..])),
            _ => escaped = c == '\\' && !escaped,
        }
    }
    None
}

fn inline(text: &str) -> Option<(Target, &str)> {
    let (url, after) = destination(text.strip_prefix('(')?.trim_ascii_start())?;
    let spaced = after.trim_ascii_start();
    let (title, rest) = match title(spaced) {
        Some((title, rest)) if spaced.len() < after.len() => (Some(unescape(title)), rest),
        _ => (None, spaced),
    };
    Some((
        Target {
            url: unescape(url),
            title,
        },
        rest.trim_ascii_start().strip_prefix(')')?,
    ))
}

fn destination(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, c) in text.char_indices() {
        match c {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            ')' | ' ' | '\n' => return (depth == 0).then(|| text.split_at(at)),
            _ => {}
        }
    }
    None
}

fn title(text: &str) -> Option<(&str, &str)> {
    let open = text.chars().next().filter(|c| "\"'(".contains(*c))?;
    let close = if open == '(' { ')' } else { open };
    text[1..]
        .split_once(close)
        .filter(|(title, _)| !title.contains(open))
}

fn unescape(mut text: &str) -> String {
    let mut plain = String::new();
    let mut escaped = false;
    while let Some((c, rest)) = next_decoded(text) {
        if escaped && c.is_ascii_punctuation() {
            plain.pop();
        }
        escaped = c == '\\' && !escaped;
        plain.push(c);
        text = rest;
    }
    plain
}
