//! Paths, and the removal of their dot segments.

/// The mode decides whether leading dot segments that carry meaning are kept.
#[derive(Clone, Copy, PartialEq)]
pub enum DotMode {
    Absolute,
    Relative,
}

#[derive(Clone)]
pub struct Path {
    /// This is set for a leading slash that does not follow a host.
    pub absolute: bool,
    pub segments: Vec<String>,
}

impl Path {
    pub fn remove_dot_segments(&mut self, mode: DotMode, has_host: bool) {
        let relative = mode == DotMode::Relative;
        let mut remaining = std::mem::take(&mut self.segments).into_iter().peekable();
        let kept = &mut self.segments;
        while let Some(segment) = remaining.next() {
            let next = remaining.peek();
            match segment.as_str() {
                "." => {
                    let shields_colon = next.is_some_and(|next| next.contains(':'));
                    if relative && kept.is_empty() && shields_colon {
                        kept.push(segment);
                    } else if next.is_none() && (has_host || !kept.is_empty()) {
                        kept.push(String::new());
                    }
                }
                ".." if relative && kept.last().is_none_or(|last| last == "..") => {
                    kept.push(segment);
                }
                ".." => {
                    let removed = kept.pop().is_some();
                    if next.is_none() && (removed || !self.absolute) {
                        kept.push(String::new());
                    }
                }
                _ => kept.push(segment),
            }
        }
    }

    /// Removes a lone empty segment that would not show in the text.
    pub fn trim(&mut self, has_host: bool) {
        if !self.absolute && !has_host && self.segments == [""] {
            self.segments.clear();
        }
    }

    /// Puts a dot first if the path could be mistaken for an authority.
    pub fn guard(&mut self) {
        let is_empty = |index: usize| self.segments.get(index).is_some_and(String::is_empty);
        if is_empty(0) && (self.absolute || is_empty(1)) {
            self.segments.insert(0, ".".to_owned());
        }
    }
}
