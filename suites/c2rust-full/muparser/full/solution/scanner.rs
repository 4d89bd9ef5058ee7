//! Reads the tokens of an expression on demand.

use crate::environment::Table;

const MAX_BINARY_DIGITS: usize = 31;

pub fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// A position in an expression. It always rests at a token or at the end, never at white space.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text.trim_start(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn is_at(&self, symbol: char) -> bool {
        self.rest.starts_with(symbol)
    }

    pub fn advance(&mut self, length: usize) {
        *self = Self::new(&self.rest[length..]);
    }

    /// Moves past `symbol` if it comes next, and tells whether it did.
    pub fn accept(&mut self, symbol: char) -> bool {
        let found = self.is_at(symbol);
        if found {
            self.advance(symbol.len_utf8());
        }
        found
    }

    pub fn peek_name(&self) -> Option<&'a str> {
        let name = leading_run(self.rest, is_name_character);
        name.starts_with(|first: char| !first.is_ascii_digit())
            .then_some(name)
    }

    /// Tells whether an opening parenthesis directly follows the name that comes next.
    pub fn is_at_call(&self) -> bool {
        self.peek_name()
            .is_some_and(|name| self.rest[name.len()..].starts_with('('))
    }

    /// Finds the longest operator of a table that comes next, and returns it with its length.
    pub fn peek_operator<T: Copy>(&self, operators: &Table<T>) -> Option<(usize, T)> {
        operators
            .iter()
            .filter(|(name, _)| self.rest.starts_with(name.as_str()))
            .map(|(name, operator)| (name.len(), *operator))
            .max_by_key(|&(length, _)| length)
    }

    pub fn string_literal(&mut self) -> Option<String> {
        let body = self.rest.strip_prefix('"')?;
        let (length, _) = body
            .match_indices('"')
            .find(|&(index, _)| !body[..index].ends_with('\\'))?;
        self.advance(length + 2);
        Some(body[..length].replace("\\\"", "\""))
    }

    pub fn real_number(&mut self, decimal_point: char) -> Option<f64> {
        let mut length = leading_digits(self.rest, 10).len();
        if let Some(fraction) = self.rest[length..].strip_prefix(decimal_point) {
            length += decimal_point.len_utf8() + leading_digits(fraction, 10).len();
        }
        length += exponent_length(&self.rest[length..]);
        let spelling = self.rest[..length].replacen(decimal_point, ".", 1);
        let value = spelling.parse().ok()?;
        self.advance(length);
        Some(value)
    }

    pub fn integer_number(&mut self) -> Option<f64> {
        self.marked_integer("0x", 16, usize::MAX)
            .or_else(|| self.marked_integer("#", 2, MAX_BINARY_DIGITS))
            .or_else(|| self.marked_integer("", 10, usize::MAX))
    }

    pub fn octal_number(&mut self) -> Option<f64> {
        self.marked_integer("@", 8, usize::MAX)
    }

    fn marked_integer(&mut self, mark: &str, radix: u32, max_digits: usize) -> Option<f64> {
        let digits = leading_digits(self.rest.strip_prefix(mark)?, radix);
        if !(1..=max_digits).contains(&digits.len()) {
            return None;
        }
        self.advance(mark.len() + digits.len());
        let values = digits.chars().filter_map(|digit| digit.to_digit(radix));
        Some(values.fold(0.0, |number, value| {
            number * f64::from(radix) + f64::from(value)
        }))
    }
}

fn leading_run(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(belongs).len()]
}

fn leading_digits(text: &str, radix: u32) -> &str {
    leading_run(text, |character| character.is_digit(radix))
}

/// Measures the exponent at the start of `text`, which is empty unless it has digits.
fn exponent_length(text: &str) -> usize {
    let Some(signed) = text.strip_prefix(['e', 'E']) else {
        return 0;
    };
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    match leading_digits(unsigned, 10).len() {
        0 => 0,
        digit_count => text.len() - unsigned.len() + digit_count,
    }
}
