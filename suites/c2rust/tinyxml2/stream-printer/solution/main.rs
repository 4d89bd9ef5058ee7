//! Writes XML from a stream of calls the way tinyxml2's printer does.

#[derive(Default)]
struct Printer<'a> {
    xml: String,
    compact: bool,
    open: Vec<&'a str>,
    /// The last opening tag still lacks its `>`.
    unsealed: bool,
    /// The depth of the element that has the text mark.
    text_mark: Option<usize>,
}

impl<'a> Printer<'a> {
    fn call(&mut self, kind: &str, text: &'a str) {
        if !matches!(kind, "@" | ">") && std::mem::take(&mut self.unsealed) {
            self.xml.push('>');
        }
        match kind {
            "<" => {
                self.on_new_line(&format!("<{text}"));
                self.open.push(text);
                self.unsealed = true;
            }
            "@" => {
                let (name, value) = text.split_once('=').unwrap_or((text, ""));
                let value = escape(value).replace('"', "&quot;").replace('\'', "&apos;");
                self.xml += &format!(" {name}=\"{value}\"");
            }
            ">" => self.close(),
            "t" => self.text(&escape(text)),
            "c" => self.text(&format!("<![CDATA[{text}]]>")),
            "#" => self.on_new_line(&format!("<!--{text}-->")),
            "?" => self.on_new_line(&format!("<?{text}?>")),
            "!" => self.on_new_line(&format!("<!{text}>")),
            "h" => self.call("?", "xml version=\"1.0\""),
            _ => {}
        }
    }

    fn on_new_line(&mut self, markup: &str) {
        if !self.compact && !self.xml.is_empty() && self.text_mark.is_none() {
            self.xml.push('\n');
            self.xml += &"    ".repeat(self.open.len());
        }
        self.xml += markup;
    }

    fn text(&mut self, markup: &str) {
        self.text_mark = Some(self.open.len());
        self.xml += markup;
    }

    fn close(&mut self) {
        let depth = self.open.len();
        let name = self.open.pop().unwrap_or_default();
        if std::mem::take(&mut self.unsealed) {
            self.xml += "/>";
        } else {
            self.on_new_line(&format!("</{name}>"));
        }
        if self.text_mark == Some(depth) {
            self.text_mark = None;
        }
        if self.open.is_empty() && !self.compact {
            self.xml.push('\n');
        }
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some((mode, calls)) = args.split_first() else {
        return;
    };
    let mut printer = Printer {
        compact: mode == "compact",
        ..Printer::default()
    };
    for (kind, text) in calls.iter().filter_map(|call| call.split_at_checked(1)) {
        printer.call(kind, text);
    }
    println!("{}|{}", printer.xml, printer.xml.len() + 1);
}
