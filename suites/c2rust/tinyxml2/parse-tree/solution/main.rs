const SPACE: [char; 4] = [' ', '\t', '\n', '\r'];
const ENTITIES: [(&str, char); 5] = [
    ("lt", '<'),
    ("gt", '>'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
];
/// Each row holds the opening delimiter, the closing delimiter and the kind of node.
const DELIMITED: [(&str, &str, &str); 4] = [
    ("<?", "?>", "declaration"),
    ("<!--", "-->", "comment"),
    ("<![CDATA[", "]]>", "cdata"),
    ("<!", ">", "unknown"),
];

type Outcome<T> = Result<T, (String, usize)>;

fn fail<T>(name: &str, line: usize) -> Outcome<T> {
    Err((name.into(), line))
}

fn starts_name(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || c == ':' || !c.is_ascii()
}

/// Gives the character of the reference that starts `text`, and what follows it.
fn reference(text: &str) -> Option<(char, &str)> {
    let (name, rest) = text.strip_prefix('&')?.split_once(';')?;
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES
            .iter()
            .find(|entity| entity.0 == name)
            .map(|entity| (entity.1, rest));
    };
    let (digits, radix) = number
        .strip_prefix('x')
        .map_or((number, 10), |digits| (digits, 16));
    if digits.starts_with('+') {
        return None;
    }
    Some((
        char::from_u32(u32::from_str_radix(digits, radix).ok()?)?,
        rest,
    ))
}

fn clean(mut text: &str, decode: bool) -> String {
    let mut value = String::new();
    while let Some(first) = text.chars().next() {
        let (c, rest) = if text.starts_with("\r\n") || text.starts_with("\n\r") {
            ('\n', &text[2..])
        } else if first == '\r' {
            ('\n', &text[1..])
        } else {
            reference(text)
                .filter(|_| decode)
                .unwrap_or((first, &text[first.len_utf8()..]))
        };
        value.push(c);
        text = rest;
    }
    value
}

#[derive(Default)]
struct Parser<'a> {
    rest: &'a str,
    line: usize,
    mode: &'a str,
    decode: bool,
    open: Vec<(&'a str, usize)>,
    output: String,
}

impl<'a> Parser<'a> {
    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.rest.starts_with(text);
        if found {
            self.advance(text.len());
        }
        found
    }

    fn take(&mut self, accepts: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(|c| !accepts(c)).unwrap_or(self.rest.len()))
    }

    fn skip_space(&mut self) -> &'a str {
        self.take(|c| SPACE.contains(&c))
    }

    fn until(&mut self, delimiter: &str) -> Option<&'a str> {
        let value = self.advance(self.rest.find(delimiter)?);
        self.eat(delimiter);
        Some(value)
    }

    fn name(&mut self) -> Option<&'a str> {
        self.rest
            .starts_with(starts_name)
            .then(|| self.take(|c| starts_name(c) || matches!(c, '0'..='9' | '.' | '-')))
    }

    fn show(&mut self, extra_depth: usize, line: usize, label: &str, value: &str) {
        self.output += &format!(
            "{}{line} {label} [",
            "  ".repeat(self.open.len() + extra_depth)
        );
        for c in value.chars() {
            if c < ' ' {
                self.output += &format!("\\x{:02x}", c as u32);
            } else {
                self.output.push(c);
            }
        }
        self.output += "]\n";
    }

    fn attribute_value(&mut self) -> Option<&'a str> {
        self.skip_space();
        if !self.eat("=") {
            return None;
        }
        self.skip_space();
        let quote = ["\"", "'"].into_iter().find(|quote| self.eat(quote))?;
        self.until(quote)
    }

    /// Reads a tag after its `<` and tells whether the parse goes on.
    fn tag(&mut self, line: usize) -> Outcome<bool> {
        self.skip_space();
        let closing = self.eat("/");
        let Some(name) = self.name() else {
            return fail("PARSING", line);
        };
        let mut attributes: Vec<(usize, &str, &str)> = Vec::new();
        self.skip_space();
        while let Some(key) = self.name() {
            let key_line = self.line;
            match self.attribute_value() {
                Some(value) if attributes.iter().all(|known| known.1 != key) => {
                    attributes.push((key_line, key, value))
                }
                _ => return fail("PARSING_ATTRIBUTE", key_line),
            }
            self.skip_space();
        }
        let childless = self.eat("/>");
        if !childless && !self.eat(">") {
            return fail("PARSING_ELEMENT", line);
        }
        if closing && !childless {
            return match self.open.pop() {
                Some((open_name, open_line)) if open_name != name => {
                    fail("MISMATCHED_ELEMENT", open_line)
                }
                closed => Ok(closed.is_some()),
            };
        }
        self.show(0, line, "element", name);
        for (key_line, key, value) in attributes {
            self.show(1, key_line, &format!("@{key}"), &clean(value, self.decode));
        }
        if childless {
            return Ok(true);
        }
        if self.rest.is_empty() {
            return fail("MISMATCHED_ELEMENT", line);
        }
        self.open.push((name, line));
        if self.mode == "pedantic"
            && self.rest.starts_with(SPACE)
            && self.rest.trim_start_matches(SPACE).starts_with("</")
        {
            let end_line = self.line;
            let space = self.skip_space();
            self.show(0, end_line, "text", &clean(space, false));
        }
        Ok(true)
    }

    fn text(&mut self, leading_space: &str) -> Outcome<()> {
        let line = self.line;
        let body = self.take(|c| c != '<');
        match self.rest {
            "" => return fail("PARSING_TEXT", line),
            "<" => return fail("PARSING", line),
            _ => {}
        }
        let mut value = clean(&format!("{leading_space}{body}"), self.decode);
        if self.mode == "collapse" {
            value = value
                .split(SPACE)
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" ");
        }
        self.show(0, line, "text", &value);
        Ok(())
    }

    fn document(&mut self) -> Outcome<()> {
        self.eat("\u{FEFF}");
        self.skip_space();
        if self.rest.is_empty() {
            return fail("EMPTY_DOCUMENT", 0);
        }
        let mut only_declarations = true;
        loop {
            let space = self.skip_space();
            let line = self.line;
            if self.rest.is_empty() {
                return self
                    .open
                    .last()
                    .map_or(Ok(()), |&(_, line)| fail("PARSING", line));
            }
            only_declarations &= self.rest.starts_with("<?");
            if let Some((_, closer, kind)) = DELIMITED.into_iter().find(|row| self.eat(row.0)) {
                match self.until(closer) {
                    Some(value) if kind != "declaration" || only_declarations => {
                        self.show(0, line, kind, &clean(value, false))
                    }
                    _ => return fail(&format!("PARSING_{}", kind.to_uppercase()), line),
                }
            } else if !self.eat("<") {
                self.text(space)?;
            } else if !self.tag(line)? {
                return Ok(());
            }
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if args.len() < 3 {
        return;
    }
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut parser = Parser {
        rest: &text,
        line: 1,
        mode: &args[1],
        decode: args[2] == "decode",
        ..Default::default()
    };
    match parser.document() {
        Ok(()) => print!("{}", parser.output),
        Err((name, line)) => println!("error: XML_ERROR_{name} on line {line}"),
    }
}
