//! Defines the pieces that encoded CBOR consists of.

use std::fmt;

pub const FALSE: u8 = 20;
pub const TRUE: u8 = 21;
pub const NULL: u8 = 22;
pub const UNDEFINED: u8 = 23;

/// These low bits of a first byte start an indefinite item, or make a break.
pub const INDEFINITE: u8 = 31;

#[derive(Clone, Copy, PartialEq)]
pub enum Major {
    Unsigned,
    Negative,
    Bytes,
    Text,
    Array,
    Map,
    Tag,
    FloatOrSimple,
}

impl Major {
    pub fn of_first_byte(byte: u8) -> Self {
        match byte >> 5 {
            0 => Self::Unsigned,
            1 => Self::Negative,
            2 => Self::Bytes,
            3 => Self::Text,
            4 => Self::Array,
            5 => Self::Map,
            6 => Self::Tag,
            _ => Self::FloatOrSimple,
        }
    }

    pub fn first_byte(self, low_bits: u8) -> u8 {
        ((self as u8) << 5) | low_bits
    }
}

/// The width of an argument. Each discriminant is the low bits that announce that width.
#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Bits8 = 24,
    Bits16,
    Bits32,
    Bits64,
}

impl Width {
    pub const ALL: [Self; 4] = [Self::Bits8, Self::Bits16, Self::Bits32, Self::Bits64];

    pub fn shortest_for(value: u64) -> Self {
        Self::ALL
            .into_iter()
            .find(|width| value <= width.maximum())
            .unwrap_or(Self::Bits64)
    }

    pub fn bytes(self) -> usize {
        1 << (self as u8 - Self::Bits8 as u8)
    }

    pub fn bits(self) -> usize {
        8 * self.bytes()
    }

    pub fn maximum(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }
}

/// An integer, which stands for `-1 - argument` if it is negative.
#[derive(Clone, Copy)]
pub struct Integer {
    pub negative: bool,
    pub width: Width,
    pub argument: u64,
}

impl Integer {
    pub fn major(self) -> Major {
        if self.negative {
            Major::Negative
        } else {
            Major::Unsigned
        }
    }
}

#[derive(Clone, Copy)]
pub enum Float {
    /// A half keeps the precision of a single until it is encoded.
    Half(f32),
    Single(f32),
    Double(f64),
}

impl Float {
    pub fn width(self) -> Width {
        match self {
            Self::Half(_) => Width::Bits16,
            Self::Single(_) => Width::Bits32,
            Self::Double(_) => Width::Bits64,
        }
    }
}

impl fmt::Display for Float {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let value = match *self {
            Self::Half(value) | Self::Single(value) => f64::from(value),
            Self::Double(value) => value,
        };
        if value.is_nan() {
            formatter.write_str("nan")
        } else {
            write!(formatter, "{value:.6}")
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum StringKind {
    Bytes,
    Text,
}

impl StringKind {
    pub fn major(self) -> Major {
        match self {
            Self::Bytes => Major::Bytes,
            Self::Text => Major::Text,
        }
    }
}

/// One head, along with the content if it starts a definite string.
pub enum Token<'a> {
    Integer(Integer),
    String(StringKind, &'a [u8]),
    ChunkedStart(StringKind),
    /// The size is absent if the array is indefinite.
    ArrayStart(Option<u64>),
    /// The size is absent if the map is indefinite.
    MapStart(Option<u64>),
    Tag(u64),
    Simple(u8),
    Float(Float),
    Break,
}
