//! Parses XML and lists its nodes and attributes with their line numbers.

use std::io;

const WHITE_SPACE: [char; 4] = [' ', '\t', '\n', '\r'];

/// Each row gives a kind of node, its two delimiters, and the error if it is never closed.
const DELIMITED_NODES: [(&str, &str, &str, &str); 4] = [
    ("declaration", "<?", "?>", "PARSING_DECLARATION"),
    ("comment", "<!--", "-->", "PARSING_COMMENT"),
    ("cdata", "<![CDATA[", "]]>", "PARSING_CDATA"),
    ("unknown", "<!", ">", "PARSING_UNKNOWN"),
];

/// This holds the name of an error and its line.
struct XmlError(&'static str, usize);

/// A node or an attribute, as it appears in the listing.
struct Item {
    depth: usize,
    line: usize,
    label: String,
    value: String,
}

#[derive(Clone, Copy)]
struct OpenElement<'a> {
    name: &'a str,
    line: usize,
}

/// Decodes the entity that `text` starts with, and returns the text after it too.
fn entity(text: &str) -> Option<(char, &str)> {
    let (name, rest) = text.strip_prefix('&')?.split_once(';')?;
    let character = match name {
        "lt" => '<',
        "gt" => '>',
        "amp" => '&',
        "quot" => '"',
        "apos" => '\'',
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) = number
                .strip_prefix('x')
                .map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    };
    Some((character, rest))
}

fn normalize(mut text: &str, decodes_entities: bool) -> String {
    let mut value = String::new();
    while let Some(first) = text.chars().next() {
        let (character, rest) = match (text.as_bytes(), entity(text)) {
            ([b'\r', b'\n', ..] | [b'\n', b'\r', ..], _) => ('\n', &text[2..]),
            ([b'\r', ..], _) => ('\n', &text[1..]),
            (_, Some(decoded)) if decodes_entities => decoded,
            _ => (first, &text[first.len_utf8()..]),
        };
        value.push(character);
        text = rest;
    }
    value
}

fn is_name_start(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, '_' | ':') || !character.is_ascii()
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    white_space_mode: &'a str,
    decodes_entities: bool,
    open_elements: Vec<OpenElement<'a>>,
    items: Vec<Item>,
}

