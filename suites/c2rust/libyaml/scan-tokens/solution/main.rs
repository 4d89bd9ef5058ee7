//! Splits YAML into tokens and prints them with their places.

mod content;
mod reader;

use reader::{is_gap, Mark, Reader, END};
use std::io;

const MAPPING_START: &str = "BLOCK-MAPPING-START";
const LONGEST_KEY: i32 = 1024;

struct Token {
    start: Mark,
    end: Mark,
    description: String,
}

impl Token {
    fn empty(place: Mark, name: &str) -> Token {
        Token {
            start: place,
            end: place,
            description: name.to_string(),
        }
    }
}

struct ScanError {
    place: Mark,
    message: &'static str,
}

/// A token that may turn out to be a key.
struct Candidate {
    place: Mark,
    token_index: usize,
    is_required: bool,
}

fn discard(candidate: Option<Candidate>) -> Result<(), ScanError> {
    match candidate {
        Some(Candidate {
            place,
            is_required: true,
            ..
        }) => Err(ScanError {
            place,
            message: "could not find expected ':'",
        }),
        _ => Ok(()),
    }
}

struct Scanner<'a> {
    reader: Reader<'a>,
    tokens: Vec<Token>,
    indents: Vec<i32>,
    allows_key: bool,
    /// This is the candidate of the current flow depth.
    candidate: Option<Candidate>,
    /// This has one entry for each enclosing flow depth.
    outer_candidates: Vec<Option<Candidate>>,
}

