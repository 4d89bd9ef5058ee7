//! Turns Markdown's block structure into HTML the way cmark does.

mod html;
mod line;
mod parser;
mod tree;

use std::io;

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    print!("{}", html::render(&parser::parse(&text)));
    Ok(())
}
