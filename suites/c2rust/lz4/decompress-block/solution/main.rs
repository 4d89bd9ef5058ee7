//! Decompresses one LZ4 block, wholly or in part, with an optional dictionary.

mod block;

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [mode, limit, dictionary] = &args[..] else {
        return Ok(());
    };
    let limit: usize = limit.parse().expect("a limit");
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    match block::decode(&input, dictionary.as_bytes()) {
        Some(mut content) if mode == "prefix" || content.len() <= limit => {
            content.truncate(limit);
            println!("{} bytes", content.len());
            println!("{}", String::from_utf8_lossy(&content));
        }
        None if mode == "prefix" => panic!("the block of a prefix is always intact"),
        _ => println!("error: cannot decompress"),
    }
    Ok(())
}