impl Scanner<'_> {
    fn scan(text: &str) -> Result<Vec<Token>, ScanError> {
        let text = reader::normalize(text).ok_or(ScanError {
            place: Mark::default(),
            message: "control characters are not allowed",
        })?;
        let mut scanner = Scanner {
            reader: Reader::new(&text),
            tokens: vec![Token::empty(Mark::default(), "STREAM-START")],
            indents: Vec::new(),
            allows_key: true,
            candidate: None,
            outer_candidates: Vec::new(),
        };
        loop {
            scanner.skip_separation();
            scanner.expire_candidates()?;
            scanner.close_blocks(scanner.reader.mark.column);
            if scanner.reader.peek() == END {
                return scanner.end_stream();
            }
            scanner.next_token()?;
        }
    }

    fn in_flow(&self) -> bool {
        !self.outer_candidates.is_empty()
    }

    fn indent(&self) -> i32 {
        self.indents.last().copied().unwrap_or(-1)
    }

    fn skip_separation(&mut self) {
        loop {
            let skips_tabs = self.in_flow() || !self.allows_key;
            self.reader
                .take_while(|next| next == ' ' || (skips_tabs && next == '\t'));
            self.reader.skip_comment();
            if !self.reader.accept('\n') {
                return;
            }
            self.allows_key |= !self.in_flow();
        }
    }

    fn drop_candidate(&mut self) -> Result<(), ScanError> {
        discard(self.candidate.take())
    }

    fn note_candidate(&mut self) -> Result<(), ScanError> {
        if self.allows_key {
            self.drop_candidate()?;
            let place = self.reader.mark;
            self.candidate = Some(Candidate {
                place,
                token_index: self.tokens.len(),
                is_required: !self.in_flow() && place.column == self.indent(),
            });
        }
        Ok(())
    }

    fn expire_candidates(&mut self) -> Result<(), ScanError> {
        let Mark { line, column } = self.reader.mark;
        let is_stale = |Candidate { place, .. }: &mut Candidate| {
            place.line < line || place.column + LONGEST_KEY < column
        };
        self.outer_candidates
            .iter_mut()
            .chain([&mut self.candidate])
            .try_for_each(|slot| discard(slot.take_if(is_stale)))
    }

    fn open_block(&mut self, place: Mark, token_index: usize, name: &str) {
        if !self.in_flow() && self.indent() < place.column {
            self.indents.push(place.column);
            self.tokens.insert(token_index, Token::empty(place, name));
        }
    }

    /// Opens a block for the coming indicator, or fails with `message` if none may stand here.
    fn open_block_here(&mut self, name: &str, message: &'static str) -> Result<(), ScanError> {
        let place = self.reader.mark;
        if !self.in_flow() && !self.allows_key {
            return Err(ScanError { place, message });
        }
        self.open_block(place, self.tokens.len(), name);
        Ok(())
    }

    fn close_blocks(&mut self, column: i32) {
        while !self.in_flow() && self.indent() > column {
            self.tokens
                .push(Token::empty(self.reader.mark, "BLOCK-END"));
            self.indents.pop();
        }
    }

    fn close_document(&mut self) -> Result<(), ScanError> {
        self.close_blocks(-1);
        self.drop_candidate()
    }

    fn end_stream(mut self) -> Result<Vec<Token>, ScanError> {
        if self.reader.mark.column != 0 {
            self.reader.start_new_line();
        }
        self.close_document()?;
        self.expire_candidates()?;
        self.tokens
            .push(Token::empty(self.reader.mark, "STREAM-END"));
        Ok(self.tokens)
    }

    fn push_indicator(&mut self, name: &str, width: usize, allows_key_after: bool) {
        let start = self.reader.mark;
        for _ in 0..width {
            self.reader.advance();
        }
        self.tokens.push(Token {
            start,
            end: self.reader.mark,
            description: name.to_string(),
        });
        self.allows_key = allows_key_after;
    }

    /// Adds the token that `read` describes, and returns the place where it ends.
    fn push_read(
        &mut self,
        read: impl FnOnce(&mut Reader) -> Result<(String, Mark), &'static str>,
    ) -> Result<Mark, ScanError> {
        let start = self.reader.mark;
        let (description, end) = read(&mut self.reader).map_err(|message| ScanError {
            place: start,
            message,
        })?;
        self.tokens.push(Token {
            start,
            end,
            description,
        });
        Ok(end)
    }

    /// Adds a token that may be a key and that ends wherever `read` stops.
    fn push_possible_key(
        &mut self,
        read: impl FnOnce(&mut Reader) -> Result<String, &'static str>,
    ) -> Result<(), ScanError> {
        self.note_candidate()?;
        self.push_read(|reader| Ok((read(reader)?, reader.mark)))?;
        self.allows_key = false;
        Ok(())
    }

    fn value_indicator(&mut self) -> Result<(), ScanError> {
        if let Some(Candidate {
            place, token_index, ..
        }) = self.candidate.take()
        {
            self.tokens.insert(token_index, Token::empty(place, "KEY"));
            self.open_block(place, token_index, MAPPING_START);
            self.push_indicator("VALUE", 1, false);
        } else {
            self.open_block_here(
                MAPPING_START,
                "mapping values are not allowed in this context",
            )?;
            self.push_indicator("VALUE", 1, !self.in_flow());
        }
        Ok(())
    }

    fn next_token(&mut self) -> Result<(), ScanError> {
        let place = self.reader.mark;
        let (in_flow, indent) = (self.in_flow(), self.indent());
        let is_before_gap = is_gap(self.reader.peek_second());
        match self.reader.peek() {
            '%' if place.column == 0 => {
                self.close_document()?;
                self.push_read(content::directive)?;
                self.reader.accept('\n');
                self.allows_key = false;
            }
            symbol if self.reader.at_marker() => {
                self.close_document()?;
                let side = if symbol == '-' { "START" } else { "END" };
                self.push_indicator(&format!("DOCUMENT-{side}"), 3, false);
            }
            bracket @ ('[' | '{') => {
                self.note_candidate()?;
                self.outer_candidates.push(self.candidate.take());
                let kind = if bracket == '[' {
                    "SEQUENCE"
                } else {
                    "MAPPING"
                };
                self.push_indicator(&format!("FLOW-{kind}-START"), 1, true);
            }
            bracket @ (']' | '}') => {
                self.drop_candidate()?;
                self.candidate = self.outer_candidates.pop().flatten();
                let kind = if bracket == ']' {
                    "SEQUENCE"
                } else {
                    "MAPPING"
                };
                self.push_indicator(&format!("FLOW-{kind}-END"), 1, false);
            }
            ',' => {
                self.drop_candidate()?;
                self.push_indicator("FLOW-ENTRY", 1, true);
            }
            '-' if is_before_gap => {
                self.open_block_here(
                    "BLOCK-SEQUENCE-START",
                    "block sequence entries are not allowed in this context",
                )?;
                self.drop_candidate()?;
                self.push_indicator("BLOCK-ENTRY", 1, true);
            }
            '?' if is_before_gap || in_flow => {
                self.open_block_here(
                    MAPPING_START,
                    "mapping keys are not allowed in this context",
                )?;
                self.drop_candidate()?;
                self.push_indicator("KEY", 1, !in_flow);
            }
            ':' if is_before_gap || in_flow => self.value_indicator()?,
            '*' | '&' => self.push_possible_key(content::anchor_or_alias)?,
            '!' => self.push_possible_key(|reader| content::tag(reader, in_flow))?,
            '|' | '>' if !in_flow => {
                self.drop_candidate()?;
                self.push_read(|reader| content::block_scalar(reader, indent))?;
                self.allows_key = true;
            }
            '\'' | '"' => self.push_possible_key(content::quoted_scalar)?,
            '\t' | '|' | '>' | '%' | '@' | '`' => {
                let message = "found character that cannot start any token";
                return Err(ScanError { place, message });
            }
            _ => {
                self.note_candidate()?;
                let end =
                    self.push_read(|reader| content::plain_scalar(reader, in_flow, indent))?;
                self.allows_key = self.reader.mark.line > end.line;
            }
        }
        Ok(())
    }
}

fn main() -> io::Result<()> {
    match Scanner::scan(&io::read_to_string(io::stdin())?) {
        Ok(tokens) => {
            for token in tokens {
                println!("{}-{} {}", token.start, token.end, token.description);
            }
        }
        Err(error) => println!("error: {} {}", error.place, error.message),
    }
    Ok(())
}
