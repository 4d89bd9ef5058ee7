//! A cursor over text that keeps track of lines and columns.

use std::fmt;

/// This stands for the end of the text, which never contains it.
pub const END: char = '\0';

#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub line: i32,
    pub column: i32,
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.line, self.column)
    }
}

/// Turns every line break into a line feed, or returns `None` if a character is not allowed.
pub fn normalize(text: &str) -> Option<String> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}'], "\n");
    let is_refused = |c: char| {
        (c.is_control() && !matches!(c, '\t' | '\n')) || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    (!text.contains(is_refused)).then_some(text)
}

pub fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t')
}

pub fn is_gap(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | END)
}

pub struct Reader<'a> {
    rest: &'a str,
    pub mark: Mark,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Reader {
            rest: text,
            mark: Mark::default(),
        }
    }

    pub fn peek(&self) -> char {
        self.rest.chars().next().unwrap_or(END)
    }

    pub fn peek_second(&self) -> char {
        self.rest.chars().nth(1).unwrap_or(END)
    }

    pub fn advance(&mut self) -> char {
        let mut characters = self.rest.chars();
        let character = characters.next().unwrap_or(END);
        self.rest = characters.as_str();
        match character {
            END => {}
            '\n' => self.start_new_line(),
            _ => self.mark.column += 1,
        }
        character
    }

    pub fn start_new_line(&mut self) {
        self.mark.line += 1;
        self.mark.column = 0;
    }

    pub fn accept(&mut self, expected: char) -> bool {
        let found = self.peek() == expected;
        if found {
            self.advance();
        }
        found
    }

    pub fn take_while(&mut self, predicate: impl Fn(char) -> bool) -> &'a str {
        let start = self.rest;
        while self.peek() != END && predicate(self.peek()) {
            self.advance();
        }
        &start[..start.len() - self.rest.len()]
    }

    /// Consumes the rest of the line, but not its line feed.
    pub fn take_line(&mut self) -> &'a str {
        self.take_while(|next| next != '\n')
    }

    pub fn skip_comment(&mut self) {
        if self.peek() == '#' {
            self.take_line();
        }
    }

    pub fn at_marker(&self) -> bool {
        self.mark.column == 0
            && (self.rest.starts_with("---") || self.rest.starts_with("..."))
            && self.rest[3..].chars().next().is_none_or(is_gap)
    }
}
