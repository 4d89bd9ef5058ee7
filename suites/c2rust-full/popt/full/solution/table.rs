//! The declared options, and the tables that arrange them.

use crate::flags::Flags;
use crate::variable::Variable;

/// A name is how one option or alias is referred to on the command line.
#[derive(Clone, Copy)]
pub enum Name<'a> {
    Long(&'a str),
    Short(char),
}

#[derive(Clone, Default)]
pub struct Names {
    pub long: Option<String>,
    pub short: Option<char>,
}

impl Names {
    pub fn include(&self, name: Name) -> bool {
        match name {
            Name::Long(long) => self.long.as_deref() == Some(long),
            Name::Short(short) => self.short == Some(short),
        }
    }
}

#[derive(Clone)]
pub struct Callback {
    pub flags: Flags,
    pub data: Option<String>,
}

#[derive(Clone, Copy)]
pub enum HelpKind {
    Full,
    Usage,
}

/// A handler says what happens once an option has been stored.
pub enum Handler {
    /// The option is returned to the caller if it has a `val` to return.
    Caller,
    Callback(Callback),
    Help(HelpKind),
}

pub struct Declaration {
    pub names: Names,
    pub flags: Flags,
    pub val: i32,
    pub variable: Variable,
    pub handler: Handler,
    pub description: Option<String>,
    pub argument_description: Option<String>,
}

impl Declaration {
    /// Returns the flags in effect if a long name refers to this option.
    fn flags_for(&self, name: &str) -> Option<Flags> {
        let own_name = self.names.long.as_deref()?;
        if name == own_name {
            return Some(self.flags);
        }
        let negated = matches!(name.strip_suffix(own_name), Some("no" | "no-"));
        (negated && self.flags.has(Flags::TOGGLE)).then(|| self.flags.negated())
    }
}

pub enum Contents {
    Table(Table),
    Aliases,
}

pub struct Include {
    pub description: Option<String>,
    pub contents: Contents,
}

/// A table keeps the nesting that help shows. Its options are indices into the schema.
#[derive(Default)]
pub struct Table {
    pub options: Vec<usize>,
    pub includes: Vec<Include>,
}

/// A match is the index of an option, with the flags that its spelling puts in effect.
pub struct Match {
    pub index: usize,
    pub flags: Flags,
}

/// A schema lists the options and callbacks of all tables, in table order.
#[derive(Default)]
pub struct Schema {
    pub options: Vec<Declaration>,
    pub callbacks: Vec<Callback>,
    pub root: Table,
}

impl Schema {
    pub fn find_long(&self, name: &str, one_dash: bool) -> Option<Match> {
        self.options
            .iter()
            .enumerate()
            .filter(|(_, option)| !one_dash || option.flags.has(Flags::ONE_DASH))
            .find_map(|(index, option)| option.flags_for(name).map(|flags| Match { index, flags }))
    }

    pub fn find_short(&self, name: char) -> Option<Match> {
        let has_name = |option: &Declaration| option.names.short == Some(name);
        let index = self.options.iter().position(has_name)?;
        let flags = self.options[index].flags;
        Some(Match { index, flags })
    }
}
