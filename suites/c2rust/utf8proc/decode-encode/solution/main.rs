//! Decodes UTF-8 and encodes single code points.

fn decode(hex: &str) {
    let bytes: Vec<u8> = (0..hex.len())
        .step_by(2)
        .map_while(|start| u8::from_str_radix(hex.get(start..start + 2)?, 16).ok())
        .collect();
    let mut offset = 0;
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            println!("{offset}: U+{:04X}", u32::from(character));
            offset += character.len_utf8();
        }
        for _ in chunk.invalid() {
            println!("{offset}: error: Invalid UTF-8 string");
            offset += 1;
        }
    }
}

/// Encodes any value up to 0x10FFFF, surrogates included.
fn utf8_bytes(value: i32) -> Vec<u8> {
    let (marker, trail_count) = match value {
        0..=0x7f => (0x00, 0),
        0x80..=0x7ff => (0xc0, 1),
        0x800..=0xffff => (0xe0, 2),
        0x10000..=0x10ffff => (0xf0, 3),
        _ => return Vec::new(),
    };
    let lead = marker | (value >> (6 * trail_count));
    let trail = (0..trail_count)
        .rev()
        .map(|index| 0x80 | ((value >> (6 * index)) & 0x3f));
    std::iter::once(lead)
        .chain(trail)
        .map(|byte| byte as u8)
        .collect()
}

fn encode(value: i32) {
    let is_valid = matches!(value, 0..=0xd7ff | 0xe000..=0x10ffff);
    print!("{value} {}:", if is_valid { "valid" } else { "invalid" });
    for byte in utf8_bytes(value) {
        print!(" {byte:02x}");
    }
    println!();
}

fn main() {
    let mut args = std::env::args().skip(1);
    let is_decoding = args.next().is_some_and(|mode| mode == "decode");
    for argument in args {
        if is_decoding {
            decode(&argument);
        } else {
            encode(argument.parse().expect("a 32-bit integer"));
        }
    }
}
