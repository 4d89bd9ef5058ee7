//! Parses expressions by precedence climbing.

use crate::environment::{Dialect, Environment};
use crate::expression::Expression;
use crate::operator::{Binary, Precedence, Prefix, UnaryAction};
use crate::scanner::Scanner;
use std::collections::BTreeSet;

/// An expression must be shorter than this.
const LENGTH_LIMIT: usize = 20_000;

/// The expression is invalid. The reason is never reported.
pub struct Fault;

#[derive(Clone, Copy, PartialEq)]
pub enum UnknownNames {
    Rejected,
    Tolerated,
}

pub struct Parsed {
    pub parts: Vec<Expression>,
    pub variable_names: BTreeSet<String>,
}

/// Parses a whole expression. This adds variables to the environment if it has a factory.
pub fn parse(
    text: &str,
    environment: &mut Environment,
    unknown_names: UnknownNames,
) -> Result<Parsed, Fault> {
    let separators = environment.separators;
    require(separators.decimal != separators.argument && text.len() < LENGTH_LIMIT)?;
    let mut parser = Parser {
        scanner: Scanner::new(text),
        environment,
        unknown_names,
        variable_names: BTreeSet::new(),
    };
    let mut parts = vec![parser.part()?];
    while parser.accept_separator() {
        parts.push(parser.part()?);
    }
    require(parser.scanner.is_at_end())?;
    Ok(Parsed {
        parts,
        variable_names: parser.variable_names,
    })
}

fn require(condition: bool) -> Result<(), Fault> {
    condition.then_some(()).ok_or(Fault)
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    environment: &'a mut Environment,
    unknown_names: UnknownNames,
    variable_names: BTreeSet<String>,
}

impl Parser<'_> {
    fn accept_separator(&mut self) -> bool {
        self.scanner.accept(self.environment.separators.argument)
    }

    fn part(&mut self) -> Result<Expression, Fault> {
        let may_assign = self.environment.dialect == Dialect::Real && !self.scanner.is_at('(');
        match self.conditional()? {
            Expression::Variable(name) if may_assign && self.scanner.accept('=') => {
                Ok(Expression::Assignment(name, Box::new(self.conditional()?)))
            }
            expression => Ok(expression),
        }
    }

    fn conditional(&mut self) -> Result<Expression, Fault> {
        let condition = self.operation(Precedence::MIN)?;
        if !self.scanner.accept('?') {
            return Ok(condition);
        }
        let if_true = self.part()?;
        require(self.scanner.accept(':'))?;
        Ok(Expression::Conditional {
            condition: Box::new(condition),
            if_true: Box::new(if_true),
            if_false: Box::new(self.part()?),
        })
    }

    /// Parses operands that are joined by binary operators of at least the given precedence.
    fn operation(&mut self, lowest: Precedence) -> Result<Expression, Fault> {
        let mut left = match self.prefix() {
            Some(prefix) => {
                require(self.prefix().is_none())?;
                let operand = self.operation(prefix.precedence.saturating_add(1))?;
                Expression::Unary(prefix.action, Box::new(operand))
            }
            None => self.operand()?,
        };
        while let Some((length, operator)) = self.peek_binary() {
            if operator.precedence < lowest {
                break;
            }
            self.scanner.advance(length);
            let right = self.operation(operator.right_operand_precedence())?;
            left = Expression::Binary(operator.action, Box::new(left), Box::new(right));
        }
        Ok(left)
    }

    fn peek_binary(&self) -> Option<(usize, Binary)> {
        let environment = &*self.environment;
        let built_in = self.scanner.peek_operator(&environment.built_in_binaries);
        let defined = self.scanner.peek_operator(&environment.defined_binaries);
        let candidates = built_in.into_iter().chain(defined);
        candidates.max_by_key(|&(length, _)| length)
    }

    /// Reads a prefix, unless it is merely the underscore that starts a known name.
    fn prefix(&mut self) -> Option<Prefix> {
        let (length, prefix) = self.scanner.peek_operator(&self.environment.prefixes)?;
        if self.is_at_numeric_name() {
            return None;
        }
        self.scanner.advance(length);
        Some(prefix)
    }

    /// Reads a postfix, unless a binary operator that is at least as long stands in its place.
    fn postfix(&mut self) -> Option<UnaryAction> {
        let (length, action) = self.scanner.peek_operator(&self.environment.postfixes)?;
        if self.peek_binary().is_some_and(|(rival, _)| rival >= length) {
            return None;
        }
        self.scanner.advance(length);
        Some(action)
    }

    /// Tells whether a call, a constant or a variable comes next.
    fn is_at_numeric_name(&self) -> bool {
        let environment = &*self.environment;
        self.scanner.peek_name().is_some_and(|name| {
            environment.constants.contains_key(name)
                || environment.variables.contains_key(name)
                || (self.scanner.is_at_call() && environment.functions.contains_key(name))
        })
    }

    fn operand(&mut self) -> Result<Expression, Fault> {
        let primary = self.primary()?;
        Ok(match self.postfix() {
            Some(action) => Expression::Unary(action, Box::new(primary)),
            None => primary,
        })
    }

    fn primary(&mut self) -> Result<Expression, Fault> {
        if self.scanner.accept('(') {
            let inner = self.part()?;
            require(self.scanner.accept(')'))?;
            return Ok(inner);
        }
        let Some(name) = self.scanner.peek_name() else {
            return self.number().map(Expression::Number).ok_or(Fault);
        };
        let is_call = self.scanner.is_at_call();
        self.scanner.advance(name.len());
        if is_call {
            self.call(name)
        } else {
            self.named_value(name)
        }
    }

    fn number(&mut self) -> Option<f64> {
        let environment = &*self.environment;
        let number = match environment.dialect {
            Dialect::Real => self.scanner.real_number(environment.separators.decimal),
            Dialect::Integer => self.scanner.integer_number(),
        };
        match number {
            None if environment.reads_octal => self.scanner.octal_number(),
            _ => number,
        }
    }

    fn named_value(&mut self, name: &str) -> Result<Expression, Fault> {
        if let Some(&value) = self.environment.constants.get(name) {
            return Ok(Expression::Number(value));
        }
        if !self.environment.variables.contains_key(name) {
            require(!self.environment.strings.contains_key(name))?;
            if self.environment.creates_variables {
                self.environment.create_variable(name, name.len() as f64);
            } else {
                require(self.unknown_names == UnknownNames::Tolerated)?;
            }
        }
        self.variable_names.insert(name.to_owned());
        Ok(Expression::Variable(name.to_owned()))
    }

    fn call(&mut self, name: &str) -> Result<Expression, Fault> {
        let function = *self.environment.functions.get(name).ok_or(Fault)?;
        require(self.scanner.accept('('))?;
        let text = self.string();
        let mut arguments = Vec::new();
        if text.is_none() && !self.scanner.is_at(')') {
            arguments.push(self.part()?);
        }
        while self.accept_separator() {
            arguments.push(self.part()?);
        }
        require(self.scanner.accept(')'))?;
        require(function.accepts(text.is_some(), arguments.len()))?;
        Ok(Expression::Call {
            function,
            text: text.unwrap_or_default(),
            arguments,
        })
    }

    /// Reads a string literal, or a string constant that no other kind of name hides.
    fn string(&mut self) -> Option<String> {
        let Some(name) = self.scanner.peek_name() else {
            return self.scanner.string_literal();
        };
        if self.is_at_numeric_name() {
            return None;
        }
        let text = self.environment.strings.get(name)?;
        self.scanner.advance(name.len());
        Some(text.clone())
    }
}
