//! Line prefixes, pending line ends, wrapping and escaping.

#[derive(Clone, Copy)]
pub enum Escape {
    Nothing,
    Text,
    Url,
    Title,
}

#[derive(Default)]
pub struct Writer {
    pub prefix: String,
    pub width: usize,
    pub tight: bool,
    pub in_heading: bool,
    /// Nothing but digits has been written since the block's markers.
    pub content: bool,
    output: String,
    column: usize,
    break_point: Option<usize>,
    line: bool,
    pending: usize,
}

impl Writer {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            line: true,
            content: true,
            ..Self::default()
        }
    }

    pub fn finish(mut self) -> String {
        if !self.output.ends_with('\n') {
            self.output.push('\n');
        }
        self.output
    }

    pub fn cr(&mut self) {
        self.pending = self.pending.max(1);
    }

    pub fn blank(&mut self) {
        self.pending = 2;
    }

    pub fn literal(&mut self, text: &str) {
        self.write(text, false, Escape::Nothing);
    }

    pub fn write(&mut self, text: &str, wrappable: bool, escape: Escape) {
        let wrappable = wrappable && self.width > 0 && !self.in_heading;
        self.end_pending_lines();
        let mut chars = text.chars().peekable();
        while let Some(c) = chars.next() {
            if self.line {
                self.output.push_str(&self.prefix);
                self.column = self.prefix.len();
            }
            match c {
                ' ' if wrappable && self.line => {}
                ' ' if wrappable => {
                    while chars.next_if_eq(&' ').is_some() {}
                    if !chars.peek().is_some_and(char::is_ascii_digit) {
                        self.break_point = Some(self.output.len());
                    }
                    self.push(' ');
                    self.content = false;
                }
                '\n' => {
                    self.push('\n');
                    self.start_line();
                }
                _ => {
                    self.push_escaped(c, chars.peek().copied(), escape);
                    self.line = false;
                    self.content &= c.is_ascii_digit();
                }
            }
            self.wrap();
        }
    }

    fn push(&mut self, c: char) {
        self.output.push(c);
        self.column += 1;
    }

    fn start_line(&mut self) {
        self.column = 0;
        self.break_point = None;
        self.line = true;
        self.content = true;
    }

    fn end_pending_lines(&mut self) {
        let pending = std::mem::take(&mut self.pending).min(if self.tight { 1 } else { 2 });
        if pending == 0 {
            return;
        }
        let body = self.output.trim_end_matches('\n').len();
        match (pending, self.output.len() - body) {
            _ if body == 0 => {}
            (1, 0) | (2, 1) => self.output.push('\n'),
            (2, 0) => self.output.push_str(&format!("\n{}\n", self.prefix)),
            _ => {}
        }
        self.start_line();
    }

    fn push_escaped(&mut self, c: char, next: Option<char>, escape: Escape) {
        let after_digit = self.output.ends_with(|last: char| last.is_ascii_digit());
        let backslash = match (escape, c) {
            (Escape::Nothing, _) => false,
            (Escape::Text, '&') => next.is_some_and(|next| next.is_ascii_alphabetic()),
            (Escape::Text, '-' | '+' | '=') => self.content && !after_digit,
            (Escape::Text, '.' | ')') => {
                self.content && after_digit && matches!(next, None | Some(' '))
            }
            (Escape::Text, _) => "*_[]#<>\\`!".contains(c),
            (Escape::Url, ' ') => return "%20".chars().for_each(|c| self.push(c)),
            (Escape::Url, _) => "`<>\\()".contains(c),
            (Escape::Title, _) => "`<>\"\\".contains(c),
        };
        if backslash {
            self.push('\\');
        }
        self.push(c);
    }

    fn wrap(&mut self) {
        if self.width == 0 || self.column <= self.width || self.line {
            return;
        }
        if let Some(at) = self.break_point.take() {
            self.output
                .replace_range(at..=at, &format!("\n{}", self.prefix));
            self.column = self.output.len() - at - 1;
            self.content = false;
        }
    }
}
