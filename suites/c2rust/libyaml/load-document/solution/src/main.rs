//! Loads YAML documents as node graphs the way libyaml does.

mod cursor;
mod document;
mod loader;
mod properties;
mod scalars;
mod scanner;
mod token;

use std::io;

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let Some(tokens) = cursor::normalize(&text).and_then(|text| scanner::scan(&text)) else {
        println!("error: cannot scan");
        return Ok(());
    };
    let mut loader = loader::Loader::new(&tokens);
    loop {
        match loader.next_document() {
            Ok(Some(document)) => print!("{document}"),
            Ok(None) => break println!("end"),
            Err((place, message)) => break println!("error: {place} {message}"),
        }
    }
    Ok(())
}
