//! Lays out documents and collections.

use crate::events::{Content, Document, Node};
use crate::scalar::{Scalar, Style};
use crate::writer::Writer;

const STANDARD_PREFIX: &str = "tag:yaml.org,2002:";
const LONGEST_SIMPLE_KEY: usize = 128;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Item,
    SimpleKey,
    /// A value, or a key that is not simple.
    InPair,
}

pub struct Emitter {
    out: Writer,
    unicode: bool,
    canonical: bool,
    in_flow: bool,
    /// Whether the document's last block scalar had the `+` hint.
    open_ended: bool,
}

impl Emitter {
    pub fn new(out: Writer, unicode: bool, canonical: bool) -> Self {
        Self {
            out,
            unicode,
            canonical,
            in_flow: false,
            open_ended: false,
        }
    }

    pub fn emit(mut self, documents: &[Document]) -> String {
        for (index, document) in documents.iter().enumerate() {
            if document.explicit_start || index > 0 || self.canonical {
                self.out.align();
                self.out.spaced("---");
            }
            if self.canonical {
                self.out.align();
            }
            self.open_ended = false;
            self.node(&document.root, Role::Item);
            self.out.align();
            if document.explicit_end || (self.open_ended && index + 1 == documents.len()) {
                self.out.spaced("...");
                self.out.align();
            }
        }
        self.out.output
    }

    fn node(&mut self, node: &Node, role: Role) {
        if let Some(anchor) = node.anchor {
            self.out.spaced(&format!("&{anchor}"));
        }
        if let Some(tag) = node.tag {
            self.out.spaced(&tag_text(tag));
        }
        let indent = self.out.indent;
        match node.content {
            Content::Alias(name) => {
                self.out.spaced(&format!("*{name}"));
                if role == Role::SimpleKey {
                    self.out.put(' ');
                }
            }
            Content::Scalar(style, text) => self.scalar(style, text, role),
            Content::Collection {
                mapping,
                flow,
                ref children,
            } => {
                if flow || children.is_empty() || self.in_flow || self.canonical {
                    self.flow(children, mapping);
                } else if mapping {
                    self.block_mapping(children);
                } else {
                    self.block_sequence(children, role);
                }
            }
        }
        self.out.indent = indent;
    }

    fn scalar(&mut self, asked: Style, text: &str, role: Role) {
        let scalar = Scalar {
            text,
            unicode: self.unicode,
            in_flow: self.in_flow,
            simple_key: role == Role::SimpleKey,
        };
        let style = if self.canonical {
            Style::Double
        } else {
            scalar.choose_style(asked)
        };
        if matches!(style, Style::Literal | Style::Folded) {
            self.open_ended = scalar.keeps_line_feeds();
        }
        self.out.raise_indent(false);
        scalar.write(&mut self.out, style);
    }

    fn flow(&mut self, children: &[Node], mapping: bool) {
        let outer = (self.out.indent, self.in_flow);
        self.out.spaced(if mapping { "{" } else { "[" });
        self.out.white = true;
        self.out.raise_indent(false);
        self.in_flow = true;
        for (index, entry) in children.chunks(if mapping { 2 } else { 1 }).enumerate() {
            if index > 0 {
                self.out.put(',');
            }
            self.break_flow_line();
            match entry {
                [key, value] => self.pair(key, value),
                _ => self.node(&entry[0], Role::Item),
            }
        }
        (self.out.indent, self.in_flow) = outer;
        if self.canonical && !children.is_empty() {
            self.out.put(',');
            self.out.align();
        }
        self.out.put(if mapping { '}' } else { ']' });
    }

    fn break_flow_line(&mut self) {
        if self.canonical || self.out.is_long() {
            self.out.align();
        }
    }

    fn block_sequence(&mut self, items: &[Node], role: Role) {
        if role == Role::Item || self.out.margin {
            self.out.raise_indent(true);
        }
        for item in items {
            self.out.align();
            self.out.bullet("-");
            self.node(item, Role::Item);
        }
    }

    fn block_mapping(&mut self, children: &[Node]) {
        self.out.raise_indent(true);
        for pair in children.chunks_exact(2) {
            self.out.align();
            self.pair(&pair[0], &pair[1]);
        }
    }

    fn pair(&mut self, key: &Node, value: &Node) {
        if !self.canonical && is_simple(key) {
            self.node(key, Role::SimpleKey);
            self.out.put(':');
        } else if self.in_flow {
            self.out.spaced("?");
            self.node(key, Role::InPair);
            self.break_flow_line();
            self.out.spaced(":");
        } else {
            self.out.bullet("?");
            self.node(key, Role::InPair);
            self.out.align();
            self.out.bullet(":");
        }
        self.node(value, Role::InPair);
    }
}

fn is_simple(key: &Node) -> bool {
    let content = match &key.content {
        Content::Alias(name) => name.len(),
        Content::Scalar(_, text) if !text.contains(['\n', '\r', '\u{85}']) => text.len(),
        Content::Collection { children, .. } if children.is_empty() => 0,
        _ => return false,
    };
    let tag = key
        .tag
        .map_or(0, |tag| match tag.strip_prefix(STANDARD_PREFIX) {
            Some(rest) if !rest.is_empty() => "!!".len() + rest.len(),
            _ => tag.len(),
        });
    key.anchor.map_or(0, str::len) + tag + content <= LONGEST_SIMPLE_KEY
}

fn tag_text(tag: &str) -> String {
    let shorten = |(prefix, handle): (&str, &str)| {
        let rest = tag.strip_prefix(prefix).filter(|rest| !rest.is_empty())?;
        Some(format!("{handle}{}", percent_encode(rest)))
    };
    [("!", "!"), (STANDARD_PREFIX, "!!")]
        .into_iter()
        .find_map(shorten)
        .unwrap_or_else(|| format!("!<{}>", percent_encode(tag)))
}

fn percent_encode(text: &str) -> String {
    let encode = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"-_;/?:@&=+$,.~*'()[]".contains(&byte) {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    text.bytes().map(encode).collect()
}
