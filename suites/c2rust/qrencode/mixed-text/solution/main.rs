//! Encodes text as a QR symbol, choosing a mode for each part of it.

mod coding;
mod grid;
mod payload;
mod split;
mod symbol;

use grid::Grid;
use split::Text;
use std::io::{self, Read};
use symbol::Format;

const INPUT_LIMIT: u64 = 255;
const MAX_VERSION: usize = 9;

/// Returns the lowest suitable version and its symbol.
fn encode(bytes: Vec<u8>, level: &str, hint: &str, case: &str) -> Option<(usize, Grid)> {
    if bytes.is_empty() || !matches!(hint, "bytes" | "kanji") {
        return None;
    }
    let mut text = Text {
        bytes,
        allows_kanji: hint == "kanji",
    };
    if case == "upper" {
        text.make_uppercase();
    }
    let bits = text.to_bits();
    (1..=MAX_VERSION).find_map(|version| {
        let format = Format::new(version, level)?;
        (bits.len() <= format.capacity()).then(|| (version, format.encode(bits.clone())))
    })
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [level, hint, case] = &args[..] else {
        return Ok(());
    };
    let mut bytes = Vec::new();
    io::stdin().take(INPUT_LIMIT).read_to_end(&mut bytes)?;
    match encode(bytes, level, hint, case) {
        Some((version, grid)) => print!("version {version}\n{grid}"),
        None => println!("error: cannot encode"),
    }
    Ok(())
}
