//! Runs commands that build, decode, encode and describe CBOR items.

mod arguments;
mod describe;
mod driver;
mod encode;
mod half;
mod item;
mod load;
mod stream;
mod token;

use std::io::{self, BufWriter, Write};
use std::os::unix::ffi::OsStringExt;

fn main() -> io::Result<()> {
    let arguments: Vec<Vec<u8>> = std::env::args_os()
        .skip(1)
        .map(OsStringExt::into_vec)
        .collect();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut registers = driver::Registers::default();
    for command in arguments.chunks_exact(4) {
        let name = String::from_utf8_lossy(&command[0]);
        registers.run(&name, &command[1], &command[2], &command[3], &mut out)?;
    }
    out.flush()
}
