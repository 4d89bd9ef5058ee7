//! Defines the sets that single characters are matched against.

use std::ops::RangeInclusive;

pub type Class = fn(char) -> bool;

#[derive(Clone, Default)]
pub struct CharSet {
    pub ranges: Vec<RangeInclusive<u32>>,
    pub classes: Vec<Class>,
    pub ignore_case: bool,
    pub negated: bool,
}

impl CharSet {
    pub fn single(code_point: u32, ignore_case: bool) -> Self {
        Self {
            ranges: vec![code_point..=code_point],
            ignore_case,
            ..Self::default()
        }
    }

    pub fn of_class(class: Class, negated: bool) -> Self {
        Self {
            classes: vec![class],
            negated,
            ..Self::default()
        }
    }

    pub fn contains(&self, character: char) -> bool {
        let listed =
            self.lists(character) || (self.ignore_case && self.lists(other_case(character)));
        listed != self.negated
    }

    fn lists(&self, character: char) -> bool {
        let code_point = u32::from(character);
        self.ranges.iter().any(|range| range.contains(&code_point))
            || self.classes.iter().any(|class| class(character))
    }
}

pub fn named_class(name: &str) -> Option<Class> {
    Some(match name {
        "alnum" => |it| it.is_ascii_alphanumeric(),
        "alpha" => |it| it.is_ascii_alphabetic(),
        "blank" => |it| matches!(it, ' ' | '\t'),
        "cntrl" => |it| it.is_ascii_control(),
        "digit" => is_digit,
        "graph" => |it| it.is_ascii_graphic(),
        "lower" => |it| it.is_ascii_lowercase(),
        "print" => |it| matches!(it, ' '..='~'),
        "punct" => |it| it.is_ascii_punctuation(),
        "space" => is_space,
        "upper" => |it| it.is_ascii_uppercase(),
        "xdigit" => |it| it.is_ascii_hexdigit(),
        _ => return None,
    })
}

pub fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t'..='\r')
}

pub fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn other_case(character: char) -> char {
    match character {
        'é' => 'É',
        'É' => 'é',
        'ж' => 'Ж',
        'Ж' => 'ж',
        'a'..='z' => character.to_ascii_uppercase(),
        _ => character.to_ascii_lowercase(),
    }
}
