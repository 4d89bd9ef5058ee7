//! Ties the parser, the compiler and the two matchers together.

use crate::approximate::{self, EditLimits};
use crate::exact::{self, Span};
use crate::program::Program;
use crate::subject::Subject;
use crate::syntax::{self, Flags, Pattern, SyntaxError};

pub struct Regex {
    pattern: Pattern,
    program: Program,
}

impl Regex {
    pub fn new(text: &str, flags: Flags) -> Result<Self, SyntaxError> {
        let pattern = syntax::parse(text, flags)?;
        let program = Program::compile(&pattern);
        Ok(Self { pattern, program })
    }

    pub fn group_count(&self) -> usize {
        self.pattern.group_parents.len()
    }

    pub fn has_back_references(&self) -> bool {
        !self.pattern.referenced_groups.is_empty()
    }

    pub fn is_approximate(&self) -> bool {
        self.pattern.edit_limits.is_some()
    }

    /// Tells whether there is a match, within the pattern's approximate settings if it has any.
    pub fn is_match(&self, subject: &Subject) -> bool {
        match &self.pattern.edit_limits {
            Some(limits) => approximate::least_cost(&self.program, subject, limits).is_some(),
            None => self.find(subject).is_some(),
        }
    }

    /// Finds an exact match, and returns its span followed by those of the groups.
    pub fn find(&self, subject: &Subject) -> Option<Vec<Option<Span>>> {
        let mut spans = exact::search(&self.program, subject)?;
        for (group, &parent) in (1..).zip(&self.pattern.group_parents) {
            let outer = spans[parent];
            spans[group] = spans[group].filter(|&span| outer.is_some_and(|it| it.contains(span)));
        }
        Some(spans)
    }

    /// Finds the cost of the cheapest match. A maximum cost of zero asks for an exact one.
    pub fn least_cost(&self, subject: &Subject, limits: &EditLimits) -> Option<i64> {
        let limits = self.pattern.edit_limits.as_ref().unwrap_or(limits);
        if limits.max_cost == Some(0) {
            self.is_match(subject).then_some(0)
        } else {
            approximate::least_cost(&self.program, subject, limits)
        }
    }
}
