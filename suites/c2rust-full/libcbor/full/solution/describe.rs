//! Renders items and tokens for people to read.

use crate::item::{Collection, Item, Value};
use crate::token::{Major, StringKind, Token, FALSE, NULL, TRUE, UNDEFINED};
use std::io::{self, Write};

const INDENT_STEP: usize = 4;

/// Renders bytes as their count, a colon and their hexadecimal digits.
pub fn hex(bytes: &[u8]) -> String {
    let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}:{digits}", bytes.len())
}

/// Renders a token as the name of its streaming callback and that callback's argument.
pub fn event(token: &Token) -> String {
    match token {
        Token::Integer(integer) => {
            let name = if integer.negative { "negint" } else { "uint" };
            format!("{name}{} {}", integer.width.bits(), integer.argument)
        }
        Token::String(StringKind::Bytes, content) => format!("byte_string {}", hex(content)),
        Token::String(StringKind::Text, content) => format!("string {}", hex(content)),
        Token::ChunkedStart(StringKind::Bytes) => "byte_string_start".into(),
        Token::ChunkedStart(StringKind::Text) => "string_start".into(),
        Token::ArrayStart(Some(size)) => format!("array_start {size}"),
        Token::ArrayStart(None) => "indef_array_start".into(),
        Token::MapStart(Some(size)) => format!("map_start {size}"),
        Token::MapStart(None) => "indef_map_start".into(),
        Token::Tag(tag) => format!("tag {tag}"),
        Token::Simple(NULL) => "null".into(),
        Token::Simple(UNDEFINED) => "undefined".into(),
        Token::Simple(boolean) => format!("boolean {}", u8::from(*boolean == TRUE)),
        Token::Float(float) => format!("float{} {float}", float.width().bytes()),
        Token::Break => "indef_break".into(),
    }
}

/// Renders the type of an item, its count of references and any room that it has.
pub fn facts(item: &Item) -> String {
    let value = item.value();
    let room = match &*value {
        Value::Array(array) => format!(" room {}", array.room()),
        Value::Map(map) => format!(" room {}", map.room()),
        _ => String::new(),
    };
    format!(
        "type {} references {} int {} float {}{room}",
        value.major() as u8,
        item.references(),
        u8::from(matches!(*value, Value::Integer(_))),
        u8::from(matches!(*value, Value::Float(_))),
    )
}

/// Writes a line for an item, and below it more deeply indented lines for its contents.
pub fn write_tree(item: &Item, depth: usize, out: &mut dyn Write) -> io::Result<()> {
    let value = item.value();
    write_indent(depth, out)?;
    let name = type_name(value.major());
    writeln!(out, "[CBOR_TYPE_{name}] {}", summary(&value))?;
    let mut write_child = |child: &Item| write_tree(child, depth + 1, out);
    match &*value {
        Value::String { kind, content, .. } if *kind == StringKind::Text => {
            write_indent(depth + 1, out)?;
            out.write_all(content)?;
            writeln!(out)
        }
        Value::Chunked(_, chunks) => chunks.iter().try_for_each(write_child),
        Value::Array(array) => array.entries().iter().try_for_each(write_child),
        Value::Map(map) => map
            .entries()
            .iter()
            .flat_map(|(key, value)| [key, value])
            .try_for_each(write_child),
        Value::Tag(_, tagged) => write_child(tagged),
        _ => Ok(()),
    }
}

fn write_indent(depth: usize, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(&b" ".repeat((depth * INDENT_STEP).max(1)))
}

fn type_name(major: Major) -> &'static str {
    match major {
        Major::Unsigned => "UINT",
        Major::Negative => "NEGINT",
        Major::Bytes => "BYTESTRING",
        Major::Text => "STRING",
        Major::Array => "ARRAY",
        Major::Map => "MAP",
        Major::Tag => "TAG",
        Major::FloatOrSimple => "FLOAT_CTRL",
    }
}

fn summary(value: &Value) -> String {
    match value {
        Value::Integer(integer) => {
            let (width, argument) = (integer.width.bytes(), integer.argument);
            if integer.negative {
                format!("Width: {width}B, Value: -{argument} -1")
            } else {
                format!("Width: {width}B, Value: {argument}")
            }
        }
        Value::String {
            kind,
            content,
            code_points,
        } => {
            let length = content.len();
            match kind {
                StringKind::Bytes => format!("Definite, length {length}B"),
                StringKind::Text => format!("Definite, length {length}B, {code_points} codepoints"),
            }
        }
        Value::Chunked(_, chunks) => format!("Indefinite, with {} chunks:", chunks.len()),
        Value::Array(array) => collection_summary(array),
        Value::Map(map) => collection_summary(map),
        Value::Tag(tag, _) => format!("Value: {tag}"),
        Value::Simple(FALSE) => "Bool: false".into(),
        Value::Simple(TRUE) => "Bool: true".into(),
        Value::Simple(NULL) => "Null".into(),
        Value::Simple(UNDEFINED) => "Undefined".into(),
        Value::Simple(simple) => format!("Simple value {simple}"),
        Value::Float(float) => format!("Width: {}B, value: {float}", float.width().bytes()),
    }
}

fn collection_summary<T>(collection: &Collection<T>) -> String {
    match collection.definite_size() {
        Some(size) => format!("Definite, size: {size}"),
        None => format!("Indefinite, size:  {}", collection.entries().len()),
    }
}
