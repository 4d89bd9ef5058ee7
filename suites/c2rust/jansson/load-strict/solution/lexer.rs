//! Splits JSON text into tokens and describes errors by the reader's place.

use std::ops::RangeInclusive;

const HIGH_SURROGATES: RangeInclusive<u32> = 0xd800..=0xdbff;
const LOW_SURROGATES: RangeInclusive<u32> = 0xdc00..=0xdfff;
const LONGEST_QUOTED_TOKEN: usize = 20;

#[derive(PartialEq)]
pub enum Token {
    End,
    Invalid,
    Symbol(char),
    Null,
    Bool(bool),
    Integer(i64),
    Real(f64),
    Text(String),
}

/// A part of a string whose surrogates have not been paired yet.
enum Piece {
    Character(char),
    CodeUnit(u32),
}

pub struct Lexer<'a> {
    source: &'a str,
    integers_as_reals: bool,
    token_start: usize,
    pub position: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str, integers_as_reals: bool) -> Self {
        Lexer {
            source,
            integers_as_reals,
            token_start: 0,
            position: 0,
        }
    }

    /// Builds a diagnostic from the current place and the latest token.
    pub fn error(&self, message: &str) -> String {
        let lines = self.source[..self.position].split('\n');
        let line = lines.clone().count();
        let column = lines.last().map_or(0, |last| last.chars().count());
        let suffix = match self.token_text() {
            "" => " near end of file".to_string(),
            text if text.len() <= LONGEST_QUOTED_TOKEN => format!(" near '{text}'"),
            _ => String::new(),
        };
        format!(
            "line {line} column {column} byte {}: {message}{suffix}",
            self.position
        )
    }

    pub fn next_token(&mut self) -> Result<Token, String> {
        self.skip_while(|next| matches!(next, ' ' | '\t' | '\r' | '\n'));
        self.token_start = self.position;
        if matches!(self.peek(), Some('-' | '0'..='9')) {
            return self.number();
        }
        Ok(match self.advance() {
            None => Token::End,
            Some(symbol @ ('{' | '}' | '[' | ']' | ':' | ',')) => Token::Symbol(symbol),
            Some('"') => {
                let pieces = self.string_pieces()?;
                Token::Text(self.join_pieces(&pieces)?)
            }
            Some('a'..='z' | 'A'..='Z') => {
                self.skip_while(|next| next.is_ascii_alphabetic());
                match self.token_text() {
                    "null" => Token::Null,
                    "true" => Token::Bool(true),
                    "false" => Token::Bool(false),
                    _ => Token::Invalid,
                }
            }
            Some(_) => Token::Invalid,
        })
    }

    fn token_text(&self) -> &'a str {
        &self.source[self.token_start..self.position]
    }

    fn peek(&self) -> Option<char> {
        self.source[self.position..].chars().next()
    }

    fn advance(&mut self) -> Option<char> {
        let character = self.peek()?;
        self.position += character.len_utf8();
        Some(character)
    }

    fn accept(&mut self, choices: &str) -> bool {
        self.peek().is_some_and(|next| choices.contains(next)) && self.advance().is_some()
    }

    /// Returns whether anything was skipped.
    fn skip_while(&mut self, predicate: impl Fn(char) -> bool) -> bool {
        let start = self.position;
        while self.peek().is_some_and(&predicate) {
            self.advance();
        }
        self.position > start
    }

    fn skip_digits(&mut self) -> bool {
        self.skip_while(|next| next.is_ascii_digit())
    }

    /// Consumes a number as far as it is well formed, and returns whether all of it is.
    fn skip_number(&mut self) -> bool {
        self.accept("-");
        let has_whole_part = if self.accept("0") {
            !matches!(self.peek(), Some('0'..='9'))
        } else {
            self.skip_digits()
        };
        if !has_whole_part || (self.accept(".") && !self.skip_digits()) {
            return false;
        }
        if self.accept("eE") {
            self.accept("+-");
            return self.skip_digits();
        }
        true
    }

    fn number(&mut self) -> Result<Token, String> {
        if !self.skip_number() {
            return Ok(Token::Invalid);
        }
        let text = self.token_text();
        if self.integers_as_reals || text.contains(['.', 'e', 'E']) {
            return match text.parse::<f64>() {
                Ok(real) if real.is_finite() => Ok(Token::Real(real)),
                _ => Err(self.error("real number overflow")),
            };
        }
        match text.parse() {
            Ok(integer) => Ok(Token::Integer(integer)),
            Err(_) if text.starts_with('-') => Err(self.error("too big negative integer")),
            Err(_) => Err(self.error("too big integer")),
        }
    }

    fn escape(&mut self) -> Option<Piece> {
        Some(Piece::Character(match self.advance()? {
            literal @ ('"' | '\\' | '/') => literal,
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => {
                let mut unit = 0;
                for _ in 0..4 {
                    unit = unit * 16 + self.advance()?.to_digit(16)?;
                }
                return Some(Piece::CodeUnit(unit));
            }
            _ => return None,
        }))
    }

    fn string_pieces(&mut self) -> Result<Vec<Piece>, String> {
        let mut pieces = Vec::new();
        while !self.accept("\"") {
            let piece = match self.peek() {
                None => return Err(self.error("premature end of input")),
                Some('\n') => return Err(self.error("unexpected newline")),
                Some(control @ '\0'..='\x1f') => {
                    return Err(self.error(&format!("control character {:#x}", control as u8)));
                }
                Some('\\') => {
                    self.advance();
                    self.escape()
                }
                Some(_) => self.advance().map(Piece::Character),
            };
            pieces.push(piece.ok_or_else(|| self.error("invalid escape"))?);
        }
        Ok(pieces)
    }

    fn join_pieces(&self, mut pieces: &[Piece]) -> Result<String, String> {
        let mut text = String::new();
        loop {
            let (code_point, used) = match *pieces {
                [] => return Ok(text),
                [Piece::Character(character), ..] => (u32::from(character), 1),
                [Piece::CodeUnit(high), Piece::CodeUnit(low), ..]
                    if HIGH_SURROGATES.contains(&high) =>
                {
                    if !LOW_SURROGATES.contains(&low) {
                        let message = format!("invalid Unicode '\\u{high:04X}\\u{low:04X}'");
                        return Err(self.error(&message));
                    }
                    (0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff), 2)
                }
                [Piece::CodeUnit(unit), ..] => (unit, 1),
            };
            let Some(character) = char::from_u32(code_point) else {
                return Err(self.error(&format!("invalid Unicode '\\u{code_point:04X}'")));
            };
            text.push(character);
            pieces = &pieces[used..];
        }
    }
}
