//! Turns a paragraph's inline markup into HTML the way cmark does.

mod emphasis;
mod html;
mod parser;
mod target;

use std::io;

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let (definitions, paragraph) = match text.split_once("\n\n") {
        Some(parts) if text.starts_with('[') => parts,
        _ => ("", text.as_str()),
    };
    let inlines = parser::parse(paragraph.trim_end(), &target::read_definitions(definitions));
    println!("<p>{}</p>", html::render(&inlines));
    Ok(())
}
