//! The tokens of a configuration text and of the files that it includes.

use crate::config::{Outcome, Rejected};
use crate::environment::Environment;
use crate::number::is_space;

const MAX_INCLUDE_DEPTH: usize = 10;
const WORD_DELIMITERS: &str = " \t\r\n#\"'={}()+,*";

#[derive(PartialEq)]
pub enum Token {
    Text(String),
    Comment(String),
    OpenBrace,
    CloseBrace,
    OpenParenthesis,
    CloseParenthesis,
    Assign,
    Append,
    Comma,
    End,
}

pub struct Lexer<'a> {
    environment: &'a Environment,
    rest: &'a str,
    /// These are the unread parts of the texts whose includes are being read.
    suspended: Vec<&'a str>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, environment: &'a Environment) -> Self {
        Self {
            environment,
            rest: text,
            suspended: Vec::new(),
        }
    }

    /// Makes the tokens of a file come next.
    pub fn include(&mut self, name: &str) -> Outcome {
        if self.suspended.len() == MAX_INCLUDE_DEPTH {
            return Err(Rejected);
        }
        let text = self.environment.read_file(name).ok_or(Rejected)?;
        self.suspended.push(std::mem::replace(&mut self.rest, text));
        Ok(())
    }

    pub fn next_token(&mut self) -> Outcome<Token> {
        loop {
            if self.rest.is_empty() {
                match self.suspended.pop() {
                    Some(outer) => self.rest = outer,
                    None => return Ok(Token::End),
                }
            } else if let Some(token) = self.scan()? {
                return Ok(token);
            }
        }
    }

    /// Consumes some of the current text, which may or may not amount to a token.
    fn scan(&mut self) -> Outcome<Option<Token>> {
        if let Some(value) = self.variable() {
            return Ok(Some(Token::Text(value.to_owned())));
        }
        if self.skip("/*") {
            return Ok(self.block_comment());
        }
        if self.rest.starts_with("//") {
            return Ok(Some(self.line_comment('/')));
        }
        let word = self.take_while(|character| !WORD_DELIMITERS.contains(character));
        if !word.is_empty() {
            return Ok(Some(Token::Text(word.to_owned())));
        }
        Ok(Some(match self.take_character()? {
            '#' => self.line_comment('#'),
            '\'' => Token::Text(self.single_quoted()?),
            '"' => Token::Text(self.double_quoted()?),
            '{' => Token::OpenBrace,
            '}' => Token::CloseBrace,
            '(' => Token::OpenParenthesis,
            ')' => Token::CloseParenthesis,
            ',' => Token::Comma,
            '=' => Token::Assign,
            '+' if self.skip("=") => Token::Append,
            _ => return Ok(None),
        }))
    }

    fn variable(&mut self) -> Option<&'a str> {
        let (reference, rest) = self.rest.strip_prefix("${")?.split_once('}')?;
        self.rest = rest;
        Some(self.environment.expand(reference))
    }

    fn line_comment(&mut self, marker: char) -> Token {
        let line = self.take_while(|character| character != '\n');
        comment(line.trim_start_matches(marker))
    }

    /// Reads a block comment. One that is not closed swallows the rest of the text.
    fn block_comment(&mut self) -> Option<Token> {
        let (body, rest) = std::mem::take(&mut self.rest).split_once("*/")?;
        self.rest = rest;
        Some(comment(body.trim_end_matches('*')))
    }

    fn single_quoted(&mut self) -> Outcome<String> {
        let mut text = String::new();
        loop {
            match self.take_character()? {
                '\'' => return Ok(text),
                '\\' => match self.take_character()? {
                    '\n' => {}
                    escaped @ ('\'' | '\\') => text.push(escaped),
                    other => text.extend(['\\', other]),
                },
                other => text.push(other),
            }
        }
    }

    fn double_quoted(&mut self) -> Outcome<String> {
        let mut text = String::new();
        loop {
            while let Some(value) = self.variable() {
                text.push_str(value);
            }
            match self.take_character()? {
                '"' => return Ok(text),
                '\\' if self.skip("\n") => {}
                '\\' => text.push(self.escape()?),
                other => text.push(other),
            }
        }
    }

    /// Reads what follows a backslash in double quotes.
    fn escape(&mut self) -> Outcome<char> {
        let digits = self.take_while(|character| character.is_ascii_digit());
        if digits.len() > 3 {
            return Err(Rejected);
        }
        if !digits.is_empty() {
            return character_from_digits(digits, 8).ok_or(Rejected);
        }
        Ok(match self.take_character()? {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'a' => '\x07',
            'b' => '\x08',
            'v' => '\x0b',
            'f' => '\x0c',
            'e' => '\x1b',
            'x' => self.hexadecimal_escape().unwrap_or('x'),
            other => other,
        })
    }

    fn hexadecimal_escape(&mut self) -> Option<char> {
        let candidates = self.rest.bytes().take(2);
        let length = candidates.take_while(u8::is_ascii_hexdigit).count();
        character_from_digits(self.take(length), 16)
    }

    fn skip(&mut self, prefix: &str) -> bool {
        let found = self.rest.starts_with(prefix);
        if found {
            self.take(prefix.len());
        }
        found
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_character(&mut self) -> Outcome<char> {
        let character = self.rest.chars().next().ok_or(Rejected)?;
        self.take(character.len_utf8());
        Ok(character)
    }

    fn take_while(&mut self, accept: impl Fn(char) -> bool) -> &'a str {
        let remainder = self.rest.trim_start_matches(accept);
        self.take(self.rest.len() - remainder.len())
    }
}

fn comment(text: &str) -> Token {
    Token::Comment(text.trim_matches(is_space).to_owned())
}

fn character_from_digits(digits: &str, radix: u32) -> Option<char> {
    u8::from_str_radix(digits, radix).ok().map(char::from)
}
