//! The statements of a configuration text.

use crate::callbacks;
use crate::config::{Outcome, Rejected, Section, Setting};
use crate::environment::Environment;
use crate::lexer::{Lexer, Token};
use crate::path;
use crate::schema::{Flags, Kind};
use crate::value::Value;

/// Applies the statements of a text to the root section.
pub fn parse(root: &mut Section, text: &str, environment: &Environment) -> Outcome {
    Parser::new(text, root.flags, environment).body(root, Token::End)
}

/// Gives a new list the values that its declaration has as a default.
pub fn parse_list_default(setting: &mut Setting, environment: &Environment) -> Outcome {
    let text = setting.declaration.default.clone();
    if !text.is_empty() {
        Parser::new(&text, Flags::default(), environment).list(setting, &mut None)?;
        setting.drop_if_deprecated();
    }
    Ok(())
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    root_flags: Flags,
    environment: &'a Environment,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, root_flags: Flags, environment: &'a Environment) -> Self {
        Self {
            lexer: Lexer::new(text, environment),
            root_flags,
            environment,
        }
    }

    /// Reads statements up to the closing token or the end of the text.
    fn body(&mut self, section: &mut Section, closing: Token) -> Outcome {
        let mut comment = None;
        loop {
            match self.lexer.next_token()? {
                Token::Text(name) => self.statement(section, name, &mut comment)?,
                Token::Comment(text) => comment = self.root_flags.keep_comments.then_some(text),
                token if token == closing || token == Token::End => return Ok(()),
                _ => return Err(Rejected),
            }
        }
    }

    fn statement(
        &mut self,
        section: &mut Section,
        name: String,
        comment: &mut Option<String>,
    ) -> Outcome {
        let section_name = section.name.clone();
        let free_keys = section.flags.free_keys;
        let setting = match path::find_setting(section, &name) {
            Some(setting) => setting,
            None if self.root_flags.ignore_unknown => return self.skip_unknown(),
            None if free_keys => section.add_key(name),
            None => return Err(Rejected),
        };
        match setting.declaration.kind {
            Kind::Section => self.section(setting)?,
            Kind::Function => {
                callbacks::call(&setting.declaration.name, &section_name, &self.arguments()?)?;
            }
            Kind::Include => match self.arguments()?.as_slice() {
                [file] => self.lexer.include(file)?,
                _ => return Err(Rejected),
            },
            _ => self.assignment(setting, comment)?,
        }
        setting.drop_if_deprecated();
        Ok(())
    }

    fn section(&mut self, setting: &mut Setting) -> Outcome {
        let titled = setting.declaration.flags.titled;
        let title = if titled { Some(self.text()?) } else { None };
        self.expect(Token::OpenBrace)?;
        let section = setting.open_section(title.as_deref(), self.environment)?;
        self.body(section, Token::CloseBrace)?;
        callbacks::validate(setting)
    }

    fn arguments(&mut self) -> Outcome<Vec<String>> {
        self.expect(Token::OpenParenthesis)?;
        let mut arguments = Vec::new();
        loop {
            match self.lexer.next_token()? {
                Token::Text(argument) => arguments.push(argument),
                Token::CloseParenthesis => return Ok(arguments),
                _ => return Err(Rejected),
            }
            match self.lexer.next_token()? {
                Token::Comma => {}
                Token::CloseParenthesis => return Ok(arguments),
                _ => return Err(Rejected),
            }
        }
    }

    fn assignment(&mut self, setting: &mut Setting, comment: &mut Option<String>) -> Outcome {
        let is_list = setting.declaration.flags.list;
        match self.lexer.next_token()? {
            Token::Assign => setting.values.clear(),
            Token::Append if is_list => {}
            _ => return Err(Rejected),
        }
        setting.fresh = false;
        if is_list {
            self.list(setting, comment)
        } else {
            attach_comment(setting, comment);
            store(setting, &self.text()?)
        }
    }

    /// Reads either a single value or values in braces.
    fn list(&mut self, setting: &mut Setting, comment: &mut Option<String>) -> Outcome {
        match self.lexer.next_token()? {
            Token::Text(text) => return store(setting, &text),
            Token::OpenBrace => {}
            _ => return Err(Rejected),
        }
        loop {
            match self.lexer.next_token()? {
                Token::Text(text) => store(setting, &text)?,
                Token::CloseBrace => return Ok(()),
                _ => return Err(Rejected),
            }
            attach_comment(setting, comment);
            match self.lexer.next_token()? {
                Token::Comma => {}
                Token::CloseBrace => return callbacks::validate(setting),
                _ => return Err(Rejected),
            }
        }
    }

    fn skip_unknown(&mut self) -> Outcome {
        match self.lexer.next_token()? {
            Token::OpenParenthesis => self.skip_through(Token::CloseParenthesis),
            Token::Assign => match self.lexer.next_token()? {
                Token::Text(_) => Ok(()),
                Token::OpenBrace => self.skip_through(Token::CloseBrace),
                _ => Err(Rejected),
            },
            _ => Err(Rejected),
        }
    }

    fn skip_through(&mut self, closing: Token) -> Outcome {
        loop {
            match self.lexer.next_token()? {
                Token::End => return Err(Rejected),
                token if token == closing => return Ok(()),
                _ => {}
            }
        }
    }

    fn text(&mut self) -> Outcome<String> {
        match self.lexer.next_token()? {
            Token::Text(text) => Ok(text),
            _ => Err(Rejected),
        }
    }

    fn expect(&mut self, expected: Token) -> Outcome {
        let found = self.lexer.next_token()?;
        (found == expected).then_some(()).ok_or(Rejected)
    }
}

fn store(setting: &mut Setting, text: &str) -> Outcome {
    let value = Value::parse(&setting.declaration, text).ok_or(Rejected)?;
    setting.values.push(value);
    callbacks::validate(setting)
}

fn attach_comment(setting: &mut Setting, waiting: &mut Option<String>) {
    if waiting.is_some() {
        setting.comment = waiting.take();
    }
}
