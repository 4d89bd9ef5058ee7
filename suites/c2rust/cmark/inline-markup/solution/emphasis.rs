//! Runs of `*` and `_`, and how they pair up.

use crate::classes::{is_punctuation, is_space};
use crate::parser::Inline;

#[derive(Clone, Copy)]
pub struct Run {
    pub symbol: char,
    /// How many characters are still unused.
    pub left: usize,
    length: usize,
    can_open: bool,
    can_close: bool,
    offset: usize,
}

impl Run {
    /// Reads the run that starts at `offset`.
    pub fn read(source: &str, offset: usize, symbol: char) -> Self {
        let rest = source[offset..].trim_start_matches(symbol);
        let length = source.len() - offset - rest.len();
        let before = source[..offset].chars().next_back().unwrap_or(' ');
        let after = rest.chars().next().unwrap_or(' ');
        let (left, right) = (flanks(after, before), flanks(before, after));
        let star = symbol == '*';
        Self {
            symbol,
            left: length,
            length,
            can_open: left && (star || !right || is_punctuation(before)),
            can_close: right && (star || !left || is_punctuation(after)),
            offset,
        }
    }

    fn opens(&self, closer: &Run) -> bool {
        let skipped = (closer.can_open || self.can_close)
            && (self.length + closer.length) % 3 == 0
            && closer.length % 3 != 0;
        self.can_open && self.left > 0 && self.symbol == closer.symbol && !skipped
    }
}

fn flanks(inner: char, outer: char) -> bool {
    !is_space(inner) && (!is_punctuation(inner) || is_space(outer) || is_punctuation(outer))
}

/// Wraps what lies between matching runs. Runs left over stand for their characters.
pub fn resolve(inlines: Vec<Inline>) -> Vec<Inline> {
    let mut done = Vec::new();
    let mut underscore_floor = 0;
    for mut inline in inlines {
        match &mut inline {
            Inline::Run(closer) if closer.can_close => {
                let floor = if closer.symbol == '_' {
                    underscore_floor
                } else {
                    0
                };
                while closer.left > 0 && close(&mut done, closer, floor) {}
                if closer.left > 0 && closer.symbol == '_' {
                    underscore_floor = closer.offset;
                }
            }
            _ => {}
        }
        done.push(inline);
    }
    done
}

fn close(done: &mut Vec<Inline>, closer: &mut Run, floor: usize) -> bool {
    let found = done
        .iter_mut()
        .enumerate()
        .rev()
        .find_map(|(index, inline)| match inline {
            Inline::Run(run) if run.offset >= floor && run.opens(closer) => Some((index, run)),
            _ => None,
        });
    let Some((index, opener)) = found else {
        return false;
    };
    let used = opener.left.min(closer.left).min(2);
    opener.left -= used;
    closer.left -= used;
    let content = done.split_off(index + 1);
    done.push(if used == 2 {
        Inline::Strong(content)
    } else {
        Inline::Emphasis(content)
    });
    true
}
