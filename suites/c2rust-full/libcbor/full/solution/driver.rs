//! Carries out the commands on eight registers.

use crate::arguments;
use crate::describe::{self, hex};
use crate::encode::{serialize, Encoder};
use crate::item::{Collection, Item, Value};
use crate::load::load;
use crate::stream::{read_token, StreamError};
use crate::token::{Float, Integer, Major, StringKind, Width, FALSE, NULL, TRUE, UNDEFINED};
use std::io::{self, Write};

const REGISTER_COUNT: usize = 8;

#[derive(Default)]
pub struct Registers([Option<Item>; REGISTER_COUNT]);

impl Registers {
    /// Runs the command `name A X Y`, where `A` is usually the register that it works on.
    pub fn run(
        &mut self,
        name: &str,
        a: &[u8],
        x: &[u8],
        y: &[u8],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match name {
            "encode" => {
                let encoded = encode_head(&String::from_utf8_lossy(a), x);
                writeln!(out, "encoded {}", hex(fitted(&encoded, y)))?;
            }
            "stream" => print_events(&arguments::hex_bytes(x), out)?,
            "load" => self.store(a, load_and_report(&arguments::hex_bytes(x), out)?),
            "push" | "set" | "replace" | "add" | "chunk" => {
                writeln!(out, "{}", u8::from(self.insert(name, a, x, y)))?;
            }
            "flip" => self.item(a).value_mut().flip(),
            "describe" => describe::write_tree(self.item(a), 0, out)?,
            "facts" => writeln!(out, "{}", describe::facts(self.item(a)))?,
            "write" => {
                let encoded = serialize(self.item(a));
                let written = hex(fitted(&encoded, x));
                writeln!(out, "needs {} wrote {written}", encoded.len())?;
            }
            "dump" => writeln!(out, "dump {}", hex(&serialize(self.item(a))))?,
            _ => {
                if let Some(item) = self.make(name, x, y) {
                    self.store(a, item);
                }
            }
        }
        Ok(())
    }

    fn item(&self, register: &[u8]) -> &Item {
        self.0[register_index(register)]
            .as_ref()
            .expect("a register is filled before it is read")
    }

    fn store(&mut self, register: &[u8], item: Item) {
        self.0[register_index(register)] = Some(item);
    }

    /// Runs a command that produces an item.
    fn make(&self, name: &str, x: &[u8], y: &[u8]) -> Option<Item> {
        let number = arguments::integer(y);
        match name {
            "tag" => Some(Item::new(Value::Tag(number, self.item(x).clone()))),
            "copy" => Some(self.item(x).deep_copy()),
            "share" => Some(self.item(x).clone()),
            "get" => self.item(x).child(number as usize),
            _ => build_value(name, x).map(Item::new),
        }
    }

    /// Runs a command that puts an item into another, and tells whether it succeeded.
    fn insert(&self, name: &str, holder: &[u8], x: &[u8], y: &[u8]) -> bool {
        let item = self.item(x).clone();
        let index = arguments::integer(y) as usize;
        match (name, &mut *self.item(holder).value_mut()) {
            ("push", Value::Array(array)) => array.push(item),
            ("set", Value::Array(array)) => array.set(index, item),
            ("replace", Value::Array(array)) => array.replace(index, item),
            ("add", Value::Map(map)) => map.push((item, self.item(y).clone())),
            ("chunk", Value::Chunked(_, chunks)) => {
                chunks.push(item);
                true
            }
            _ => false,
        }
    }
}

fn register_index(register: &[u8]) -> usize {
    arguments::integer(register) as usize % REGISTER_COUNT
}

/// Returns all of `encoded` if it fits in the given room, and none of it otherwise.
fn fitted<'a>(encoded: &'a [u8], room: &[u8]) -> &'a [u8] {
    if encoded.len() as u64 <= arguments::integer(room) {
        encoded
    } else {
        &[]
    }
}

fn boolean(number: u64) -> u8 {
    match number {
        0 => FALSE,
        _ => TRUE,
    }
}

