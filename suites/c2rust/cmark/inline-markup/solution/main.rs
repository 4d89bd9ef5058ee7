//! Turns a paragraph's inline markup into HTML the way cmark does.

mod classes;
mod emphasis;
mod html;
mod parser;
mod target;

use std::io;

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text
        .lines()
        .map(str::trim_ascii_start)
        .collect::<Vec<_>>()
        .join("\n");
    let (definitions, paragraph) = match text.split_once("\n\n") {
        Some(parts) if text.starts_with('[') => parts,
        _ => ("", text.as_str()),
    };
    let paragraph = paragraph.trim_ascii();
    assert!(
        paragraph.starts_with(char::is_alphabetic),
        "the paragraph starts with a letter"
    );
    let inlines = parser::parse(paragraph, &target::read_definitions(definitions));
    println!("<p>{}</p>", html::render(&inlines));
    Ok(())
}
