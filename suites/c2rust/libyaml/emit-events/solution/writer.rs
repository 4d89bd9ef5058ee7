//! The writing primitives.

pub struct Writer {
    pub output: String,
    pub step: usize,
    /// None outside the root node.
    pub indent: Option<usize>,
    pub white: bool,
    pub margin: bool,
    width: usize,
    column: usize,
}

impl Writer {
    pub fn new(step: usize, width: usize) -> Self {
        Self {
            output: String::new(),
            step,
            indent: None,
            white: true,
            margin: true,
            width,
            column: 0,
        }
    }

    pub fn is_long(&self) -> bool {
        self.column > self.width
    }

    pub fn raise_indent(&mut self, block_collection: bool) {
        self.indent = Some(match self.indent {
            None if block_collection => 0,
            indent => indent.unwrap_or(0) + self.step,
        });
    }

    pub fn put(&mut self, c: char) {
        let line_feed = c == '\n';
        self.output.push(c);
        self.column = if line_feed { 0 } else { self.column + 1 };
        (self.white, self.margin) = (line_feed, line_feed);
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|c| self.put(c));
    }

    pub fn align(&mut self) {
        let indent = self.indent.unwrap_or(0);
        if !self.margin || self.column > indent || (self.column == indent && !self.white) {
            self.put('\n');
        }
        self.write(&" ".repeat(indent - self.column));
        (self.white, self.margin) = (true, true);
    }

    pub fn spaced(&mut self, text: &str) {
        if !self.white {
            self.put(' ');
        }
        self.write(text);
    }

    pub fn bullet(&mut self, text: &str) {
        let margin = self.margin;
        self.spaced(text);
        self.margin = margin;
    }
}
