//! Finds the plain scalar at the start of a text.

/// This stands for the end of the text, which never contains it.
const END: char = '\0';

pub struct Scalar {
    pub value: String,
    pub end_column: usize,
}

fn is_break(character: char) -> bool {
    matches!(character, '\n' | '\u{2028}' | '\u{2029}')
}

fn is_gap(character: char) -> bool {
    is_break(character) || matches!(character, ' ' | '\t' | END)
}

struct Cursor<'a> {
    rest: &'a str,
    line: usize,
    column: usize,
}

impl Cursor<'_> {
    fn peek(&self, ahead: usize) -> char {
        self.rest.chars().nth(ahead).unwrap_or(END)
    }

    fn advance(&mut self) -> char {
        let character = self.peek(0);
        self.rest = &self.rest[character.len_utf8()..];
        self.column += 1;
        if is_break(character) {
            (self.line, self.column) = (self.line + 1, 0);
        }
        character
    }

    fn take_until(&mut self, stops: impl Fn(&Self) -> bool) -> String {
        let mut taken = String::new();
        while self.peek(0) != END && !stops(self) {
            taken.push(self.advance());
        }
        taken
    }

    fn at_marker(&self) -> bool {
        self.column == 0
            && (self.rest.starts_with("---") || self.rest.starts_with("..."))
            && is_gap(self.peek(3))
    }

    fn at_colon(&self) -> bool {
        self.peek(0) == ':' && is_gap(self.peek(1))
    }

    fn skip_separation(&mut self) {
        loop {
            if self.column == 0 && self.peek(0) == '\u{feff}' {
                self.advance();
            }
            self.take_until(|cursor| cursor.peek(0) != ' ');
            if self.peek(0) == '#' {
                self.take_until(|cursor| is_break(cursor.peek(0)));
            }
            if !is_break(self.peek(0)) {
                return;
            }
            self.advance();
        }
    }
}

fn fold(run: &str) -> String {
    let breaks: String = run.matches(is_break).collect();
    match breaks.as_str() {
        "" => run,
        "\n" => " ",
        breaks => breaks.strip_prefix('\n').unwrap_or(breaks),
    }
    .to_string()
}

fn plain(cursor: &mut Cursor) -> Option<Scalar> {
    let first_line = cursor.line;
    let (mut value, mut run, mut end_column) = (String::new(), String::new(), 0);
    while !(cursor.at_marker() || cursor.at_colon() || matches!(cursor.peek(0), '#' | END)) {
        value += &fold(&run);
        value += &cursor.take_until(|cursor| is_gap(cursor.peek(0)) || cursor.at_colon());
        end_column = cursor.column;
        run = cursor.take_until(|cursor| !is_gap(cursor.peek(0)));
    }
    let is_key = cursor.at_colon() && cursor.line == first_line;
    (!is_key && !value.is_empty()).then_some(Scalar { value, end_column })
}

pub fn first(text: &str) -> Result<Option<Scalar>, &'static str> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}'], "\n");
    let mut cursor = Cursor {
        rest: &text,
        line: 0,
        column: 0,
    };
    cursor.skip_separation();
    match cursor.peek(0) {
        ',' | '[' | ']' | '{' | '}' => Ok(None),
        '-' | '?' if is_gap(cursor.peek(1)) => Ok(None),
        '\t' | '%' | '@' | '`' => Err("found character that cannot start any token"),
        _ => Ok(plain(&mut cursor)),
    }
}
