//! Holds the text that is searched, and decides which assertions hold in it.

use crate::charset::is_word_character;

#[derive(Clone, Copy)]
pub enum Assertion {
    LineStart { multiline: bool },
    LineEnd { multiline: bool },
    WordStart,
    WordEnd,
    WordBoundary,
    NotWordBoundary,
}

pub struct Subject {
    pub characters: Vec<char>,
    pub starts_line: bool,
    pub ends_line: bool,
}

impl Subject {
    pub fn at(&self, position: usize) -> Option<char> {
        self.characters.get(position).copied()
    }

    pub fn byte_offset(&self, position: usize) -> usize {
        let before = self.characters[..position].iter();
        before.map(|character| character.len_utf8()).sum()
    }

    pub fn satisfies(&self, assertion: Assertion, position: usize) -> bool {
        let before = position.checked_sub(1).and_then(|index| self.at(index));
        let after = self.at(position);
        let word_before = before.is_some_and(is_word_character);
        let word_after = after.is_some_and(is_word_character);
        let at_boundary = before.is_none() || after.is_none() || word_before != word_after;
        match assertion {
            Assertion::LineStart { multiline } => {
                before.map_or(self.starts_line, |it| multiline && it == '\n')
            }
            Assertion::LineEnd { multiline } => {
                after.map_or(self.ends_line, |it| multiline && it == '\n')
            }
            Assertion::WordStart => !word_before && word_after,
            Assertion::WordEnd => word_before && !word_after,
            Assertion::WordBoundary => at_boundary,
            Assertion::NotWordBoundary => !at_boundary,
        }
    }
}
