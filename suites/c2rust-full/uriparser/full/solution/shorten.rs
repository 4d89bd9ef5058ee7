//! Creation of a reference from a URI and a base.

use crate::error::{Error, Result};
use crate::path::Path;
use crate::uri::Uri;

/// Removes from the URI what the base implies. With `domain_root`, the path starts at the root.
pub fn shorten(mut uri: Uri, base: &Uri, domain_root: bool) -> Result<Uri> {
    if base.scheme.is_none() {
        return Err(Error::ShortenRelativeBase);
    }
    if uri.scheme.is_none() {
        return Err(Error::ShortenRelativeSource);
    }
    if uri.scheme != base.scheme {
        return Ok(uri);
    }
    uri.scheme = None;
    if !share_host(&uri, base) {
        return Ok(uri);
    }
    uri.authority = None;
    if domain_root {
        uri.path.absolute = true;
        uri.path.guard();
    } else {
        uri.path = relative_path(&uri.path.segments, &base.path.segments);
    }
    Ok(uri)
}

fn share_host(uri: &Uri, base: &Uri) -> bool {
    match (uri.host(), base.host()) {
        (Some(host), Some(other)) if host.is_address() => host == other,
        (Some(host), Some(other)) => host.text == other.text,
        (None, None) => true,
        _ => false,
    }
}

fn relative_path(mut target: &[String], mut base: &[String]) -> Path {
    while let ([segment, target_rest @ ..], [other, base_rest @ ..]) = (target, base) {
        let only_one_ends = target_rest.is_empty() != base_rest.is_empty();
        if segment != other || (segment.is_empty() && only_one_ends) {
            break;
        }
        (target, base) = (target_rest, base_rest);
    }
    let mut segments = vec!["..".to_owned(); base.len().saturating_sub(1)];
    segments.extend_from_slice(target);
    let is_ambiguous = |first: &String| first.is_empty() || first.contains(':');
    if segments.first().is_some_and(is_ambiguous) {
        segments.insert(0, ".".to_owned());
    }
    Path {
        absolute: false,
        segments,
    }
}
