//! The lines that the driver and its callbacks print.

use crate::table::{Callback, Declaration};
use crate::variable::Variable;

#[derive(Clone, Copy)]
pub enum Reason {
    Pre = 0,
    Post = 1,
    Option = 2,
}

/// Formats a text that may be null, with a space in front.
pub fn item(text: Option<&str>) -> String {
    text.map_or_else(|| " null".to_owned(), |text| format!(" <{text}>"))
}

pub fn items<'a>(label: &str, texts: impl IntoIterator<Item = &'a String>) {
    let listed: String = texts.into_iter().map(|text| item(Some(text))).collect();
    println!("{label}{listed}");
}

pub fn table_callback(reason: Reason, callback: &Callback) {
    println!("{}", callback_heading(reason, callback));
}

pub fn option_callback(callback: &Callback, option: &Declaration, value: Option<&str>) {
    let heading = callback_heading(Reason::Option, callback);
    let name = item(option.names.long.as_deref());
    println!("{heading} {}{name}{}", option.val, item(value));
}

fn callback_heading(reason: Reason, callback: &Callback) -> String {
    let data = item(callback.data.as_deref());
    format!("callback {}{data}", reason as i32)
}

pub fn variable(variable: &Variable) {
    match variable {
        Variable::Switch(number) | Variable::Constant(number) | Variable::Integer(number, _) => {
            println!("value {number}");
        }
        Variable::Float(number) => println!("value {:.8}", f64::from(*number)),
        Variable::Double(number) => println!("value {number:.8}"),
        Variable::Text(text) => println!("value{}", item(text.as_deref())),
        Variable::List(texts) => items("list", texts),
    }
}
