//! Checks a JSON value against unpack formats.

mod shape;

use shape::Shape;

const VALUE_CHARACTERS: &str = "siIfFbnoO[{";
const MAX_NAMES: usize = 24;

enum Failure {
    Validation(String),
    Format(String),
    NoNameLeft,
}

fn unexpected_character(character: char) -> Failure {
    Failure::Format(format!("Unexpected format character '{character}'"))
}

fn unexpected_end() -> Failure {
    Failure::Format("Unexpected end of format string".to_string())
}

/// Lists the types that a format character accepts; an empty list accepts anything.
fn accepted_types(character: char) -> Result<&'static [&'static str], Failure> {
    Ok(match character {
        's' => &["string"],
        'i' | 'I' => &["integer"],
        'f' => &["real"],
        'F' => &["real", "integer"],
        'b' => &["true", "false"],
        'n' => &["null"],
        'o' | 'O' => &[],
        '[' => &["array"],
        '{' => &["object"],
        _ => return Err(unexpected_character(character)),
    })
}

/// Reads a format. A value of `None` stands for a missing optional member.
struct Checker<'a> {
    format: &'a str,
    position: usize,
    names: std::vec::IntoIter<&'a str>,
    strict_by_default: bool,
}

impl Checker<'_> {
    fn read(&mut self) -> Option<char> {
        loop {
            self.position += 1;
            match self.format.as_bytes().get(self.position - 1)? {
                b' ' | b',' | b':' => {}
                &byte => return Some(char::from(byte)),
            }
        }
    }

    fn read_required(&mut self) -> Result<char, Failure> {
        self.read().ok_or_else(unexpected_end)
    }

    fn check_root(&mut self, root: &Shape) -> Result<(), Failure> {
        let character = self.read_required()?;
        self.check_value(character, Some(root))?;
        match self.read() {
            Some(_) => Err(Failure::Format("Garbage after format string".to_string())),
            None => Ok(()),
        }
    }

    fn check_value(&mut self, character: char, value: Option<&Shape>) -> Result<(), Failure> {
        let accepted = accepted_types(character)?;
        if let Some(actual) = value.map(Shape::type_name) {
            if !accepted.is_empty() && !accepted.contains(&actual) {
                let message = format!("Expected {}, got {actual}", accepted.join(" or "));
                return Err(Failure::Validation(message));
            }
        }
        match (character, value) {
            ('[', Some(Shape::Array(elements))) => self.check_array(Some(elements)),
            ('[', _) => self.check_array(None),
            ('{', Some(Shape::Object(members))) => self.check_object(Some(members)),
            ('{', _) => self.check_object(None),
            _ => Ok(()),
        }
    }

    /// Checks each item up to the closing bracket and returns whether the container is strict.
    fn check_items(
        &mut self,
        closing: char,
        mut check_item: impl FnMut(&mut Self, char) -> Result<(), Failure>,
    ) -> Result<bool, Failure> {
        loop {
            match self.read_required()? {
                character if character == closing => return Ok(self.strict_by_default),
                mark @ ('!' | '*') => {
                    let next = self.read_required()?;
                    if next != closing {
                        let message = format!("Expected '{closing}' after '{mark}', got '{next}'");
                        return Err(Failure::Format(message));
                    }
                    return Ok(mark == '!');
                }
                character => check_item(self, character)?,
            }
        }
    }

    fn check_array(&mut self, elements: Option<&[Shape]>) -> Result<(), Failure> {
        let mut index = 0;
        let is_strict = self.check_items(']', |checker, character| {
            if !VALUE_CHARACTERS.contains(character) {
                return Err(unexpected_character(character));
            }
            let element = elements.and_then(|elements| elements.get(index));
            if elements.is_some() && element.is_none() {
                let message = format!("Array index {index} out of range");
                return Err(Failure::Validation(message));
            }
            index += 1;
            checker.check_value(character, element)
        })?;
        let left = elements.map_or(0, |elements| elements.len() - index);
        if is_strict && left > 0 {
            let message = format!("{left} array item(s) left unpacked");
            return Err(Failure::Validation(message));
        }
        Ok(())
    }

    fn check_object(&mut self, members: Option<&[(&str, Shape)]>) -> Result<(), Failure> {
        let present = members.unwrap_or_default();
        let mut unnamed: Vec<&str> = present.iter().map(|(key, _)| *key).collect();
        let is_strict = self.check_items('}', |checker, character| {
            if character != 's' {
                let message = format!("Expected format 's', got '{character}'");
                return Err(Failure::Format(message));
            }
            let name = checker.names.next().ok_or(Failure::NoNameLeft)?;
            unnamed.retain(|key| *key != name);
            let mut character = checker.read_required()?;
            let is_optional = character == '?';
            if is_optional {
                character = checker.read_required()?;
            }
            let member = present.iter().find(|(key, _)| *key == name);
            if members.is_some() && member.is_none() && !is_optional {
                let message = format!("Object item not found: {name}");
                return Err(Failure::Validation(message));
            }
            checker.check_value(character, member.map(|(_, value)| value))
        })?;
        if is_strict && !unnamed.is_empty() {
            let keys = unnamed.join(", ");
            let message = format!("{} object item(s) left unpacked: {keys}", unnamed.len());
            return Err(Failure::Validation(message));
        }
        Ok(())
    }
}

fn run_check(root: &Shape, mode: &str, format: &str, keys: &str) -> String {
    let names: Vec<&str> = keys
        .split(',')
        .filter(|name| !name.is_empty())
        .take(MAX_NAMES)
        .collect();
    let mut checker = Checker {
        format,
        position: 0,
        names: names.into_iter(),
        strict_by_default: mode == "strict",
    };
    let (source, message) = match checker.check_root(root) {
        Ok(()) => return format!("matches {format}"),
        Err(Failure::Validation(message)) => ("validation", message),
        Err(Failure::Format(message)) => ("format", message),
        Err(Failure::NoNameLeft) => ("args", "NULL object key".to_string()),
    };
    format!("<{source}> at {}: {message}", checker.position)
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some((json, checks)) = args.split_first() else {
        return;
    };
    let root = Shape::parse(json);
    for check in checks.chunks_exact(3) {
        println!("{}", run_check(&root, &check[0], &check[1], &check[2]));
    }
}
