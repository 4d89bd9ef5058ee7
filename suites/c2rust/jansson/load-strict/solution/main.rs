//! Parses JSON and prints its value tree or an exact diagnostic.

mod lexer;
mod parser;

use parser::{Json, Options};
use std::io;

fn quote(text: &str) -> String {
    let escape = |byte: u8| match byte {
        b' '..=b'~' if byte != b'"' && byte != b'\\' => char::from(byte).to_string(),
        _ => format!("\\x{byte:02x}"),
    };
    format!("\"{}\"", text.bytes().map(escape).collect::<String>())
}

fn print_tree(value: &Json, depth: usize) {
    let indent = "  ".repeat(depth + 1);
    match value {
        Json::Null => println!("null"),
        Json::Bool(value) => println!("{value}"),
        Json::Integer(value) => println!("integer {value}"),
        Json::Real(value) => println!("real {:016x}", value.to_bits()),
        Json::Text(text) => println!("{}", quote(text)),
        Json::Array(elements) => {
            println!("array {}", elements.len());
            for (index, element) in elements.iter().enumerate() {
                print!("{indent}{index} ");
                print_tree(element, depth + 1);
            }
        }
        Json::Object(members) => {
            println!("object {}", members.len());
            for (key, member) in members {
                print!("{indent}{} ", quote(key));
                print_tree(member, depth + 1);
            }
        }
    }
}

fn main() -> io::Result<()> {
    let has_word = |word: &str| std::env::args().skip(1).any(|arg| arg == word);
    let options = Options {
        any_root: has_word("any"),
        unique_keys: has_word("unique"),
        allow_trailing_text: has_word("prefix"),
        integers_as_reals: has_word("reals"),
        allow_nul: has_word("nul"),
    };
    match parser::parse(&io::read_to_string(io::stdin())?, options) {
        Ok((root, bytes_read)) => {
            print_tree(&root, 0);
            println!("read {bytes_read} bytes");
        }
        Err(diagnostic) => println!("error: {diagnostic}"),
    }
    Ok(())
}
