//! Encodes raw bytes as a QR symbol.

mod coding;
mod grid;
mod symbol;

use coding::{bytes_to_bits, field};
use grid::Grid;
use std::io::{self, Read};
use symbol::Format;

const BYTE_MODE: usize = 0b0100;

/// Returns the lowest suitable version and its symbol.
fn encode(data: &[u8], level: &str, minimum_version: &str) -> Option<(usize, Grid)> {
    if data.is_empty() {
        return None;
    }
    let mut version = usize::try_from(minimum_version.parse::<i64>().ok()?)
        .ok()?
        .max(1);
    loop {
        let format = Format::new(version, level)?;
        let count = field(data.len(), if version <= 9 { 8 } else { 16 });
        let segment = [field(BYTE_MODE, 4), count, bytes_to_bits(data)].concat();
        if segment.len() <= format.capacity() {
            return Some((version, format.encode(segment)));
        }
        version += 1;
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [level, minimum_version] = &args[..] else {
        return Ok(());
    };
    let mut data = Vec::new();
    io::stdin().read_to_end(&mut data)?;
    match encode(&data, level, minimum_version) {
        Some((version, grid)) => print!("version {version}\n{grid}"),
        None => println!("error: cannot encode"),
    }
    Ok(())
}