impl<'a> Parser<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn take_while(&mut self, predicate: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.len() - self.rest.trim_start_matches(predicate).len())
    }

    /// Consumes the text up to and including `delimiter`, and returns what precedes that.
    fn take_through(&mut self, delimiter: &str) -> Option<&'a str> {
        let taken = self.take(self.rest.find(delimiter)?);
        self.accept(delimiter);
        Some(taken)
    }

    fn accept(&mut self, prefix: &str) -> bool {
        self.rest
            .strip_prefix(prefix)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn white_space(&mut self) -> &'a str {
        self.take_while(|next| WHITE_SPACE.contains(&next))
    }

    fn name(&mut self) -> Option<&'a str> {
        self.rest.starts_with(is_name_start).then(|| {
            self.take_while(|next| is_name_start(next) || matches!(next, '0'..='9' | '.' | '-'))
        })
    }

    fn add_node(&mut self, line: usize, kind: &str, value: String) {
        self.items.push(Item {
            depth: self.open_elements.len(),
            line,
            label: kind.to_string(),
            value,
        });
    }

    fn add_text(&mut self, line: usize, raw: &str) {
        let mut value = normalize(raw, self.decodes_entities);
        if self.white_space_mode == "collapse" {
            let words: Vec<&str> = value
                .split(WHITE_SPACE)
                .filter(|word| !word.is_empty())
                .collect();
            value = words.join(" ");
        }
        self.add_node(line, "text", value);
    }

    fn parse(mut self) -> Result<Vec<Item>, XmlError> {
        self.white_space();
        if self.rest.is_empty() {
            return Err(XmlError("EMPTY_DOCUMENT", 0));
        }
        loop {
            let white_space = self.white_space();
            if self.rest.is_empty() {
                return match self.open_elements.last() {
                    Some(element) => Err(XmlError("PARSING", element.line)),
                    None => Ok(self.items),
                };
            }
            if !self.rest.starts_with('<') {
                self.text(white_space)?;
            } else if !self.delimited_node()? && !self.tag()? {
                return Ok(self.items);
            }
        }
    }

    fn text(&mut self, leading_white_space: &str) -> Result<(), XmlError> {
        let line = self.line;
        let body = self.take_while(|next| next != '<');
        match self.rest {
            "" => Err(XmlError("PARSING_TEXT", line)),
            "<" => Err(XmlError("PARSING", line)),
            _ => {
                self.add_text(line, &format!("{leading_white_space}{body}"));
                Ok(())
            }
        }
    }

    /// Returns whether there was such a node.
    fn delimited_node(&mut self) -> Result<bool, XmlError> {
        let line = self.line;
        let Some(&(kind, _, closer, error)) = DELIMITED_NODES.iter().find(|row| self.accept(row.1))
        else {
            return Ok(false);
        };
        if kind == "declaration" && self.items.iter().any(|item| item.label != kind) {
            return Err(XmlError(error, line));
        }
        let raw = self.take_through(closer).ok_or(XmlError(error, line))?;
        self.add_node(line, kind, normalize(raw, false));
        Ok(true)
    }

    fn attribute_value(&mut self) -> Option<&'a str> {
        self.white_space();
        if !self.accept("=") {
            return None;
        }
        self.white_space();
        let quote = ["\"", "'"].into_iter().find(|quote| self.accept(quote))?;
        self.take_through(quote)
    }

    fn attributes(&mut self) -> Result<Vec<Item>, XmlError> {
        let mut attributes: Vec<Item> = Vec::new();
        loop {
            self.white_space();
            let Some(name) = self.name() else {
                return Ok(attributes);
            };
            let (line, label) = (self.line, format!("@{name}"));
            let is_new = attributes.iter().all(|other| other.label != label);
            let raw = self
                .attribute_value()
                .filter(|_| is_new)
                .ok_or(XmlError("PARSING_ATTRIBUTE", line))?;
            attributes.push(Item {
                depth: self.open_elements.len() + 1,
                line,
                label,
                value: normalize(raw, self.decodes_entities),
            });
        }
    }

    /// Reads a tag and returns whether parsing goes on after it.
    fn tag(&mut self) -> Result<bool, XmlError> {
        let line = self.line;
        self.accept("<");
        self.white_space();
        let is_closing = self.accept("/");
        let name = self.name().ok_or(XmlError("PARSING", line))?;
        let attributes = self.attributes()?;
        let is_childless = self.accept("/");
        if !self.accept(">") {
            return Err(XmlError("PARSING_ELEMENT", line));
        }
        if is_closing && !is_childless {
            return match self.open_elements.pop() {
                Some(open) if open.name != name => Err(XmlError("MISMATCHED_ELEMENT", open.line)),
                open => Ok(open.is_some()),
            };
        }
        self.add_node(line, "element", name.to_string());
        self.items.extend(attributes);
        if !is_childless {
            self.open(OpenElement { name, line })?;
        }
        Ok(true)
    }

    fn open(&mut self, element: OpenElement<'a>) -> Result<(), XmlError> {
        if self.rest.is_empty() {
            return Err(XmlError("MISMATCHED_ELEMENT", element.line));
        }
        self.open_elements.push(element);
        let holds_only_white_space = self.rest.starts_with(WHITE_SPACE)
            && self.rest.trim_start_matches(WHITE_SPACE).starts_with("</");
        if self.white_space_mode == "pedantic" && holds_only_white_space {
            let line = self.line;
            let white_space = self.white_space();
            self.add_text(line, white_space);
        }
        Ok(())
    }
}

fn escape(character: char) -> String {
    match character {
        '\0'..='\x1f' => format!("\\x{:02x}", u32::from(character)),
        _ => character.to_string(),
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [white_space_mode, entity_mode, ..] = &args[..] else {
        return Ok(());
    };
    let source = io::read_to_string(io::stdin())?;
    let parser = Parser {
        rest: source.strip_prefix('\u{feff}').unwrap_or(&source),
        line: 1,
        white_space_mode,
        decodes_entities: entity_mode == "decode",
        open_elements: Vec::new(),
        items: Vec::new(),
    };
    match parser.parse() {
        Ok(items) => {
            for item in items {
                let indent = "  ".repeat(item.depth);
                let value: String = item.value.chars().map(escape).collect();
                println!("{indent}{} {} [{value}]", item.line, item.label);
            }
        }
        Err(XmlError(name, line)) => println!("error: XML_ERROR_{name} on line {line}"),
    }
    Ok(())
}
