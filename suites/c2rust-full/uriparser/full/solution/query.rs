//! Query strings as lists of keys and values.

use crate::error::{Error, Result};
use crate::escape::{escape, unescape, EscapeOptions, UnescapeOptions};

pub struct Item {
    pub key: Vec<u8>,
    pub value: Option<Vec<u8>>,
}

pub fn dissect(query: &str, options: UnescapeOptions) -> Vec<Item> {
    query
        .split('&')
        .filter(|piece| !piece.is_empty())
        .map(|piece| {
            let mut parts = piece.splitn(2, '=').map(|part| unescape(part, options));
            Item {
                key: parts.next().unwrap_or_default(),
                value: parts.next(),
            }
        })
        .collect()
}

/// Returns the most characters that composing the items could take.
pub fn required_size(items: &[Item], options: EscapeOptions) -> usize {
    fields(items)
        .map(|(separator, text)| separator.len() + worst_size(text, options))
        .sum()
}

/// Composes the items, provided that the worst case of each fits along with a terminator.
pub fn compose(items: &[Item], capacity: usize, options: EscapeOptions) -> Result<String> {
    let limit = capacity.checked_sub(1).ok_or(Error::OutputTooLarge)?;
    let mut query = String::new();
    for (separator, text) in fields(items) {
        query.push_str(separator);
        if query.len() + worst_size(text, options) > limit {
            return Err(Error::OutputTooLarge);
        }
        query.push_str(&escape(text, options));
    }
    Ok(query)
}

/// Lists every key and value, each with the separator that precedes it.
fn fields(items: &[Item]) -> impl Iterator<Item = (&'static str, &[u8])> {
    items.iter().enumerate().flat_map(|(index, item)| {
        let key = (if index == 0 { "" } else { "&" }, item.key.as_slice());
        let value = item.value.as_deref().map(|value| ("=", value));
        std::iter::once(key).chain(value)
    })
}

fn worst_size(text: &[u8], options: EscapeOptions) -> usize {
    text.len() * if options.normalize_breaks { 6 } else { 3 }
}
