//! Turning texts into words and command lines.

use crate::error::{Error, Result};

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t'..='\r')
}

pub fn non_empty(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

/// Splits a text into words, honouring quotes and backslashes.
pub fn split(text: &str) -> Result<Vec<String>> {
    let mut words = Vec::new();
    let mut word = String::new();
    let mut quote = None;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => {
                let escaped = characters.next().ok_or(Error::BadQuote)?;
                if quote.is_some_and(|quote| quote != escaped) {
                    word.push('\\');
                }
                word.push(escaped);
            }
            _ if quote == Some(character) => quote = None,
            _ if quote.is_some() => word.push(character),
            '\'' | '"' => quote = Some(character),
            _ if is_space(character) => words.push(std::mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    if words.is_empty() {
        return Err(Error::NoArgument);
    }
    Ok(words)
}

/// Turns lines of the forms `name` and `name=value` into a command line.
pub fn flatten(text: &str) -> String {
    text.lines().filter_map(flatten_line).collect()
}

fn flatten_line(line: &str) -> Option<String> {
    let line = line.trim_matches(is_space);
    if line.is_empty() || line.starts_with('#') {
        return None;
    }
    let Some(name_end) = line.find(|character| character == '=' || is_space(character)) else {
        return Some(format!(" --{line}"));
    };
    let (name, rest) = line.split_at(name_end);
    let value = rest.trim_start_matches(is_space).strip_prefix('=')?;
    let value = value.trim_start_matches(is_space);
    (!value.is_empty()).then(|| format!(" --{name}=\"{value}\""))
}
