use Kind::*;

/// NUL can stand for the end because texts with control characters are rejected.
const END: char = '\0';

#[derive(Clone, Copy, Default)]
pub struct Mark {
    pub line: i32,
    pub column: i32,
}

impl std::fmt::Display for Mark {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    StreamStart,
    StreamEnd,
    VersionDirective(u32, u32),
    TagDirective(String, String),
    DocumentStart,
    DocumentEnd,
    BlockSequenceStart,
    BlockMappingStart,
    BlockEnd,
    FlowSequenceStart,
    FlowSequenceEnd,
    FlowMappingStart,
    FlowMappingEnd,
    BlockEntry,
    FlowEntry,
    Key,
    Value,
    Alias(String),
    Anchor(String),
    Tag(String, String),
    Scalar(&'static str, String),
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub start: Mark,
    pub end: Mark,
}

pub type Outcome<T> = Result<T, (Mark, &'static str)>;

struct Candidate {
    index: usize,
    mark: Mark,
    required: bool,
}

#[derive(Default)]
struct Scanner {
    text: Vec<char>,
    at: usize,
    mark: Mark,
    start: Mark,
    indent: i32,
    indents: Vec<i32>,
    allow: bool,
    candidates: Vec<Option<Candidate>>,
    tokens: Vec<Token>,
}

fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t'
}

fn is_gap(c: char) -> bool {
    is_blank(c) || c == '\n' || c == END
}

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

fn is_uri(c: char) -> bool {
    is_name(c) || ";/?:@&=+$.!~*'()".contains(c)
}

fn is_full_uri(c: char) -> bool {
    is_uri(c) || ",[]".contains(c)
}

fn fold(run: &str) -> String {
    match run.matches('\n').count() {
        0 => run.into(),
        1 => " ".into(),
        count => "\n".repeat(count - 1),
    }
}

fn forget(slot: &mut Option<Candidate>) -> Outcome<()> {
    match slot.take() {
        Some(candidate) if candidate.required => {
            Err((candidate.mark, "could not find expected ':'"))
        }
        _ => Ok(()),
    }
}

pub fn quote(text: &str) -> String {
    let escaped: String = text
        .bytes()
        .map(|byte| match byte {
            0..=31 | 127.. | b'"' | b'\\' => format!("\\x{byte:02x}"),
            _ => (byte as char).to_string(),
        })
        .collect();
    format!("\"{escaped}\"")
}

pub fn scan(text: &str) -> Outcome<Vec<Token>> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{85}'], "\n");
    if text.contains(|c: char| {
        c.is_control() && c != '\t' && c != '\n' || c == '\u{FFFE}' || c == '\u{FFFF}'
    }) {
        return Err((Mark::default(), "control characters are not allowed"));
    }
    let mut scanner = Scanner {
        text: text.chars().collect(),
        indent: -1,
        allow: true,
        candidates: vec![None],
        ..Default::default()
    };
    scanner.add(StreamStart);
    while scanner.tokens.last().unwrap().kind != StreamEnd {
        scanner.next_token()?;
    }
    Ok(scanner.tokens)
}

impl Scanner {
    fn ahead(&self, distance: usize) -> char {
        *self.text.get(self.at + distance).unwrap_or(&END)
    }

    fn peek(&self) -> char {
        self.ahead(0)
    }

    fn advance(&mut self) -> char {
        let c = self.peek();
        self.at += 1;
        if c == '\n' {
            self.mark = Mark {
                line: self.mark.line + 1,
                column: 0,
            };
        } else {
            self.mark.column += 1;
        }
        c
    }

    fn eat(&mut self, c: char) -> bool {
        let found = self.peek() == c;
        if found {
            self.advance();
        }
        found
    }

    fn take(&mut self, accepts: impl Fn(char) -> bool) -> String {
        let mut taken = String::new();
        while self.peek() != END && accepts(self.peek()) {
            taken.push(self.advance());
        }
        taken
    }

    fn require(&self, holds: bool, message: &'static str) -> Outcome<()> {
        if holds {
            Ok(())
        } else {
            Err((self.start, message))
        }
    }

    fn take_some(&mut self, accepts: fn(char) -> bool, message: &'static str) -> Outcome<String> {
        let taken = self.take(accepts);
        self.require(!taken.is_empty(), message)?;
        Ok(taken)
    }

    fn in_block(&self) -> bool {
        self.candidates.len() == 1
    }

    fn at_marker(&self) -> bool {
        self.mark.column == 0
            && matches!(
                self.text[self.at..],
                ['-', '-', '-', ..] | ['.', '.', '.', ..]
            )
            && is_gap(self.ahead(3))
    }

