//! The structure and types of a JSON value, without its scalar contents.

pub enum Shape<'a> {
    /// A scalar is represented by the name of its type.
    Scalar(&'a str),
    Array(Vec<Shape<'a>>),
    Object(Vec<(&'a str, Shape<'a>)>),
}

impl<'a> Shape<'a> {
    /// Parses valid JSON that has no escapes.
    pub fn parse(text: &'a str) -> Self {
        Parser { rest: text }.value()
    }

    pub fn type_name(&self) -> &'a str {
        match self {
            Shape::Scalar(name) => name,
            Shape::Array(_) => "array",
            Shape::Object(_) => "object",
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn accept(&mut self, symbol: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest
            .strip_prefix(symbol)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn rest_of_string(&mut self) -> &'a str {
        let (text, rest) = self.rest.split_once('"').expect("a closing quote");
        self.rest = rest;
        text
    }

    fn value(&mut self) -> Shape<'a> {
        if self.accept('[') {
            let mut elements = Vec::new();
            while !self.accept(']') {
                elements.push(self.value());
                self.accept(',');
            }
            Shape::Array(elements)
        } else if self.accept('{') {
            let mut members = Vec::new();
            while self.accept('"') {
                let key = self.rest_of_string();
                self.accept(':');
                members.push((key, self.value()));
                self.accept(',');
            }
            self.accept('}');
            Shape::Object(members)
        } else if self.accept('"') {
            self.rest_of_string();
            Shape::Scalar("string")
        } else {
            let length = self.rest.find([',', ']', '}']).unwrap_or(self.rest.len());
            let (word, rest) = self.rest.split_at(length);
            self.rest = rest;
            Shape::Scalar(match word.trim_end() {
                keyword @ ("true" | "false" | "null") => keyword,
                number if number.contains(['.', 'e', 'E']) => "real",
                _ => "integer",
            })
        }
    }
}
