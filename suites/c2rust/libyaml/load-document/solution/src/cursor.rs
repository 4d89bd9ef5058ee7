//! A reading position in text.

use std::fmt;

/// What the cursor sees beyond the text.
pub const END: char = '\0';

#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub line: i32,
    pub column: i32,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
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

pub fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t'
}

pub fn is_gap(c: char) -> bool {
    is_blank(c) || c == '\n' || c == END
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a str,
    pub mark: Mark,
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self {
            rest,
            mark: Mark::default(),
        }
    }

    pub fn peek(&self, ahead: usize) -> char {
        self.rest.chars().nth(ahead).unwrap_or(END)
    }

    pub fn at_marker(&self) -> bool {
        self.mark.column == 0
            && (self.rest.starts_with("---") || self.rest.starts_with("..."))
            && is_gap(self.peek(3))
    }

    pub fn advance(&mut self) -> char {
        let mut chars = self.rest.chars();
        let c = chars.next().unwrap_or(END);
        self.rest = chars.as_str();
        self.mark.column += 1;
        if c == '\n' {
            self.mark = Mark {
                line: self.mark.line + 1,
                column: 0,
            };
        }
        c
    }

    pub fn eat(&mut self, c: char) -> bool {
        let found = self.peek(0) == c;
        if found {
            self.advance();
        }
        found
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let taken = &self.rest[..self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len())];
        for _ in taken.chars() {
            self.advance();
        }
        taken
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n')
    }

    pub fn skip_comment(&mut self) {
        if self.eat('#') {
            self.rest_of_line();
        }
    }
}