    fn add_until(&mut self, kind: Kind, end: Mark) {
        self.tokens.push(Token {
            kind,
            start: self.start,
            end,
        });
    }

    fn add(&mut self, kind: Kind) {
        self.add_until(kind, self.mark);
    }

    fn add_indicator(&mut self, kind: Kind, allow: bool) {
        self.advance();
        self.add(kind);
        self.allow = allow;
    }

    fn drop_candidate(&mut self) -> Outcome<()> {
        forget(self.candidates.last_mut().unwrap())
    }

    fn note(&mut self) -> Outcome<()> {
        if self.allow {
            self.drop_candidate()?;
            let required = self.in_block() && self.mark.column == self.indent;
            *self.candidates.last_mut().unwrap() = Some(Candidate {
                index: self.tokens.len(),
                mark: self.mark,
                required,
            });
        }
        self.allow = false;
        Ok(())
    }

    fn expire(&mut self) -> Outcome<()> {
        for slot in &mut self.candidates {
            if slot.as_ref().is_some_and(|old| {
                old.mark.line < self.mark.line || old.mark.column + 1024 < self.mark.column
            }) {
                forget(slot)?;
            }
        }
        Ok(())
    }

    fn open(&mut self, mark: Mark, kind: Kind, index: usize) {
        if self.in_block() && self.indent < mark.column {
            self.indents.push(self.indent);
            self.indent = mark.column;
            self.tokens.insert(
                index,
                Token {
                    kind,
                    start: mark,
                    end: mark,
                },
            );
        }
    }

    fn open_here(&mut self, kind: Kind, message: &'static str) -> Outcome<()> {
        self.require(self.allow || !self.in_block(), message)?;
        self.open(self.mark, kind, self.tokens.len());
        self.drop_candidate()
    }

    fn close(&mut self, column: i32) {
        while self.in_block() && self.indent > column {
            self.add(BlockEnd);
            self.indent = self.indents.pop().unwrap();
        }
    }

    fn close_all(&mut self) -> Outcome<()> {
        self.close(-1);
        self.allow = false;
        self.drop_candidate()
    }

    fn skip_comment(&mut self) {
        if self.peek() == '#' {
            self.take(|c| c != '\n');
        }
    }

    fn finish_line(&mut self) -> Outcome<()> {
        self.take(is_blank);
        self.skip_comment();
        let ended = self.eat('\n') || self.peek() == END;
        self.require(ended, "did not find expected comment or line break")
    }

    fn next_token(&mut self) -> Outcome<()> {
        let block = self.in_block();
        loop {
            let skips_tabs = !(block && self.allow);
            self.take(|c| c == ' ' || c == '\t' && skips_tabs);
            self.skip_comment();
            if !self.eat('\n') {
                break;
            }
            self.allow |= block;
        }
        self.start = self.mark;
        self.expire()?;
        self.close(self.mark.column);
        let before_gap = is_gap(self.ahead(1));
        let c = self.peek();
        match c {
            END => {
                if self.mark.column != 0 {
                    self.mark = Mark {
                        line: self.mark.line + 1,
                        column: 0,
                    };
                    self.start = self.mark;
                }
                self.close_all()?;
                self.expire()?;
                self.add(StreamEnd);
            }
            '%' if self.mark.column == 0 => {
                self.close_all()?;
                let kind = self.directive()?;
                self.add(kind);
                self.finish_line()?;
            }
            _ if self.at_marker() => {
                self.close_all()?;
                for _ in 0..3 {
                    self.advance();
                }
                self.add(if c == '-' { DocumentStart } else { DocumentEnd });
            }
            '[' | '{' => {
                self.note()?;
                self.candidates.push(None);
                self.add_indicator(
                    if c == '[' {
                        FlowSequenceStart
                    } else {
                        FlowMappingStart
                    },
                    true,
                );
            }
            ']' | '}' => {
                self.drop_candidate()?;
                if !block {
                    self.candidates.pop();
                }
                self.add_indicator(
                    if c == ']' {
                        FlowSequenceEnd
                    } else {
                        FlowMappingEnd
                    },
                    false,
                );
            }
            ',' => {
                self.drop_candidate()?;
                self.add_indicator(FlowEntry, true);
            }
            '-' if before_gap => {
                self.open_here(
                    BlockSequenceStart,
                    "block sequence entries are not allowed in this context",
                )?;
                self.add_indicator(BlockEntry, true);
            }
            '?' if before_gap || !block => {
                self.open_here(
                    BlockMappingStart,
                    "mapping keys are not allowed in this context",
                )?;
                self.add_indicator(Key, block);
            }
            ':' if before_gap || !block => match self.candidates.last_mut().unwrap().take() {
                Some(Candidate { index, mark, .. }) => {
                    self.tokens.insert(
                        index,
                        Token {
                            kind: Key,
                            start: mark,
                            end: mark,
                        },
                    );
                    self.open(mark, BlockMappingStart, index);
                    self.add_indicator(Value, false);
                }
                None => {
                    self.open_here(
                        BlockMappingStart,
                        "mapping values are not allowed in this context",
                    )?;
                    self.add_indicator(Value, block);
                }
            },
            '*' | '&' => {
                self.note()?;
                self.advance();
                let name = self.take(is_name);
                self.require(
                    !name.is_empty() && (is_gap(self.peek()) || "?:,]}%@`".contains(self.peek())),
                    "did not find expected alphabetic or numeric character",
                )?;
                self.add(if c == '*' { Alias(name) } else { Anchor(name) });
            }
            '!' => {
                self.note()?;
                let kind = self.tag()?;
                self.require(
                    is_gap(self.peek()) || !block && self.peek() == ',',
                    "did not find expected whitespace or line break",
                )?;
                self.add(kind);
            }
            '|' | '>' if block => {
                self.drop_candidate()?;
                self.allow = true;
                self.block_scalar()?;
            }
            '\'' | '"' => {
                self.note()?;
                self.quoted_scalar()?;
            }
            '\t' | '|' | '>' | '%' | '@' | '`' => {
                return Err((self.start, "found character that cannot start any token"))
            }
            _ => {
                self.note()?;
                self.plain_scalar()?;
            }
        }
        Ok(())
    }

