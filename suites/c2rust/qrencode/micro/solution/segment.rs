//! Segments that are given as `n:`, `a:` or `b:` and their text.

use crate::coding::{bytes_to_bits, Bits};
use crate::payload;

#[derive(Clone, Copy)]
pub enum Mode {
    Numeric,
    Alphanumeric,
    Byte,
}

#[derive(Clone, Copy)]
pub struct Segment<'a> {
    pub mode: Mode,
    pub text: &'a [u8],
}

impl<'a> Segment<'a> {
    fn parse(argument: &'a str) -> Option<Self> {
        let text = argument
            .as_bytes()
            .get(2..)
            .filter(|text| !text.is_empty())?;
        let (mode, is_valid) = match argument.as_bytes()[0] {
            b'n' => (Mode::Numeric, text.iter().all(u8::is_ascii_digit)),
            b'a' => (
                Mode::Alphanumeric,
                text.iter().all(payload::is_alphanumeric),
            ),
            _ => (Mode::Byte, true),
        };
        is_valid.then_some(Segment { mode, text })
    }

    /// Parses every argument, or describes the first bad one.
    pub fn parse_all(arguments: &'a [String]) -> Result<Vec<Self>, String> {
        arguments
            .iter()
            .zip(1..)
            .map(|(argument, number)| {
                Segment::parse(argument).ok_or_else(|| format!("bad segment {number}"))
            })
            .collect()
    }

    pub fn payload(&self) -> Bits {
        match self.mode {
            Mode::Numeric => payload::numeric(self.text),
            Mode::Alphanumeric => payload::alphanumeric(self.text),
            Mode::Byte => bytes_to_bits(self.text),
        }
    }
}
