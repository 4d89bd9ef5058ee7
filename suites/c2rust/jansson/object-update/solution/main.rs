//! Merges and compares JSON objects the way jansson does.

use std::fmt;

#[derive(PartialEq)]
enum Value {
    /// A string, number or keyword, as it is printed.
    Atom(String),
    Array(Vec<Value>),
    Object(Object),
}

/// Members in order, each key with its quotes.
struct Object(Vec<(String, Value)>);

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|member| other.0.contains(member))
    }
}

impl Object {
    fn position(&self, key: &str) -> Option<usize> {
        self.0.iter().position(|(name, _)| name == key)
    }

    fn merge(&mut self, operation: &str, operand: Object) {
        for (key, value) in operand.0 {
            let old = self.position(&key).map(|index| &mut self.0[index].1);
            match (operation, old, value) {
                ("existing", None, _) | ("missing", Some(_), _) => {}
                ("recursive", Some(Value::Object(old)), Value::Object(new)) => {
                    old.merge(operation, new)
                }
                (_, Some(old), value) => *old = value,
                (_, None, value) => self.0.push((key, value)),
            }
        }
    }

    /// None if the operation fails.
    fn change(&mut self, operation: &str, operand: Value) -> Option<()> {
        match operand {
            Value::Atom(key) if operation == "delete" => {
                self.0.remove(self.position(&key)?);
            }
            Value::Object(members) if operation != "delete" => self.merge(operation, members),
            _ => return None,
        }
        Some(())
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let members: Vec<_> = self
            .0
            .iter()
            .map(|(key, value)| format!("{key}:{value}"))
            .collect();
        write!(f, "{{{}}}", members.join(","))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Atom(text) => f.write_str(text),
            Value::Array(items) => {
                let items: Vec<_> = items.iter().map(Value::to_string).collect();
                write!(f, "[{}]", items.join(","))
            }
            Value::Object(object) => object.fmt(f),
        }
    }
}

/// Reads JSON. A method returns `None` if the text is bad.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn parse(text: &'a str) -> Option<Value> {
        let mut reader = Reader(text);
        let value = reader.value()?;
        reader.skip_space();
        reader.0.is_empty().then_some(value)
    }

    fn skip_space(&mut self) {
        self.0 = self.0.trim_start_matches([' ', '\t', '\n', '\r']);
    }

    fn eat(&mut self, c: char) -> bool {
        self.skip_space();
        self.0.strip_prefix(c).map(|rest| self.0 = rest).is_some()
    }

    fn word(&mut self) -> Option<String> {
        let rest = self
            .0
            .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
        let word = &self.0[..self.0.len() - rest.len()];
        self.0 = rest;
        match word {
            "true" | "false" | "null" => Some(word.to_owned()),
            "-0" => Some("0".to_owned()),
            _ => Some(word.parse::<i64>().ok()?.to_string()).filter(|printed| printed == word),
        }
    }

    /// Reads what follows the opening quote.
    fn string(&mut self) -> Option<String> {
        let mut printed = String::from('"');
        let mut chars = self.0.chars();
        loop {
            match chars.next()? {
                '"' => break,
                '\\' => match chars.next()? {
                    '/' => printed.push('/'),
                    c if "\"\\bfnrt".contains(c) => printed.extend(['\\', c]),
                    _ => return None,
                },
                ..='\x1f' => return None,
                c => printed.push(c),
            }
        }
        self.0 = chars.as_str();
        Some(printed + "\"")
    }

    fn entries<T>(&mut self, end: char, read: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut entries = Vec::new();
        while !self.eat(end) {
            if !entries.is_empty() && !self.eat(',') {
                return None;
            }
            entries.push(read(self)?);
        }
        Some(entries)
    }

    fn member(&mut self) -> Option<(String, Value)> {
        let key = self.eat('"').then(|| self.string())??;
        Some((key, self.eat(':').then(|| self.value())??))
    }

    fn value(&mut self) -> Option<Value> {
        if self.eat('[') {
            self.entries(']', Self::value).map(Value::Array)
        } else if self.eat('{') {
            let mut object = Object(Vec::new());
            object.merge("update", Object(self.entries('}', Self::member)?));
            Some(Value::Object(object))
        } else if self.eat('"') {
            self.string().map(Value::Atom)
        } else {
            self.word().map(Value::Atom)
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some(Value::Object(mut object)) = args.first().and_then(|json| Reader::parse(json)) else {
        return;
    };
    for pair in args[1..].chunks_exact(2) {
        let (operation, operand) = (&pair[0], Reader::parse(&pair[1]));
        if operation == "equal" {
            let equal = matches!(operand, Some(Value::Object(other)) if other == object);
            println!("{}", if equal { "equal" } else { "different" });
        } else if operand
            .and_then(|operand| object.change(operation, operand))
            .is_some()
        {
            println!("{object}");
        } else {
            println!("error: {operation} failed");
        }
    }
}
