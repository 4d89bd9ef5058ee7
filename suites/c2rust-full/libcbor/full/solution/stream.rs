//! Decodes one token at a time, without regard to nesting.

use crate::half;
use crate::token::{Float, Integer, Major, StringKind, Token, Width};
use crate::token::{FALSE, INDEFINITE, UNDEFINED};

pub enum StreamError {
    TooShort { required: u64 },
    Malformed,
}

/// Decodes the token at the start of `data`, and tells how many bytes it takes.
pub fn read_token(data: &[u8]) -> Result<(Token<'_>, usize), StreamError> {
    let mut reader = Reader { data, used: 0 };
    let token = reader.token()?;
    Ok((token, reader.used))
}

struct Reader<'a> {
    data: &'a [u8],
    used: usize,
}

impl<'a> Reader<'a> {
    fn token(&mut self) -> Result<Token<'a>, StreamError> {
        let first_byte = self.take(1)?[0];
        if matches!(first_byte, 0xc6..=0xd4 | 0xf8) {
            return Err(StreamError::Malformed);
        }
        let major = Major::of_first_byte(first_byte);
        let low_bits = first_byte & 0x1f;
        if low_bits == INDEFINITE {
            return indefinite_token(major);
        }
        let (width, argument) = self.argument(low_bits)?;
        Ok(match major {
            Major::Unsigned | Major::Negative => Token::Integer(Integer {
                negative: major == Major::Negative,
                width,
                argument,
            }),
            Major::Bytes => Token::String(StringKind::Bytes, self.take(argument)?),
            Major::Text => Token::String(StringKind::Text, self.take(argument)?),
            Major::Array => Token::ArrayStart(Some(argument)),
            Major::Map => Token::MapStart(Some(argument)),
            Major::Tag => Token::Tag(argument),
            Major::FloatOrSimple => match width {
                Width::Bits8 if (FALSE..=UNDEFINED).contains(&low_bits) => Token::Simple(low_bits),
                Width::Bits8 => return Err(StreamError::Malformed),
                Width::Bits16 => Token::Float(Float::Half(half::to_single(argument as u16))),
                Width::Bits32 => Token::Float(Float::Single(f32::from_bits(argument as u32))),
                Width::Bits64 => Token::Float(Float::Double(f64::from_bits(argument))),
            },
        })
    }

    fn argument(&mut self, low_bits: u8) -> Result<(Width, u64), StreamError> {
        if low_bits < Width::Bits8 as u8 {
            return Ok((Width::Bits8, low_bits.into()));
        }
        let width = Width::ALL
            .into_iter()
            .find(|&width| width as u8 == low_bits)
            .ok_or(StreamError::Malformed)?;
        let argument = self
            .take(width.bytes() as u64)?
            .iter()
            .fold(0, |value, &byte| (value << 8) | u64::from(byte));
        Ok((width, argument))
    }

    fn take(&mut self, count: u64) -> Result<&'a [u8], StreamError> {
        let rest = &self.data[self.used..];
        if count > rest.len() as u64 {
            let required = count.wrapping_add(self.used as u64);
            return Err(StreamError::TooShort { required });
        }
        self.used += count as usize;
        Ok(&rest[..count as usize])
    }
}

fn indefinite_token(major: Major) -> Result<Token<'static>, StreamError> {
    match major {
        Major::Bytes => Ok(Token::ChunkedStart(StringKind::Bytes)),
        Major::Text => Ok(Token::ChunkedStart(StringKind::Text)),
        Major::Array => Ok(Token::ArrayStart(None)),
        Major::Map => Ok(Token::MapStart(None)),
        Major::FloatOrSimple => Ok(Token::Break),
        Major::Unsigned | Major::Negative | Major::Tag => Err(StreamError::Malformed),
    }
}