    fn version_number(&mut self) -> Outcome<u32> {
        let digits = self.take_some(
            |c| c.is_ascii_digit(),
            "did not find expected version number",
        )?;
        self.require(digits.len() <= 9, "found extremely long version number")?;
        Ok(digits.parse().unwrap())
    }

    fn directive(&mut self) -> Outcome<Kind> {
        self.advance();
        let name = self.take_some(is_name, "could not find expected directive name")?;
        self.require(
            is_gap(self.peek()),
            "found unexpected non-alphabetical character",
        )?;
        self.take(is_blank);
        if name == "YAML" {
            let major = self.version_number()?;
            self.require(
                self.peek() == '.',
                "did not find expected digit or '.' character",
            )?;
            self.advance();
            return Ok(VersionDirective(major, self.version_number()?));
        }
        self.require(name == "TAG", "found unknown directive name")?;
        self.require(self.peek() == '!', "did not find expected '!'")?;
        self.advance();
        let mut handle = format!("!{}", self.take(is_name));
        if self.eat('!') {
            handle.push('!');
        }
        self.require(handle.ends_with('!'), "did not find expected '!'")?;
        self.take_some(is_blank, "did not find expected whitespace")?;
        let prefix = self.take_some(is_full_uri, "did not find expected tag URI")?;
        self.require(
            is_gap(self.peek()),
            "did not find expected whitespace or line break",
        )?;
        Ok(TagDirective(handle, prefix))
    }

    fn tag(&mut self) -> Outcome<Kind> {
        self.advance();
        if self.eat('<') {
            let suffix = self.take_some(is_full_uri, "did not find expected tag URI")?;
            self.require(self.peek() == '>', "did not find the expected '>'")?;
            self.advance();
            return Ok(Tag(String::new(), suffix));
        }
        let name = self.take(is_name);
        if self.eat('!') {
            return Ok(Tag(
                format!("!{name}!"),
                self.take_some(is_uri, "did not find expected tag URI")?,
            ));
        }
        let suffix = name + &self.take(is_uri);
        Ok(if suffix.is_empty() {
            Tag(suffix, "!".into())
        } else {
            Tag("!".into(), suffix)
        })
    }

    fn plain_scalar(&mut self) -> Outcome<()> {
        let flow = !self.in_block();
        let (mut value, mut run) = (String::new(), String::new());
        let mut end = self.mark;
        while !self.at_marker() && self.peek() != '#' {
            while !is_gap(self.peek()) {
                let (c, next) = (self.peek(), self.ahead(1));
                self.require(
                    !(flow && c == ':' && ",?[]{}".contains(next)),
                    "found unexpected ':'",
                )?;
                if c == ':' && is_gap(next) || flow && ",[]{}".contains(c) {
                    break;
                }
                value += &fold(&run);
                run.clear();
                value.push(self.advance());
                end = self.mark;
            }
            if !matches!(self.peek(), ' ' | '\t' | '\n') {
                break;
            }
            while matches!(self.peek(), ' ' | '\t' | '\n') {
                self.require(
                    !(self.peek() == '\t' && run.contains('\n') && self.mark.column <= self.indent),
                    "found a tab character that violates indentation",
                )?;
                run.push(self.advance());
            }
            if !flow && self.mark.column <= self.indent {
                break;
            }
        }
        self.allow = run.contains('\n');
        self.add_until(Scalar("plain", value), end);
        Ok(())
    }

