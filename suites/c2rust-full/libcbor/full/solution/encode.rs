//! Encodes single heads and whole items.

use crate::half;
use crate::item::{Collection, Item, Value};
use crate::token::{Float, Integer, Major, Width, INDEFINITE};

pub fn serialize(item: &Item) -> Vec<u8> {
    let mut encoder = Encoder::default();
    encoder.item(item);
    encoder.into_bytes()
}

#[derive(Default)]
pub struct Encoder {
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Writes a head with its argument in the shortest form.
    pub fn head(&mut self, major: Major, argument: u64) {
        if argument < Width::Bits8 as u64 {
            self.bytes.push(major.first_byte(argument as u8));
        } else {
            self.wide_head(major, Width::shortest_for(argument), argument);
        }
    }

    pub fn indefinite_start(&mut self, major: Major) {
        self.bytes.push(major.first_byte(INDEFINITE));
    }

    pub fn indefinite_end(&mut self) {
        self.bytes.push(Major::FloatOrSimple.first_byte(INDEFINITE));
    }

    pub fn integer(&mut self, integer: Integer) {
        match integer.width {
            Width::Bits8 => self.head(integer.major(), integer.argument),
            width => self.wide_head(integer.major(), width, integer.argument),
        }
    }

    pub fn simple(&mut self, simple: u8) {
        self.head(Major::FloatOrSimple, simple.into());
    }

    pub fn float(&mut self, float: Float) {
        let bits = match float {
            Float::Half(value) => half::from_single(value).into(),
            Float::Single(value) => value.to_bits().into(),
            Float::Double(value) => value.to_bits(),
        };
        self.wide_head(Major::FloatOrSimple, float.width(), bits);
    }

    fn wide_head(&mut self, major: Major, width: Width, argument: u64) {
        self.bytes.push(major.first_byte(width as u8));
        self.bytes
            .extend_from_slice(&argument.to_be_bytes()[8 - width.bytes()..]);
    }

    fn item(&mut self, item: &Item) {
        match &*item.value() {
            Value::Integer(integer) => self.integer(*integer),
            Value::String { kind, content, .. } => {
                self.head(kind.major(), content.len() as u64);
                self.bytes.extend_from_slice(content);
            }
            Value::Chunked(kind, chunks) => {
                self.indefinite_start(kind.major());
                for chunk in chunks {
                    self.item(chunk);
                }
                self.indefinite_end();
            }
            Value::Array(array) => self.collection(Major::Array, array, Self::item),
            Value::Map(map) => self.collection(Major::Map, map, Self::pair),
            Value::Tag(tag, tagged) => {
                self.head(Major::Tag, *tag);
                self.item(tagged);
            }
            Value::Simple(simple) => self.simple(*simple),
            Value::Float(float) => self.float(*float),
        }
    }

    fn pair(&mut self, (key, value): &(Item, Item)) {
        self.item(key);
        self.item(value);
    }

    fn collection<T>(
        &mut self,
        major: Major,
        collection: &Collection<T>,
        write_entry: fn(&mut Self, &T),
    ) {
        match collection.definite_size() {
            Some(size) => self.head(major, size),
            None => self.indefinite_start(major),
        }
        for entry in collection.entries() {
            write_entry(self, entry);
        }
        if collection.definite_size().is_none() {
            self.indefinite_end();
        }
    }
}
