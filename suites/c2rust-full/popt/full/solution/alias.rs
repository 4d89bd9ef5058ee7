//! Aliases, and the configuration files that define them.

use crate::table::{Name, Names};
use crate::text::{is_space, split};

const APPLICATION: &str = "app";

#[derive(Default)]
pub struct Alias {
    pub names: Names,
    pub words: Vec<String>,
    pub description: Option<String>,
    pub argument_description: Option<String>,
}

#[derive(Default)]
pub struct Aliases {
    expansions: Vec<Alias>,
    /// These names are accepted on the command line, but nothing is ever run for them.
    execs: Vec<Alias>,
}

impl Aliases {
    pub fn add(&mut self, alias: Alias) {
        self.expansions.push(alias);
    }

    pub fn is_empty(&self) -> bool {
        self.expansions.is_empty() && self.execs.is_empty()
    }

    /// Returns the latest alias that has a name.
    pub fn find(&self, name: Name) -> Option<&Alias> {
        let has_name = |alias: &&Alias| alias.names.include(name);
        self.expansions.iter().rfind(has_name)
    }

    pub fn has_exec(&self, name: Name) -> bool {
        self.execs.iter().any(|exec| exec.names.include(name))
    }

    /// Lists the definitions that appear in help and usage.
    pub fn documented(&self) -> impl Iterator<Item = &Alias> {
        self.expansions
            .iter()
            .chain(&self.execs)
            .filter(|alias| alias.description.is_some() || alias.argument_description.is_some())
    }

    /// Adds the definitions of a configuration file, passing over all other lines.
    pub fn read_config(&mut self, text: &str) {
        let joined = text.replace("\\\n", "");
        for line in joined.split_inclusive('\n') {
            match line.strip_suffix('\n').and_then(parse_definition) {
                Some(("alias", alias)) => self.expansions.push(alias),
                Some(("exec", exec)) => self.execs.push(exec),
                _ => {}
            }
        }
    }
}

/// Reads a line for this application, giving its keyword and what it defines.
fn parse_definition(line: &str) -> Option<(&str, Alias)> {
    let (pattern, rest) = split_field(line)?;
    if !matches_pattern(pattern.as_bytes(), APPLICATION.as_bytes()) {
        return None;
    }
    let (keyword, rest) = split_field(rest)?;
    let (name, rest) = split_field(rest)?;
    let mut alias = Alias::default();
    match name.as_bytes() {
        [b'-', b'-', ..] => alias.names.long = Some(name[2..].to_owned()),
        [b'-', short] => alias.names.short = Some(char::from(*short)),
        _ => return None,
    }
    for word in split(rest).ok()? {
        if let Some(text) = word.strip_prefix("--POPTdesc=$") {
            alias.description = Some(text.to_owned());
        } else if let Some(text) = word.strip_prefix("--POPTargs=$") {
            alias.argument_description = Some(text.to_owned());
        } else {
            alias.words.push(word);
        }
    }
    Some((keyword, alias))
}

fn split_field(text: &str) -> Option<(&str, &str)> {
    text.trim_start_matches(is_space).split_once(is_space)
}

/// Matches a name against a pattern with the wildcards `*` and `?`.
fn matches_pattern(pattern: &[u8], name: &[u8]) -> bool {
    match (pattern, name) {
        ([], _) => name.is_empty(),
        ([b'*', rest @ ..], _) => (0..=name.len()).any(|skip| matches_pattern(rest, &name[skip..])),
        ([expected, rest @ ..], [actual, name_rest @ ..]) => {
            (*expected == b'?' || expected == actual) && matches_pattern(rest, name_rest)
        }
        (_, []) => false,
    }
}
