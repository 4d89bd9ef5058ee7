//! The commands of the driver.

use crate::config::{Outcome, Rejected, Section, Setting};
use crate::environment::Environment;
use crate::number::leading_int;
use crate::parser;
use crate::path;
use crate::printer::{print_section, print_setting};
use crate::schema::Kind;
use crate::value::Value;

/// A load error ends the run. Its discriminant is the code that is printed.
pub enum LoadError {
    MissingFile = -1,
    Parse = 1,
}

impl From<Rejected> for LoadError {
    fn from(_: Rejected) -> Self {
        Self::Parse
    }
}

pub struct Instruction<'a> {
    pub name: &'a str,
    /// This is usually a path, but may be a text or the name of a file, variable or folder.
    pub subject: &'a str,
    pub first: &'a str,
    pub second: &'a str,
}

impl Instruction<'_> {
    pub fn run(&self, root: &mut Section, environment: &mut Environment) -> Result<(), LoadError> {
        let subject = self.subject;
        match self.name {
            "parse" => parser::parse(root, subject, environment)?,
            "load" => match environment.read_file(subject) {
                Some(text) => parser::parse(root, text, environment)?,
                None => return Err(LoadError::MissingFile),
            },
            "file" => environment.write_file(subject, self.first),
            "env" => environment.set_variable(subject, self.first),
            "search" => environment.add_search_folder(subject),
            "validate" => {
                if let Some(hooks) = path::find_hooks(root, subject) {
                    hooks.validate = true;
                }
            }
            "guard" => {
                if let Some(hooks) = path::find_hooks(root, subject) {
                    hooks.guard = true;
                }
            }
            "hide" => {
                if let Some(section) = path::find_section(root, subject) {
                    section.filtered = true;
                }
            }
            "print" => {
                let section = path::find_section(root, subject);
                show_section(section.as_deref(), depth(self.first));
            }
            "remove" => {
                let place = path::find_place(root, subject).ok_or(Rejected);
                show_status(place.and_then(|(setting, index)| setting.remove_section(index)));
            }
            _ => match path::find_setting(root, subject) {
                Some(setting) => self.run_on_setting(setting, environment),
                None => println!("no option"),
            },
        }
        Ok(())
    }

    fn run_on_setting(&self, setting: &mut Setting, environment: &Environment) {
        let Self { first, second, .. } = *self;
        let kind = setting.declaration.kind;
        match self.name {
            "get" => show_contents(setting),
            "option" => print_setting(setting, depth(first), false),
            "mask" => setting.declaration.hooks.mask = true,
            "comment" => setting.comment = Some(first.to_owned()),
            "titled" => {
                let found = setting.find_title(first);
                show_section(found.map(|index| &setting.sections[index]), 0);
            }
            "add" => show_section(setting.add_section(first, environment).as_deref(), 0),
            "remove-at" => show_status(setting.remove_section(index(first))),
            "remove-titled" => show_status(setting.remove_titled(first)),
            "multi" if second.is_empty() => show_status(setting.set_parsed(&[first])),
            "multi" => show_status(setting.set_parsed(&[first, second])),
            "set" => {
                let value = Value::from_argument(kind, first).ok_or(Rejected);
                show_status(value.and_then(|value| setting.set(index(second), value)));
            }
            "setlist" => show_status(setting.set_list(self.list_values(kind))),
            _ => show_status(setting.add_list(self.list_values(kind))),
        }
    }

    /// Reads both arguments as list values, among which integers have only 32 bits.
    fn list_values(&self, kind: Kind) -> Vec<Value> {
        [self.first, self.second]
            .into_iter()
            .filter_map(|text| match kind {
                Kind::Int => Some(Value::Int(leading_int(text).into())),
                _ => Value::from_argument(kind, text),
            })
            .collect()
    }
}

fn depth(argument: &str) -> usize {
    usize::try_from(leading_int(argument)).unwrap_or(0)
}

/// Reads an index, where a negative one lies past every end.
fn index(argument: &str) -> usize {
    usize::try_from(leading_int(argument)).unwrap_or(usize::MAX)
}

fn show_status(outcome: Outcome) {
    println!("{}", if outcome.is_ok() { 0 } else { -1 });
}

fn show_section(section: Option<&Section>, depth: usize) {
    match section {
        Some(section) => print_section(section, depth, false),
        None => println!("none"),
    }
}

/// Prints every value or title of an option, then the one past the end, and then the comment.
fn show_contents(setting: &Setting) {
    print!("{} has {}", setting.declaration.name, setting.size());
    for section in &setting.sections {
        print!(" {}", describe_text(section.title.as_deref()));
    }
    for value in &setting.values {
        print!(" {}", describe_value(value));
    }
    match Value::zero(setting.declaration.kind) {
        Some(zero) => print!(" {}", describe_value(&zero)),
        None => print!(" null"),
    }
    if let Some(comment) = &setting.comment {
        print!(" comment <{comment}>");
    }
    println!();
}

fn describe_value(value: &Value) -> String {
    match value {
        Value::Int(number) => number.to_string(),
        Value::Float(number) => format!("{number:.3}"),
        Value::Bool(truth) => truth.to_string(),
        Value::Str(text) => describe_text(text.as_deref()),
        Value::Pointer(text) => describe_text(Some(text)),
    }
}

fn describe_text(text: Option<&str>) -> String {
    text.map_or_else(|| "null".to_owned(), |text| format!("<{text}>"))
}
