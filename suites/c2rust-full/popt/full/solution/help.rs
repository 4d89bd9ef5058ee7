//! The help and usage messages.

use crate::alias::Alias;
use crate::context::Context;
use crate::flags::Flags;
use crate::table::{Contents, Declaration, HelpKind, Names, Table};
use crate::text::is_space;
use crate::variable::Variable;

const LINE_WIDTH: usize = 79;
/// Every label is measured as if it had two spaces and a short name in front.
const MIN_LABEL_WIDTH: usize = 6;
/// The margin is the space on both sides of the column of labels together.
const LABEL_MARGIN: usize = 5;
const USAGE_INDENT: usize = 7;

/// An entry is what the messages show of one option or alias.
struct Entry<'a> {
    names: &'a Names,
    flags: Flags,
    argument: Option<&'a str>,
    description: Option<&'a str>,
    variable: Option<&'a Variable>,
}

impl<'a> Entry<'a> {
    /// Describes an option, unless it is hidden or has no name.
    fn of_option(option: &'a Declaration) -> Option<Self> {
        let named = option.names.long.is_some() || option.names.short.is_some();
        let argument = match &option.variable {
            Variable::Switch(_) => None,
            other => option.argument_description.as_deref().or(other.type_name()),
        };
        (named && !option.flags.has(Flags::HIDDEN)).then_some(Self {
            names: &option.names,
            flags: option.flags,
            argument,
            description: option.description.as_deref(),
            variable: Some(&option.variable),
        })
    }

    fn of_alias(alias: &'a Alias) -> Self {
        Self {
            names: &alias.names,
            flags: Flags::default(),
            argument: alias.argument_description.as_deref(),
            description: alias.description.as_deref(),
            variable: None,
        }
    }

    /// Returns the long name after its dashes and the given prefix.
    fn long_form(&self, prefix: &str) -> Option<String> {
        let one_dash = self.flags.has(Flags::ONE_DASH);
        let dashes = if one_dash { "-" } else { "--" };
        Some(format!("{dashes}{prefix}{}", self.names.long.as_ref()?))
    }

    /// Returns the argument name after its joint, which for a long name is the given one.
    fn argument_form(&self, long_joint: &str) -> String {
        match self.argument {
            None => String::new(),
            Some(name) if name.starts_with([' ', '=', '(']) => name.to_owned(),
            Some(name) if self.names.long.is_some() => format!("{long_joint}{name}"),
            Some(name) => format!(" {name}"),
        }
    }

    fn label_width(&self) -> usize {
        let long = self.long_form("").unwrap_or_default();
        let optional = self.flags.has(Flags::OPTIONAL);
        let brackets = if optional { "[]" } else { "" };
        MIN_LABEL_WIDTH + long.len() + self.argument_form("=").len() + brackets.len()
    }

    fn label(&self) -> String {
        let toggle = self.flags.has(Flags::TOGGLE);
        let long = self.long_form(if toggle { "[no]" } else { "" });
        let names = match (self.names.short, long) {
            (Some(short), Some(long)) => format!("-{short}, {long}"),
            (Some(short), None) => format!("-{short}"),
            (None, long) => format!("    {}", long.unwrap_or_default()),
        };
        let is_list = matches!(self.variable, Some(Variable::List(_)));
        let argument = self.argument_form(if is_list { " " } else { "=" });
        if self.flags.has(Flags::OPTIONAL) && self.argument.is_some() {
            format!("{names}[{argument}]")
        } else {
            format!("{names}{argument}")
        }
    }

    fn full_description(&self) -> Option<String> {
        let description = self.description?;
        let shows_default = self.flags.has(Flags::SHOW_DEFAULT) && self.argument.is_some();
        Some(match self.variable.and_then(Variable::default_text) {
            Some(default) if shows_default => format!("{description} (default: {default})"),
            _ => description.to_owned(),
        })
    }

    fn print_help(&self, width: usize) {
        let label = self.label();
        let Some(description) = self.full_description() else {
            println!("  {label}");
            return;
        };
        let indent = width + LABEL_MARGIN;
        let lines = wrap(&description, LINE_WIDTH.saturating_sub(indent));
        let line_break = format!("\n{:indent$}", "");
        println!("  {label:width$}   {}", lines.join(&line_break));
    }

    fn usage_item(&self) -> String {
        let short = self.names.short.map(|short| format!("-{short}"));
        let names: Vec<_> = short.into_iter().chain(self.long_form("")).collect();
        format!(" [{}{}]", names.join("|"), self.argument_form("="))
    }
}

pub fn print(context: &Context, kind: HelpKind) {
    let introduction = match context.program_name() {
        Some(name) => format!("Usage: {name}"),
        None => "Usage:".to_owned(),
    };
    let declarations = context.schema.options.iter();
    let options: Vec<_> = declarations.filter_map(Entry::of_option).collect();
    match kind {
        HelpKind::Full => {
            let other = context.other_help.as_deref().unwrap_or("[OPTION...]");
            println!("{introduction} {other}");
            let width = options.iter().map(Entry::label_width).max().unwrap_or(0);
            print_table(context, &context.schema.root, width);
        }
        HelpKind::Usage => print_usage(context, introduction, &options),
    }
}

fn print_table(context: &Context, table: &Table, width: usize) {
    for &index in &table.options {
        if let Some(entry) = Entry::of_option(&context.schema.options[index]) {
            entry.print_help(width);
        }
    }
    for include in &table.includes {
        if matches!(include.contents, Contents::Aliases) && context.aliases.is_empty() {
            continue;
        }
        if let Some(description) = &include.description {
            println!("\n{description}");
        }
        match &include.contents {
            Contents::Table(included) => print_table(context, included, width),
            Contents::Aliases => {
                for alias in context.aliases.documented() {
                    Entry::of_alias(alias).print_help(width);
                }
            }
        }
    }
}

/// Breaks a text at spaces into lines of at most the limit, for as long as that is possible.
fn wrap(mut text: &str, limit: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while text.len() > limit {
        let Some(space) = text[..limit].rfind(is_space).filter(|&space| space > 0) else {
            break;
        };
        lines.push(text[..space].trim_end_matches(is_space));
        text = text[space..].trim_start_matches(is_space);
    }
    lines.push(text);
    lines
}

fn print_usage(context: &Context, mut introduction: String, options: &[Entry]) {
    let switches: String = options
        .iter()
        .filter(|entry| matches!(entry.variable, Some(Variable::Switch(_))))
        .filter_map(|entry| entry.names.short)
        .collect();
    if !switches.is_empty() {
        introduction.push_str(&format!(" [-{switches}]"));
    }
    let aliases = context.aliases.documented();
    let items = options
        .iter()
        .map(Entry::usage_item)
        .chain(aliases.map(|alias| Entry::of_alias(alias).usage_item()))
        .chain(context.other_help.iter().map(|other| format!(" {other}")));
    print!("{introduction}");
    let mut column = introduction.len();
    for item in items {
        if column + item.len() > LINE_WIDTH {
            print!("\n{:USAGE_INDENT$}", "");
            column = USAGE_INDENT;
        }
        print!("{item}");
        column += item.len() + 1;
    }
    println!();
}
