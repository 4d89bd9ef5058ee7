//! Syntax-based normalization.

use crate::escape::fix_escapes;
use crate::path::DotMode;
use crate::uri::{Host, Uri};

const SCHEME: u32 = 1 << 0;
const USER: u32 = 1 << 1;
const HOST: u32 = 1 << 2;
const PATH: u32 = 1 << 3;
const QUERY: u32 = 1 << 4;
const FRAGMENT: u32 = 1 << 5;
pub const ALL: u32 = SCHEME | USER | HOST | PATH | QUERY | FRAGMENT;

/// Normalizes the components whose bits are set in the mask.
pub fn normalize(uri: &mut Uri, mask: u32) {
    let selected = |bit: u32| mask & bit != 0;
    if selected(SCHEME) {
        uri.scheme = uri.scheme.as_deref().map(str::to_ascii_lowercase);
    }
    if let Some(authority) = &mut uri.authority {
        if selected(USER) {
            authority.user = authority.user.as_deref().map(fix_escapes);
        }
        if selected(HOST) && !authority.host.is_address() {
            authority.host.text = fix_escapes(&authority.host.text).to_ascii_lowercase();
        }
    }
    if selected(PATH) {
        normalize_path(uri);
    }
    if selected(QUERY) {
        uri.query = uri.query.as_deref().map(fix_escapes);
    }
    if selected(FRAGMENT) {
        uri.fragment = uri.fragment.as_deref().map(fix_escapes);
    }
}

fn normalize_path(uri: &mut Uri) {
    for segment in &mut uri.path.segments {
        *segment = fix_escapes(segment);
    }
    let mode = if uri.scheme.is_none() && !uri.path.absolute {
        DotMode::Relative
    } else {
        DotMode::Absolute
    };
    let has_host = uri.has_host();
    uri.path.remove_dot_segments(mode, has_host);
    uri.path.trim(has_host);
}

/// Returns the mask of the components that are not in their normal form.
pub fn required_mask(uri: &Uri) -> u32 {
    let user = uri.authority.as_ref().and_then(|it| it.user.as_deref());
    let host_is_abnormal = |host: &Host| has_capital(&host.text) || needs_fixing(&host.text);
    let segment_is_abnormal = |text: &String| text == "." || text == ".." || needs_fixing(text);
    let findings = [
        (SCHEME, uri.scheme.as_deref().is_some_and(has_capital)),
        (USER, user.is_some_and(needs_fixing)),
        (HOST, uri.host().is_some_and(host_is_abnormal)),
        (PATH, uri.path.segments.iter().any(segment_is_abnormal)),
        (QUERY, uri.query.as_deref().is_some_and(needs_fixing)),
        (FRAGMENT, uri.fragment.as_deref().is_some_and(needs_fixing)),
    ];
    findings
        .into_iter()
        .filter_map(|(bit, abnormal)| abnormal.then_some(bit))
        .sum()
}

fn has_capital(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_uppercase())
}

fn needs_fixing(text: &str) -> bool {
    fix_escapes(text) != text
}
