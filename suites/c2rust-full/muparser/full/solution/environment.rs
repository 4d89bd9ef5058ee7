//! Holds the definitions and settings of a parser, and checks new definitions.

use crate::function::Function;
use crate::operator::{Binary, Prefix, UnaryAction};
use crate::scanner::is_name_character;
use std::collections::BTreeMap;

pub const ROW_COUNT: usize = 4;
const MAX_NAME_LENGTH: usize = 100;
const OPERATOR_SYMBOLS: &str = "/+-*^?<>=#!$%&|~'_";
/// These count as built-in operators, although the grammar itself handles them.
const PUNCTUATION: [&str; 5] = ["=", "?", ":", "(", ")"];

pub type Table<T> = BTreeMap<String, T>;
pub type Variables = Table<[f64; ROW_COUNT]>;

pub fn table<T: Copy>(entries: &[(&str, T)]) -> Table<T> {
    let mut table = Table::new();
    for &(name, entry) in entries {
        table.insert(name.to_owned(), entry);
    }
    table
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Dialect {
    #[default]
    Real,
    Integer,
}

#[derive(Clone, Copy)]
pub struct Separators {
    pub decimal: char,
    pub argument: char,
}

impl Default for Separators {
    fn default() -> Self {
        Self {
            decimal: '.',
            argument: ',',
        }
    }
}

/// The reason for refusing a definition. The discriminants are the printed codes.
#[derive(Clone, Copy)]
pub enum Refusal {
    InvalidName = 18,
    InvalidPrefixName = 20,
    InvalidPostfixName = 21,
    BuiltInOperator = 22,
    NameConflict = 26,
    NameTooLong = 36,
}

/// No name may belong to more than one of these kinds.
#[derive(PartialEq)]
enum CallableKind {
    Function,
    Postfix,
    Operator,
}

#[derive(Default)]
pub struct Environment {
    pub dialect: Dialect,
    pub separators: Separators,
    pub creates_variables: bool,
    pub reads_octal: bool,
    pub variables: Variables,
    pub constants: Table<f64>,
    pub strings: Table<String>,
    pub functions: Table<Function>,
    pub prefixes: Table<Prefix>,
    pub postfixes: Table<UnaryAction>,
    pub built_in_binaries: Table<Binary>,
    pub defined_binaries: Table<Binary>,
}

impl Environment {
    pub fn define_variable(&mut self, name: &str, value: f64) -> Result<(), Refusal> {
        check_length(name)?;
        refuse_if(self.constants.contains_key(name), Refusal::NameConflict)?;
        check_spelling(name, is_name_character, Refusal::InvalidName)?;
        self.create_variable(name, value);
        Ok(())
    }

    /// Makes a variable without any checks. Each of its rows is one more than the last.
    pub fn create_variable(&mut self, name: &str, value: f64) {
        let rows = std::array::from_fn(|row| value + row as f64);
        self.variables.insert(name.to_owned(), rows);
    }

    pub fn define_constant(&mut self, name: &str, value: f64) -> Result<(), Refusal> {
        check_length(name)?;
        check_spelling(name, is_name_character, Refusal::InvalidName)?;
        self.constants.insert(name.to_owned(), value);
        Ok(())
    }

    pub fn define_string(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        refuse_if(self.strings.contains_key(name), Refusal::NameConflict)?;
        check_spelling(name, is_name_character, Refusal::InvalidName)?;
        self.strings.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    pub fn define_function(&mut self, name: &str, function: Function) -> Result<(), Refusal> {
        self.check_conflict(name, CallableKind::Function)?;
        check_spelling(name, is_name_character, Refusal::InvalidName)?;
        self.functions.insert(name.to_owned(), function);
        Ok(())
    }

    pub fn define_binary(&mut self, name: &str, operator: Binary) -> Result<(), Refusal> {
        check_length(name)?;
        let built_in = self.built_in_binaries.contains_key(name) || PUNCTUATION.contains(&name);
        refuse_if(built_in, Refusal::BuiltInOperator)?;
        self.check_conflict(name, CallableKind::Operator)?;
        check_spelling(name, is_operator_character, Refusal::InvalidName)?;
        self.defined_binaries.insert(name.to_owned(), operator);
        Ok(())
    }

    pub fn define_prefix(&mut self, name: &str, prefix: Prefix) -> Result<(), Refusal> {
        check_length(name)?;
        self.check_conflict(name, CallableKind::Operator)?;
        check_spelling(name, is_prefix_character, Refusal::InvalidPrefixName)?;
        self.prefixes.insert(name.to_owned(), prefix);
        Ok(())
    }

    pub fn define_postfix(&mut self, name: &str, action: UnaryAction) -> Result<(), Refusal> {
        check_length(name)?;
        self.check_conflict(name, CallableKind::Postfix)?;
        check_spelling(name, is_operator_character, Refusal::InvalidPostfixName)?;
        self.postfixes.insert(name.to_owned(), action);
        Ok(())
    }

    fn check_conflict(&self, name: &str, kind: CallableKind) -> Result<(), Refusal> {
        let existing_kind = if self.functions.contains_key(name) {
            CallableKind::Function
        } else if self.postfixes.contains_key(name) {
            CallableKind::Postfix
        } else if self.prefixes.contains_key(name) || self.defined_binaries.contains_key(name) {
            CallableKind::Operator
        } else {
            return Ok(());
        };
        refuse_if(existing_kind != kind, Refusal::NameConflict)
    }
}

fn refuse_if(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition {
        Err(refusal)
    } else {
        Ok(())
    }
}

fn check_length(name: &str) -> Result<(), Refusal> {
    refuse_if(name.len() > MAX_NAME_LENGTH, Refusal::NameTooLong)
}

fn check_spelling(name: &str, allows: fn(char) -> bool, refusal: Refusal) -> Result<(), Refusal> {
    let starts_well = name.starts_with(|first: char| !first.is_ascii_digit());
    refuse_if(!starts_well || !name.chars().all(allows), refusal)
}

fn is_prefix_character(character: char) -> bool {
    OPERATOR_SYMBOLS.contains(character)
}

fn is_operator_character(character: char) -> bool {
    is_prefix_character(character) || matches!(character, 'a'..='z' | 'A'..='Z' | '{' | '}')
}
