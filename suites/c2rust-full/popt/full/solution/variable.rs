//! The variables that options store their values in.

use crate::error::{Error, Result};
use crate::flags::Flags;
use crate::number::{format_general, parse_float, parse_integer};

#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Short,
    Int,
    Long,
    LongLong,
}

impl Width {
    fn accepts(self, number: i64) -> bool {
        match self {
            Self::Short => i16::try_from(number).is_ok(),
            Self::Int => i32::try_from(number).is_ok(),
            Self::Long => true,
            Self::LongLong => number != i64::MIN && number != i64::MAX,
        }
    }

    /// Cuts a number down to this width, as a C cast does.
    pub fn wrap(self, number: i64) -> i64 {
        match self {
            Self::Short => (number as i16).into(),
            Self::Int => (number as i32).into(),
            Self::Long | Self::LongLong => number,
        }
    }
}

pub enum Variable {
    /// This belongs to a `NONE` option, which stores 1.
    Switch(i64),
    /// This belongs to a `VAL` option, which stores its own `val`.
    Constant(i64),
    Integer(i64, Width),
    Float(f32),
    Double(f64),
    Text(Option<String>),
    List(Vec<String>),
}

impl Variable {
    pub fn takes_value(&self) -> bool {
        !matches!(self, Self::Switch(_) | Self::Constant(_))
    }

    /// Records one occurrence of the option that has this `val` and these flags.
    pub fn store(&mut self, value: Option<&str>, val: i32, flags: Flags) -> Result<()> {
        let numeral = value.unwrap_or_default();
        match self {
            Self::Switch(stored) => *stored = combine(*stored, 1, flags)?,
            Self::Constant(stored) => *stored = combine(*stored, val.into(), flags)?,
            Self::Integer(stored, width) => {
                let number = parse_integer(numeral)?;
                if !width.accepts(number) {
                    return Err(Error::Overflow);
                }
                *stored = combine(*stored, number, flags)?;
            }
            Self::Float(stored) => *stored = parse_float(numeral, f32::MAX.into())? as f32,
            Self::Double(stored) => *stored = parse_float(numeral, f64::MAX)?,
            Self::Text(stored) => *stored = value.map(str::to_owned),
            Self::List(stored) => stored.push(value.ok_or(Error::NullArgument)?.to_owned()),
        }
        Ok(())
    }

    /// Returns what help calls the value of an option that has no argument description.
    pub fn type_name(&self) -> Option<&'static str> {
        match self {
            Self::Integer(_, Width::Short) => Some("SHORT"),
            Self::Integer(_, Width::Int) => Some("INT"),
            Self::Integer(_, Width::Long) => Some("LONG"),
            Self::Integer(_, Width::LongLong) => Some("LONGLONG"),
            Self::Float(_) => Some("FLOAT"),
            Self::Double(_) => Some("DOUBLE"),
            Self::Text(_) => Some("STRING"),
            Self::Switch(_) | Self::Constant(_) | Self::List(_) => None,
        }
    }

    /// Returns the current value as help shows it for a default.
    pub fn default_text(&self) -> Option<String> {
        match self {
            Self::Constant(number) | Self::Integer(number, _) => Some(number.to_string()),
            Self::Float(number) => Some(format_general(f64::from(*number))),
            Self::Double(number) => Some(format_general(*number)),
            Self::Text(Some(text)) => Some(format!("\"{text}\"")),
            Self::Text(None) => Some("null".to_owned()),
            Self::Switch(_) | Self::List(_) => None,
        }
    }
}

/// Applies the logical operation that the flags ask for.
fn combine(old: i64, new: i64, flags: Flags) -> Result<i64> {
    let new = if flags.has(Flags::NOT) { !new } else { new };
    match [Flags::OR, Flags::AND, Flags::XOR].map(|operation| flags.has(operation)) {
        [false, false, false] => Ok(new),
        [true, false, false] => Ok(old | new),
        [false, true, false] => Ok(old & new),
        [false, false, true] => Ok(old ^ new),
        _ => Err(Error::BadOperation),
    }
}