    fn hex_escape(&mut self, digits: usize) -> Outcome<char> {
        let mut code = 0;
        for _ in 0..digits {
            code = code * 16
                + self
                    .advance()
                    .to_digit(16)
                    .ok_or((self.start, "did not find expected hexdecimal number"))?;
        }
        char::from_u32(code).ok_or((self.start, "found invalid Unicode character escape code"))
    }

    fn escape(&mut self) -> Outcome<char> {
        Ok(match self.advance() {
            '0' => '\0',
            'a' => '\x07',
            'b' => '\x08',
            't' => '\t',
            'n' => '\n',
            'v' => '\x0B',
            'f' => '\x0C',
            'r' => '\r',
            'e' => '\x1B',
            'N' => '\u{85}',
            '_' => '\u{A0}',
            'L' => '\u{2028}',
            'P' => '\u{2029}',
            c @ (' ' | '\t' | '"' | '/' | '\\') => c,
            'x' => self.hex_escape(2)?,
            'u' => self.hex_escape(4)?,
            'U' => self.hex_escape(8)?,
            _ => return Err((self.start, "found unknown escape character")),
        })
    }

    fn quoted_scalar(&mut self) -> Outcome<()> {
        let quote = self.advance();
        let single = quote == '\'';
        let mut value = String::new();
        loop {
            value += &fold(&self.take(is_gap));
            self.require(!self.at_marker(), "found unexpected document indicator")?;
            self.require(self.peek() != END, "found unexpected end of stream")?;
            match self.advance() {
                '\'' if single && self.eat('\'') => value.push('\''),
                c if c == quote => break,
                '\\' if !single && self.eat('\n') => value.extend(self.take(is_gap).matches('\n')),
                '\\' if !single => value.push(self.escape()?),
                c => value.push(c),
            }
        }
        self.add(Scalar(if single { "single" } else { "double" }, value));
        Ok(())
    }

    /// Gives the number of empty lines and settles the content column if it is unknown.
    fn skip_empty_lines(&mut self, content: &mut Option<i32>, end: &mut Mark) -> Outcome<usize> {
        let limit = content.unwrap_or(i32::MAX);
        let (mut count, mut widest) = (0, 1);
        *end = self.mark;
        loop {
            while self.mark.column < limit && self.eat(' ') {}
            widest = widest.max(self.mark.column);
            self.require(
                self.mark.column >= limit || self.peek() != '\t',
                "found a tab character where an indentation space is expected",
            )?;
            if !self.eat('\n') {
                break;
            }
            count += 1;
            *end = self.mark;
        }
        content.get_or_insert(widest.max(self.indent + 1));
        Ok(count)
    }

    fn block_scalar(&mut self) -> Outcome<()> {
        let folded = self.advance() == '>';
        let (mut chomping, mut content) = (None, None);
        loop {
            match self.peek() {
                c @ ('+' | '-') if chomping.is_none() => chomping = Some(c),
                c @ '0'..='9' if content.is_none() => {
                    self.require(c != '0', "found an indentation indicator equal to 0")?;
                    content = Some(self.indent.max(0) + c as i32 - '0' as i32);
                }
                _ => break,
            }
            self.advance();
        }
        self.finish_line()?;
        let mut end = self.mark;
        let mut empty_lines = self.skip_empty_lines(&mut content, &mut end)?;
        let mut value = String::new();
        let (mut pending_feed, mut previous_folds) = (false, false);
        while Some(self.mark.column) == content && self.peek() != END {
            let folds = folded && !is_blank(self.peek());
            if folds && previous_folds {
                if empty_lines == 0 {
                    value.push(' ');
                }
            } else if pending_feed {
                value.push('\n');
            }
            value += &"\n".repeat(empty_lines);
            value += &self.take(|c| c != '\n');
            previous_folds = folds;
            pending_feed = self.eat('\n');
            empty_lines = self.skip_empty_lines(&mut content, &mut end)?;
        }
        if pending_feed && chomping != Some('-') {
            value.push('\n');
        }
        if chomping == Some('+') {
            value += &"\n".repeat(empty_lines);
        }
        self.add_until(
            Scalar(if folded { "folded" } else { "literal" }, value),
            end,
        );
        Ok(())
    }
}
