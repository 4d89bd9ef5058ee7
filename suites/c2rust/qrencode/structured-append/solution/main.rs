//! Spreads segments over a series of QR symbols.

mod coding;
mod grid;
mod payload;
mod segment;
mod symbol;

use coding::{field, Bits};
use segment::{Mode, Segment};
use symbol::Format;

const HEADER_MODE: usize = 0b0011;
const HEADER_LENGTH: usize = 20;
const MAX_SYMBOLS: usize = 16;

fn segment_bits(segment: Segment) -> Bits {
    let (mode_bits, count_width) = match segment.mode {
        Mode::Numeric => (0b0001, 10),
        Mode::Alphanumeric => (0b0010, 9),
        Mode::Byte => (0b0100, 8),
    };
    let count = field(segment.text.len(), count_width);
    [field(mode_bits, 4), count, segment.payload()].concat()
}

/// Returns the segment bits of each symbol, given the room that a symbol has for them.
fn spread(segments: &[Segment], room: usize) -> Vec<Bits> {
    let mut parts = Vec::new();
    let mut current = Bits::new();
    for &Segment { mode, mut text } in segments {
        loop {
            let longest_prefix = (1..=text.len())
                .map(|length| {
                    (
                        length,
                        segment_bits(Segment {
                            mode,
                            text: &text[..length],
                        }),
                    )
                })
                .take_while(|(_, bits)| current.len() + bits.len() <= room)
                .last();
            if let Some((length, bits)) = longest_prefix {
                current.extend(bits);
                text = &text[length..];
            }
            if text.is_empty() {
                break;
            }
            parts.push(std::mem::take(&mut current));
        }
    }
    parts.push(current);
    parts
}

fn print_symbols(format: &Format, arguments: &[String]) -> Result<(), String> {
    let segments = Segment::parse_all(arguments)?;
    let parts = spread(&segments, format.capacity() - HEADER_LENGTH);
    let count = parts.len();
    if count > MAX_SYMBOLS {
        return Err(format!("more than {MAX_SYMBOLS} symbols"));
    }
    let parity = segments
        .iter()
        .flat_map(|segment| segment.text)
        .fold(0, |parity, &byte| parity ^ usize::from(byte));
    for (index, mut bits) in parts.into_iter().enumerate() {
        if count > 1 {
            bits = [
                field(HEADER_MODE, 4),
                field(index, 4),
                field(count - 1, 4),
                field(parity, 8),
                bits,
            ]
            .concat();
        }
        print!("symbol {} of {count}\n{}", index + 1, format.encode(bits));
    }
    Ok(())
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [version, level, segments @ ..] = &args[..] else {
        return;
    };
    let Some(format) = Format::new(version.parse().expect("a version"), level) else {
        return;
    };
    if let Err(message) = print_symbols(&format, segments) {
        println!("error: {message}");
    }
}
