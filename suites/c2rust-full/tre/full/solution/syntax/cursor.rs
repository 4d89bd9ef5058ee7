//! Steps through the text of a pattern.

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn is_at(&self, text: &str) -> bool {
        self.rest.starts_with(text)
    }

    pub fn peek(&self, distance: usize) -> Option<char> {
        self.rest.chars().nth(distance)
    }

    pub fn take(&mut self) -> Option<char> {
        let character = self.peek(0)?;
        self.rest = &self.rest[character.len_utf8()..];
        Some(character)
    }

    /// Moves past `text` if it comes next, and tells whether it did.
    pub fn accept(&mut self, text: &str) -> bool {
        let found = self.is_at(text);
        if found {
            self.rest = &self.rest[text.len()..];
        }
        found
    }

    /// Takes everything before `delimiter`, or all that is left if there is none.
    pub fn take_until(&mut self, delimiter: &str) -> &'a str {
        let length = self.rest.find(delimiter).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    pub fn decimal(&mut self) -> Option<u32> {
        self.number(10, usize::MAX)
    }

    /// Takes a number of at least one digit. Its value saturates.
    pub fn number(&mut self, radix: u32, max_digits: usize) -> Option<u32> {
        let digits = self.rest.chars().map_while(|it| it.to_digit(radix));
        let mut value: Option<u32> = None;
        for digit in digits.take(max_digits) {
            let shifted = value.unwrap_or(0).saturating_mul(radix);
            value = Some(shifted.saturating_add(digit));
            self.take();
        }
        value
    }
}
