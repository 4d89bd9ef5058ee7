//! Builds a tree of JSON values from tokens.

use crate::lexer::{Lexer, Token};

pub enum Json {
    Null,
    Bool(bool),
    Integer(i64),
    Real(f64),
    Text(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

#[derive(Default)]
pub struct Options {
    pub any_root: bool,
    pub unique_keys: bool,
    pub allow_trailing_text: bool,
    pub integers_as_reals: bool,
    pub allow_nul: bool,
}

/// Returns the root value and the number of bytes read, or a diagnostic.
pub fn parse(source: &str, options: Options) -> Result<(Json, usize), String> {
    let lexer = Lexer::new(source, options.integers_as_reals);
    let mut parser = Parser { lexer, options };
    Ok((parser.root()?, parser.lexer.position))
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    options: Options,
}

impl Parser<'_> {
    fn fail<T>(&self, message: &str) -> Result<T, String> {
        Err(self.lexer.error(message))
    }

    fn root(&mut self) -> Result<Json, String> {
        let token = self.lexer.next_token()?;
        if !self.options.any_root && !matches!(token, Token::Symbol('[' | '{')) {
            return self.fail("'[' or '{' expected");
        }
        let root = self.value(token)?;
        if !self.options.allow_trailing_text && self.lexer.next_token()? != Token::End {
            return self.fail("end of file expected");
        }
        Ok(root)
    }

    fn value(&mut self, token: Token) -> Result<Json, String> {
        match token {
            Token::Null => Ok(Json::Null),
            Token::Bool(value) => Ok(Json::Bool(value)),
            Token::Integer(value) => Ok(Json::Integer(value)),
            Token::Real(value) => Ok(Json::Real(value)),
            Token::Text(text) if text.contains('\0') && !self.options.allow_nul => {
                self.fail("\\u0000 is not allowed without JSON_ALLOW_NUL")
            }
            Token::Text(text) => Ok(Json::Text(text)),
            Token::Symbol('[') => self.array().map(Json::Array),
            Token::Symbol('{') => self.object().map(Json::Object),
            Token::Symbol(_) | Token::End => self.fail("unexpected token"),
            Token::Invalid => self.fail("invalid token"),
        }
    }

    fn array(&mut self) -> Result<Vec<Json>, String> {
        let mut elements = Vec::new();
        loop {
            match self.lexer.next_token()? {
                Token::Symbol(']') if elements.is_empty() => return Ok(elements),
                Token::End => return self.fail("']' expected"),
                token => elements.push(self.value(token)?),
            }
            match self.lexer.next_token()? {
                Token::Symbol(',') => {}
                Token::Symbol(']') => return Ok(elements),
                _ => return self.fail("']' expected"),
            }
        }
    }

    fn object(&mut self) -> Result<Vec<(String, Json)>, String> {
        let mut members: Vec<(String, Json)> = Vec::new();
        loop {
            let key = match self.lexer.next_token()? {
                Token::Symbol('}') if members.is_empty() => return Ok(members),
                Token::Text(key) => key,
                _ => return self.fail("string or '}' expected"),
            };
            if key.contains('\0') {
                return self.fail("NUL byte in object key not supported");
            }
            let earlier = members.iter().position(|(other, _)| *other == key);
            if self.options.unique_keys && earlier.is_some() {
                return self.fail("duplicate object key");
            }
            if self.lexer.next_token()? != Token::Symbol(':') {
                return self.fail("':' expected");
            }
            let token = self.lexer.next_token()?;
            let value = self.value(token)?;
            match earlier {
                Some(index) => members[index].1 = value,
                None => members.push((key, value)),
            }
            match self.lexer.next_token()? {
                Token::Symbol(',') => {}
                Token::Symbol('}') => return Ok(members),
                _ => return self.fail("'}' expected"),
            }
        }
    }
}
