//! A loaded document and its printed form.

use std::fmt;

use crate::cursor::Mark;

/// A node's number, from 1.
pub type Id = usize;

pub enum Content {
    Scalar(String),
    Sequence(Vec<Id>),
    Mapping(Vec<(Id, Id)>),
}

pub struct Node {
    pub start: Mark,
    /// None stands for the default tag.
    pub tag: Option<String>,
    pub content: Content,
}

pub struct Document {
    pub explicit_start: bool,
    pub explicit_end: bool,
    pub nodes: Vec<Node>,
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |explicit| if explicit { "explicit" } else { "implicit" };
        let (start, end) = (word(self.explicit_start), word(self.explicit_end));
        writeln!(f, "document start={start} end={end}")?;
        (1..)
            .zip(&self.nodes)
            .try_for_each(|(id, node)| writeln!(f, "{id} {node}"))
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tag = self.tag.as_deref().unwrap_or(match self.content {
            Content::Scalar(_) => "tag:yaml.org,2002:str",
            Content::Sequence(_) => "tag:yaml.org,2002:seq",
            Content::Mapping(_) => "tag:yaml.org,2002:map",
        });
        write!(f, "@{} <{tag}> ", self.start)?;
        match &self.content {
            Content::Scalar(value) => {
                write!(f, "\"{}\"", value.bytes().map(show).collect::<String>())
            }
            Content::Sequence(items) => {
                write!(f, "sequence")?;
                items.iter().try_for_each(|item| write!(f, " {item}"))
            }
            Content::Mapping(pairs) => {
                write!(f, "mapping")?;
                pairs
                    .iter()
                    .try_for_each(|(key, value)| write!(f, " {key}={value}"))
            }
        }
    }
}

fn show(byte: u8) -> String {
    match byte {
        ..32 | 127.. | b'"' | b'\\' => format!("\\x{byte:02x}"),
        _ => char::from(byte).to_string(),
    }
}
