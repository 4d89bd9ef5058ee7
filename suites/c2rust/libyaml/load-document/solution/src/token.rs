//! What the scanner hands to the loader.

use crate::cursor::Mark;

#[derive(PartialEq)]
pub enum Kind {
    StreamEnd,
    VersionDirective { compatible: bool },
    TagDirective { handle: String, prefix: String },
    DocumentStart,
    DocumentEnd,
    BlockSequenceStart,
    BlockMappingStart,
    BlockEnd,
    FlowSequenceStart,
    FlowSequenceEnd,
    FlowMappingStart,
    FlowMappingEnd,
    BlockEntry,
    FlowEntry,
    Key,
    Value,
    Alias(String),
    Anchor(String),
    Tag { handle: String, suffix: String },
    Scalar(String),
}

pub struct Token {
    pub kind: Kind,
    pub start: Mark,
}

impl Token {
    /// The end of a one-character token.
    pub fn end(&self) -> Mark {
        Mark {
            column: self.start.column + 1,
            ..self.start
        }
    }
}