/// Makes an integer of the type that a name such as `uint8` or `negint64` stands for.
fn named_integer(name: &str, number: u64) -> Option<Integer> {
    let (negative, bits) = match name.strip_prefix("negint") {
        Some(bits) => (true, bits),
        None => (false, name.strip_prefix("uint")?),
    };
    let bits: usize = bits.parse().ok()?;
    let width = Width::ALL.into_iter().find(|width| width.bits() == bits)?;
    Some(Integer {
        negative,
        width,
        argument: number & width.maximum(),
    })
}

fn build_value(name: &str, text: &[u8]) -> Option<Value> {
    let number = arguments::integer(text);
    let indefinite = text.starts_with(b"_");
    let fixed_room = (!indefinite).then_some(number);
    Some(match name {
        "bool" => Value::Simple(boolean(number)),
        "ctrl" => Value::Simple(number as u8),
        "null" => Value::Simple(NULL),
        "float2" => Value::Float(Float::Half(arguments::real(text) as f32)),
        "float4" => Value::Float(Float::Single(arguments::real(text) as f32)),
        "float8" => Value::Float(Float::Double(arguments::real(text))),
        "bytes" if indefinite => Value::Chunked(StringKind::Bytes, Vec::new()),
        "bytes" => Value::string(StringKind::Bytes, arguments::hex_bytes(text)),
        "string" if indefinite => Value::Chunked(StringKind::Text, Vec::new()),
        "string" => Value::string(StringKind::Text, text.to_vec()),
        "array" => Value::Array(Collection::new(fixed_room)),
        "map" => Value::Map(Collection::new(fixed_room)),
        _ => Value::Integer(named_integer(name, number)?),
    })
}

fn encode_head(name: &str, text: &[u8]) -> Vec<u8> {
    let number = arguments::integer(text);
    let mut encoder = Encoder::default();
    match name {
        "uint" => encoder.head(Major::Unsigned, number),
        "negint" => encoder.head(Major::Negative, number),
        "bytestring_start" => encoder.head(Major::Bytes, number),
        "string_start" => encoder.head(Major::Text, number),
        "array_start" => encoder.head(Major::Array, number),
        "map_start" => encoder.head(Major::Map, number),
        "tag" => encoder.head(Major::Tag, number),
        "indef_bytestring_start" => encoder.indefinite_start(Major::Bytes),
        "indef_string_start" => encoder.indefinite_start(Major::Text),
        "indef_array_start" => encoder.indefinite_start(Major::Array),
        "indef_map_start" => encoder.indefinite_start(Major::Map),
        "break" => encoder.indefinite_end(),
        "bool" => encoder.simple(boolean(number)),
        "ctrl" => encoder.simple(number as u8),
        "null" => encoder.simple(NULL),
        "undef" => encoder.simple(UNDEFINED),
        "half" => encoder.float(Float::Half(arguments::real(text) as f32)),
        "single" => encoder.float(Float::Single(arguments::real(text) as f32)),
        "double" => encoder.float(Float::Double(arguments::real(text))),
        _ => {
            if let Some(integer) = named_integer(name, number) {
                encoder.integer(integer);
            }
        }
    }
    encoder.into_bytes()
}

fn print_events(mut data: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let (status, required) = loop {
        match read_token(data) {
            Ok((token, size)) => {
                let event = describe::event(&token);
                writeln!(out, "{event} (status 0, read {size}, required 0)")?;
                data = &data[size..];
            }
            Err(StreamError::TooShort { required }) => break (1, required),
            Err(StreamError::Malformed) => break (2, 0),
        }
    };
    writeln!(out, " (status {status}, read 0, required {required})")
}

/// Loads an item and prints the outcome. A faulty item is replaced with `undefined`.
fn load_and_report(data: &[u8], out: &mut dyn Write) -> io::Result<Item> {
    match load(data) {
        Ok((item, size)) => {
            writeln!(out, "read {size}")?;
            Ok(item)
        }
        Err(error) => {
            writeln!(out, "error {} at {}", error.fault as u8, error.position)?;
            Ok(Item::new(Value::Simple(UNDEFINED)))
        }
    }
}
