//! Splits text into segments of the four modes.

use crate::coding::{bytes_to_bits, field, Bits};
use crate::payload;

const NUMERIC_HEADER: usize = 14;
const ALPHANUMERIC_HEADER: usize = 13;
const BYTE_HEADER: usize = 12;

/// This is both the class of a position and the mode of a segment.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Digit,
    Alpha,
    Byte,
    Kanji,
}

use Class::{Alpha, Byte, Digit, Kanji};

fn numeric_cost(count: usize) -> usize {
    (10 * count).div_ceil(3)
}

fn alphanumeric_cost(count: usize) -> usize {
    (11 * count).div_ceil(2)
}

/// Returns the 13-bit value of the kanji pair that `text` starts with, if it does.
fn kanji_value(text: &[u8]) -> Option<usize> {
    let reduced = match usize::from(u16::from_be_bytes(*text.first_chunk()?)) {
        code @ 0x8140..=0x9ffc => code - 0x8140,
        code @ 0xe040..=0xebbf => code - 0xc140,
        _ => return None,
    };
    Some((reduced >> 8) * 0xc0 + (reduced & 0xff))
}

fn segment_bits(mode: Class, text: &[u8]) -> Bits {
    let (mode_bits, count, payload) = match mode {
        Digit => (0b0001, field(text.len(), 10), payload::numeric(text)),
        Alpha => (0b0010, field(text.len(), 9), payload::alphanumeric(text)),
        Byte => (0b0100, field(text.len(), 8), bytes_to_bits(text)),
        Kanji => {
            let values = text.chunks(2).filter_map(kanji_value);
            let payload = values.flat_map(|value| field(value, 13)).collect();
            (0b1000, field(text.len() / 2, 8), payload)
        }
    };
    [field(mode_bits, 4), count, payload].concat()
}

pub struct Text {
    pub bytes: Vec<u8>,
    pub allows_kanji: bool,
}

impl Text {
    pub fn make_uppercase(&mut self) {
        let mut position = 0;
        while let Some(class) = self.class(position) {
            self.bytes[position].make_ascii_uppercase();
            position += if class == Kanji { 2 } else { 1 };
        }
    }

    /// Encodes all of the text as a series of segments.
    pub fn to_bits(&self) -> Bits {
        let mut bits = Bits::new();
        let mut start = 0;
        while let Some(class) = self.class(start) {
            let (mode, end) = match class {
                Digit => self.digit_rule(start),
                Alpha => self.alpha_rule(start),
                Byte => self.byte_rule(start),
                Kanji => self.kanji_rule(start),
            };
            bits.extend(segment_bits(mode, &self.bytes[start..end]));
            start = end;
        }
        bits
    }

    fn class(&self, position: usize) -> Option<Class> {
        Some(match self.bytes.get(position)? {
            b'0'..=b'9' => Digit,
            byte if payload::is_alphanumeric(byte) => Alpha,
            _ if self.allows_kanji && kanji_value(&self.bytes[position..]).is_some() => Kanji,
            _ => Byte,
        })
    }

    fn run_length(&self, start: usize, belongs: fn(&u8) -> bool) -> usize {
        self.bytes[start..]
            .iter()
            .take_while(|byte| belongs(byte))
            .count()
    }

    fn kanji_rule(&self, start: usize) -> (Class, usize) {
        let mut end = start;
        while self.class(end) == Some(Kanji) {
            end += 2;
        }
        (Kanji, end)
    }

    fn digit_rule(&self, start: usize) -> (Class, usize) {
        let length = self.run_length(start, u8::is_ascii_digit);
        let cost = numeric_cost(length) + NUMERIC_HEADER;
        match self.class(start + length) {
            Some(Byte) if cost > 8 * length => self.byte_rule(start),
            Some(Alpha) if cost + alphanumeric_cost(1) > alphanumeric_cost(length + 1) => {
                self.alpha_rule(start)
            }
            _ => (Digit, start + length),
        }
    }

    fn alpha_rule(&self, start: usize) -> (Class, usize) {
        let mut length = 0;
        while let Some(class @ (Digit | Alpha)) = self.class(start + length) {
            if class == Alpha {
                length += 1;
                continue;
            }
            let digits = self.run_length(start + length, u8::is_ascii_digit);
            let resumes = self.class(start + length + digits) == Some(Alpha);
            let headers = NUMERIC_HEADER * if resumes { 2 } else { 1 };
            if alphanumeric_cost(length) + numeric_cost(digits) + headers
                < alphanumeric_cost(length + digits)
            {
                break;
            }
            length += digits;
        }
        match self.class(start + length) {
            Some(Byte | Kanji) if alphanumeric_cost(length) + ALPHANUMERIC_HEADER > 8 * length => {
                self.byte_rule(start)
            }
            _ => (Alpha, start + length),
        }
    }

    fn byte_rule(&self, start: usize) -> (Class, usize) {
        let mut end = start + 1;
        loop {
            let (length, cost) = match self.class(end) {
                None | Some(Kanji) => break,
                Some(Byte) => {
                    end += 1;
                    continue;
                }
                Some(Digit) => {
                    let length = self.run_length(end, u8::is_ascii_digit);
                    (length, numeric_cost(length) + NUMERIC_HEADER)
                }
                Some(Alpha) => {
                    let length = self.run_length(end, payload::is_alphanumeric);
                    (length, alphanumeric_cost(length) + ALPHANUMERIC_HEADER)
                }
            };
            let resumes = self.class(end + length) == Some(Byte);
            if cost + usize::from(resumes) * BYTE_HEADER < 8 * length {
                break;
            }
            end += length;
        }
        (Byte, end)
    }
}
