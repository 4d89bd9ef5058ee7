//! The callbacks that the driver installs.

use crate::config::{Outcome, Rejected, Setting};
use crate::schema::Kind;
use crate::value::Value;

const MAX_ARGUMENTS: usize = 3;
const MAX_VALIDATED_SIZE: usize = 4;

pub fn call(function: &str, section: &str, arguments: &[String]) -> Outcome {
    let listed: String = arguments.iter().map(|word| format!(" <{word}>")).collect();
    println!("call {function} in {section}{listed}");
    if arguments.len() > MAX_ARGUMENTS {
        return Err(Rejected);
    }
    Ok(())
}

pub fn convert(kind: Kind, text: &str) -> Option<Value> {
    if text == "bad" {
        return None;
    }
    match kind {
        Kind::Int => Some(Value::Int(text.len() as i64)),
        Kind::Float => Some(Value::Float(text.len() as f64 / 4.0)),
        Kind::Bool => Some(Value::Bool((text.len() % 2) as i32)),
        Kind::Str => Some(Value::Str(Some(format!("[{text}]")))),
        Kind::Pointer => Some(Value::Pointer(text.to_owned())),
        Kind::Section | Kind::Function | Kind::Include => None,
    }
}

/// Reports and checks the size of an option, if validation is installed on it.
pub fn validate(setting: &Setting) -> Outcome {
    if setting.declaration.hooks.validate {
        println!("validate {} {}", setting.declaration.name, setting.size());
        if setting.size() > MAX_VALIDATED_SIZE {
            return Err(Rejected);
        }
    }
    Ok(())
}

pub fn guard_refuses(value: &Value) -> bool {
    match value {
        Value::Int(number) => *number < 0,
        Value::Float(number) => *number < 0.0,
        Value::Str(text) => text.as_deref() == Some(""),
        Value::Bool(_) | Value::Pointer(_) => false,
    }
}

/// Tells whether the print filter omits a name, whose first byte is compared as a signed one.
pub fn hides(name: &str) -> bool {
    !name.starts_with(|first| ('m'..='\x7f').contains(&first))
}

pub fn mask(name: &str, index: usize) -> String {
    format!("{name}#{index}")
}
