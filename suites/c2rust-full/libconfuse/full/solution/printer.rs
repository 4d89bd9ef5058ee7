//! Printing options in the syntax of a configuration file.

use crate::callbacks;
use crate::config::{Section, Setting};
use crate::schema::Kind;
use crate::value::Value;

/// Prints the options of a section. `filtered` tells whether an enclosing filter applies.
pub fn print_section(section: &Section, depth: usize, filtered: bool) {
    let filtered = filtered || section.filtered;
    for setting in &section.settings {
        if !(filtered && callbacks::hides(&setting.declaration.name)) {
            print_setting(setting, depth, filtered);
        }
    }
}

pub fn print_setting(setting: &Setting, depth: usize, filtered: bool) {
    let indent = "  ".repeat(depth);
    let declaration = &setting.declaration;
    let name = &declaration.name;
    if let Some(comment) = &setting.comment {
        println!("{indent}/* {comment} */");
    }
    match declaration.kind {
        Kind::Section => {
            for section in &setting.sections {
                match &section.title {
                    Some(title) if declaration.flags.titled => {
                        println!("{indent}{name} \"{title}\" {{");
                    }
                    _ => println!("{indent}{name} {{"),
                }
                print_section(section, depth + 1, filtered);
                println!("{indent}}}");
            }
        }
        Kind::Function | Kind::Include => {
            if declaration.hooks.mask {
                println!("{indent}{}", callbacks::mask(name, 0));
            }
        }
        _ if declaration.flags.list => {
            let values: Vec<_> = (0..setting.size())
                .map(|index| value_text(setting, index))
                .collect();
            println!("{indent}{name} = {{{}}}", values.join(", "));
        }
        _ => {
            let unset = matches!(setting.values.first(), None | Some(Value::Str(None)));
            let marker = if unset { "# " } else { "" };
            println!("{indent}{marker}{name}={}", value_text(setting, 0));
        }
    }
}

fn value_text(setting: &Setting, index: usize) -> String {
    let declaration = &setting.declaration;
    if declaration.hooks.mask {
        return callbacks::mask(&declaration.name, index);
    }
    let zero = Value::zero(declaration.kind);
    match setting.values.get(index).or(zero.as_ref()) {
        Some(Value::Int(number)) => number.to_string(),
        Some(Value::Float(number)) => format!("{number:.6}"),
        Some(Value::Bool(truth)) => (*truth != 0).to_string(),
        Some(Value::Str(text)) => quote(text.as_deref().unwrap_or_default()),
        Some(Value::Pointer(_)) | None => String::new(),
    }
}

fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
