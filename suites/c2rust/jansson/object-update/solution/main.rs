//! Merges and compares JSON objects the way jansson does.

use std::fmt;

#[derive(PartialEq)]
enum Value {
    /// A string, number or keyword, as it was written.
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

/// Reads valid JSON that has no white space, and no punctuation in its strings.
struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn eat(&mut self, c: char) -> bool {
        self.0.strip_prefix(c).map(|rest| self.0 = rest).is_some()
    }

    fn atom(&mut self) -> String {
        let end = self.0.find([',', ':', ']', '}']).unwrap_or(self.0.len());
        let (atom, rest) = self.0.split_at(end);
        self.0 = rest;
        atom.to_owned()
    }

    fn entries<T>(&mut self, end: char, read: fn(&mut Self) -> T) -> Vec<T> {
        let mut entries = Vec::new();
        while !self.eat(end) {
            entries.push(read(self));
            self.eat(',');
        }
        entries
    }

    fn member(&mut self) -> (String, Value) {
        let key = self.atom();
        self.eat(':');
        (key, self.value())
    }

    fn value(&mut self) -> Value {
        if self.eat('[') {
            Value::Array(self.entries(']', Self::value))
        } else if self.eat('{') {
            Value::Object(Object(self.entries('}', Self::member)))
        } else {
            Value::Atom(self.atom())
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some(Value::Object(mut object)) = args.first().map(|json| Reader(json).value()) else {
        return;
    };
    for pair in args[1..].chunks_exact(2) {
        let (operation, operand) = (&pair[0], Reader(&pair[1]).value());
        if operation == "equal" {
            let equal = matches!(operand, Value::Object(other) if other == object);
            println!("{}", if equal { "equal" } else { "different" });
        } else if object.change(operation, operand).is_some() {
            println!("{object}");
        } else {
            println!("error: {operation} failed");
        }
    }
}
