//! The values that options hold, and how texts become values.

use crate::callbacks;
use crate::number::{leading_float, leading_int, leading_long, parse_float, parse_integer};
use crate::schema::{Declaration, Kind};

pub enum Value {
    Int(i64),
    Float(f64),
    /// A boolean keeps whatever C integer it was set to.
    Bool(i32),
    Str(Option<String>),
    Pointer(String),
}

impl Value {
    /// Returns what reading past the last value of an option gives.
    pub fn zero(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Int => Some(Self::Int(0)),
            Kind::Float => Some(Self::Float(0.0)),
            Kind::Bool => Some(Self::Bool(0)),
            Kind::Str => Some(Self::Str(None)),
            _ => None,
        }
    }

    /// Reads a command-line argument leniently, for the kinds that can be set directly.
    pub fn from_argument(kind: Kind, text: &str) -> Option<Self> {
        match kind {
            Kind::Int => Some(Self::Int(leading_long(text))),
            Kind::Float => Some(Self::Float(leading_float(text))),
            Kind::Bool => Some(Self::Bool(leading_int(text))),
            Kind::Str => Some(Self::Str(Some(text.to_owned()))),
            _ => None,
        }
    }

    /// Returns the value that a scalar starts with, if it has one.
    pub fn scalar_default(declaration: &Declaration) -> Option<Self> {
        let text = &declaration.default;
        match declaration.kind {
            Kind::Bool => Some(Self::Bool((leading_int(text) != 0).into())),
            Kind::Str if text.is_empty() => Some(Self::Str(None)),
            kind => Self::from_argument(kind, text),
        }
    }

    /// Reads a value strictly, as it is written in a configuration file.
    pub fn parse(declaration: &Declaration, text: &str) -> Option<Self> {
        if declaration.flags.converted || declaration.kind == Kind::Pointer {
            return callbacks::convert(declaration.kind, text);
        }
        match declaration.kind {
            Kind::Int => parse_integer(text).map(Self::Int),
            Kind::Float => parse_float(text).map(Self::Float),
            Kind::Bool => parse_boolean(text).map(|truth| Self::Bool(truth.into())),
            Kind::Str => Some(Self::Str(Some(text.to_owned()))),
            _ => None,
        }
    }
}

fn parse_boolean(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
