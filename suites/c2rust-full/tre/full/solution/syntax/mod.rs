//! Turns the text of a pattern into a tree.

mod bound;
mod bracket;
mod cursor;
mod escape;
mod parser;

pub use parser::parse;

use crate::approximate::EditLimits;
use crate::charset::CharSet;
use crate::subject::Assertion;
use std::collections::BTreeSet;
use std::fmt;

#[derive(Clone, Copy)]
pub struct Flags {
    pub extended: bool,
    pub ignore_case: bool,
    pub newline: bool,
    pub literal: bool,
    pub ungreedy: bool,
}

#[derive(Clone, Copy)]
pub struct Repetition {
    pub min: u32,
    pub max: Option<u32>,
    pub minimal: bool,
}

pub enum Node {
    Character(CharSet),
    Assertion(Assertion),
    BackReference(usize),
    Group(usize, Box<Node>),
    Repeat(Repetition, Box<Node>),
    Sequence(Vec<Node>),
    Alternatives(Vec<Node>),
}

impl Node {
    const EMPTY: Self = Self::Sequence(Vec::new());
}

pub struct Pattern {
    /// The whole pattern, as the group with the number 0.
    pub root: Node,
    /// For each group from number 1 on, the number of the group around it.
    pub group_parents: Vec<usize>,
    pub referenced_groups: BTreeSet<usize>,
    pub has_minimal_repetition: bool,
    pub edit_limits: Option<EditLimits>,
}

pub enum SyntaxError {
    UnclosedList,
    UnknownClass,
    CollatingElement,
    BadRange,
    UnbalancedGroup,
    UnclosedBrace,
    BadBound,
    BoundTooLarge,
    ChainedRepetition,
    TrailingBackslash,
    MissingGroup,
    BadOptions,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::UnclosedList => "EBRACK",
            Self::UnknownClass => "ECTYPE",
            Self::CollatingElement => "ECOLLATE",
            Self::BadRange => "ERANGE",
            Self::UnbalancedGroup => "EPAREN",
            Self::UnclosedBrace => "EBRACE",
            Self::BadBound => "BADBR",
            Self::BoundTooLarge => "BADMAX",
            Self::ChainedRepetition => "BADRPT",
            Self::TrailingBackslash => "EESCAPE",
            Self::MissingGroup => "ESUBREG",
            Self::BadOptions => "BADPAT",
        })
    }
}
