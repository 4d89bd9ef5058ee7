//! A reading position in one line, measured in columns.

const TAB_STOP: usize = 4;

pub fn is_space(c: char) -> bool {
    c == ' ' || c == '\t'
}

fn width_at(c: char, column: usize) -> usize {
    if c == '\t' {
        TAB_STOP - column % TAB_STOP
    } else {
        1
    }
}

pub struct Line<'a> {
    rest: &'a str,
    column: usize,
    inside_tab: bool,
}

impl<'a> Line<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self {
            rest,
            column: 0,
            inside_tab: false,
        }
    }

    /// What follows the indent.
    pub fn text(&self) -> &'a str {
        self.rest.trim_start_matches(is_space)
    }

    pub fn is_blank(&self) -> bool {
        self.text().is_empty()
    }

    pub fn indent_characters(&self) -> usize {
        self.rest.len() - self.text().len()
    }

    pub fn indent(&self) -> usize {
        let spaces = self.rest.chars().take_while(|&c| is_space(c));
        spaces.fold(self.column, |column, c| column + width_at(c, column)) - self.column
    }

    /// Consumes at most this many columns of white space.
    pub fn skip_columns(&mut self, columns: usize) {
        for _ in 0..columns.min(self.indent()) {
            self.column += 1;
            self.inside_tab = self.rest.starts_with('\t') && self.column % TAB_STOP != 0;
            if !self.inside_tab {
                self.rest = &self.rest[1..];
            }
        }
    }

    /// Consumes the indent and a marker of this length.
    pub fn skip_marker(&mut self, length: usize) {
        self.skip_columns(self.indent());
        self.rest = &self.rest[length..];
        self.column += length;
    }

    pub fn skip_quote(&mut self) -> bool {
        let found = self.indent() <= 3 && self.text().starts_with('>');
        if found {
            self.skip_marker(1);
            self.skip_columns(1);
        }
        found
    }

    pub fn use_up(&mut self) {
        self.rest = "";
    }

    /// The rest as a line of code: what is left of a tab becomes spaces.
    pub fn code(&self) -> String {
        if self.inside_tab {
            " ".repeat(width_at('\t', self.column)) + &self.rest[1..]
        } else {
            self.rest.to_owned()
        }
    }
}
