//! Compact JSON without white space, escapes or fractions.

use std::fmt;

pub type Members = Vec<(String, Json)>;

#[derive(Clone, PartialEq)]
pub enum Json {
    Null,
    Bool(bool),
    Integer(i64),
    Text(String),
    Array(Vec<Json>),
    Object(Members),
}

impl Json {
    /// Parses text that is known to be valid.
    pub fn parse(text: &str) -> Json {
        Parser { rest: text }.value()
    }
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Json::Null => write!(out, "null"),
            Json::Bool(value) => write!(out, "{value}"),
            Json::Integer(value) => write!(out, "{value}"),
            Json::Text(text) => write!(out, "\"{text}\""),
            Json::Array(elements) => {
                let items: Vec<String> = elements.iter().map(Json::to_string).collect();
                write!(out, "[{}]", items.join(","))
            }
            Json::Object(members) => {
                let items: Vec<String> = members
                    .iter()
                    .map(|(key, value)| format!("\"{key}\":{value}"))
                    .collect();
                write!(out, "{{{}}}", items.join(","))
            }
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn accept(&mut self, prefix: &str) -> bool {
        let found = self.rest.starts_with(prefix);
        if found {
            self.rest = &self.rest[prefix.len()..];
        }
        found
    }

    fn string(&mut self) -> String {
        let (text, rest) = self.rest[1..].split_once('"').expect("a closing quote");
        self.rest = rest;
        text.to_string()
    }

    fn value(&mut self) -> Json {
        if self.accept("null") {
            Json::Null
        } else if self.accept("true") {
            Json::Bool(true)
        } else if self.accept("false") {
            Json::Bool(false)
        } else if self.accept("[") {
            let mut elements = Vec::new();
            while !self.accept("]") {
                elements.push(self.value());
                self.accept(",");
            }
            Json::Array(elements)
        } else if self.accept("{") {
            let mut members = Vec::new();
            while !self.accept("}") {
                let key = self.string();
                self.accept(":");
                members.push((key, self.value()));
                self.accept(",");
            }
            Json::Object(members)
        } else if self.rest.starts_with('"') {
            Json::Text(self.string())
        } else {
            let length = self.rest.find([',', ']', '}']).unwrap_or(self.rest.len());
            let (number, rest) = self.rest.split_at(length);
            self.rest = rest;
            Json::Integer(number.parse().expect("a small integer"))
        }
    }
}
