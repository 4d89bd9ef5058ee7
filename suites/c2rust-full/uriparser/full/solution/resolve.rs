//! Resolution of a reference against a base.

use crate::error::{Error, Result};
use crate::path::DotMode;
use crate::uri::Uri;

/// Resolves the reference. With `ignore_same_scheme`, a scheme equal to the base's counts as none.
pub fn resolve(reference: Uri, base: &Uri, ignore_same_scheme: bool) -> Result<Uri> {
    if base.scheme.is_none() {
        return Err(Error::ResolveRelativeBase);
    }
    let mut target = reference;
    if ignore_same_scheme && target.scheme == base.scheme {
        target.scheme = None;
    }
    if target.scheme.is_some() || target.has_host() {
        let has_host = target.has_host();
        target.path.remove_dot_segments(DotMode::Absolute, has_host);
    } else {
        target.authority = base.authority.clone();
        resolve_path(&mut target, base);
    }
    target.scheme = target.scheme.or_else(|| base.scheme.clone());
    Ok(target)
}

fn resolve_path(target: &mut Uri, base: &Uri) {
    let has_host = base.has_host();
    let path = &mut target.path;
    if path.absolute {
        if has_host {
            path.absolute = false;
            if path.segments.is_empty() {
                path.segments.push(String::new());
            }
        }
        path.remove_dot_segments(DotMode::Absolute, has_host);
    } else if path.segments.is_empty() {
        *path = base.path.clone();
        if target.query.is_none() {
            target.query = base.query.clone();
        }
    } else {
        let mut merged = base.path.clone();
        merged.segments.pop();
        merged.segments.append(&mut path.segments);
        merged.remove_dot_segments(DotMode::Absolute, has_host);
        merged.guard();
        *path = merged;
    }
    path.trim(has_host);
}
