//! Turns tokens into documents.

mod collections;

use std::collections::HashMap;

use crate::cursor::Mark;
use crate::document::{Content, Document, Id, Node};
use crate::token::{Kind, Token};

type Result<T> = std::result::Result<T, (Mark, &'static str)>;

pub struct Loader<'a> {
    /// Ends with the stream's end, which is never consumed.
    tokens: &'a [Token],
    position: usize,
    handles: HashMap<&'a str, &'a str>,
    anchors: HashMap<&'a str, Id>,
    nodes: Vec<Node>,
}

impl<'a> Loader<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        Self {
            tokens,
            position: 0,
            handles: HashMap::new(),
            anchors: HashMap::new(),
            nodes: Vec::new(),
        }
    }

    pub fn next_document(&mut self) -> Result<Option<Document>> {
        let first = self.position == 0;
        while !first && self.eat(&Kind::DocumentEnd).is_some() {}
        if self.at(&[Kind::StreamEnd]) {
            return Ok(None);
        }
        self.handles.clear();
        self.anchors.clear();
        let explicit_start = !first || self.at_document_start();
        if explicit_start {
            self.directives()?;
            self.expect(
                &Kind::DocumentStart,
                "did not find expected <document start>",
            )?;
        }
        if explicit_start
            && (self.at_document_start() || self.at(&[Kind::DocumentEnd, Kind::StreamEnd]))
        {
            self.empty(self.peek().start);
        } else {
            self.node(false)?;
        }
        Ok(Some(Document {
            explicit_start,
            explicit_end: self.eat(&Kind::DocumentEnd).is_some(),
            nodes: std::mem::take(&mut self.nodes),
        }))
    }

    fn peek(&self) -> &'a Token {
        &self.tokens[self.position]
    }

    fn advance(&mut self) -> &'a Token {
        self.position += 1;
        &self.tokens[self.position - 1]
    }

    fn at(&self, kinds: &[Kind]) -> bool {
        kinds.contains(&self.peek().kind)
    }

    fn at_document_start(&self) -> bool {
        matches!(
            self.peek().kind,
            Kind::VersionDirective { .. } | Kind::TagDirective { .. } | Kind::DocumentStart
        )
    }

    fn eat(&mut self, kind: &Kind) -> Option<&'a Token> {
        (self.peek().kind == *kind).then(|| self.advance())
    }

    fn fail<T>(&self, message: &'static str) -> Result<T> {
        Err((self.peek().start, message))
    }

    fn expect(&mut self, kind: &Kind, message: &'static str) -> Result<&'a Token> {
        self.eat(kind).ok_or((self.peek().start, message))
    }

    fn directives(&mut self) -> Result<()> {
        let mut has_version = false;
        loop {
            match &self.peek().kind {
                Kind::VersionDirective { .. } if has_version => {
                    return self.fail("found duplicate %YAML directive")
                }
                Kind::VersionDirective { compatible: false } => {
                    return self.fail("found incompatible YAML document")
                }
                Kind::VersionDirective { .. } => has_version = true,
                Kind::TagDirective { handle, prefix } => {
                    if self.handles.insert(handle, prefix).is_some() {
                        return self.fail("found duplicate %TAG directive");
                    }
                }
                _ => return Ok(()),
            }
            self.advance();
        }
    }

    /// Adds an empty scalar. Every other node starts out as one, to reserve its number.
    fn empty(&mut self, start: Mark) -> Id {
        self.nodes.push(Node {
            start,
            tag: None,
            content: Content::Scalar(String::new()),
        });
        self.nodes.len()
    }

    fn resolve(&self, handle: &str, suffix: &str) -> Result<String> {
        let prefix = match (self.handles.get(handle), handle) {
            (Some(prefix), _) => prefix,
            (None, "" | "!") => handle,
            (None, "!!") => "tag:yaml.org,2002:",
            (None, _) => return self.fail("found undefined tag handle"),
        };
        Ok(format!("{prefix}{suffix}"))
    }

    fn node(&mut self, in_block_mapping: bool) -> Result<Id> {
        if let Kind::Alias(name) = &self.peek().kind {
            let start = self.advance().start;
            return self
                .anchors
                .get(name.as_str())
                .copied()
                .ok_or((start, "found undefined alias"));
        }
        let start = self.peek().start;
        let (mut anchor, mut tag) = (None, None);
        loop {
            match &self.peek().kind {
                Kind::Anchor(name) if anchor.is_none() => anchor = Some(name),
                Kind::Tag { handle, suffix } if tag.is_none() => {
                    tag = Some(self.resolve(handle, suffix)?)
                }
                _ => break,
            }
            self.advance();
        }
        let id = self.empty(start);
        if anchor.is_some_and(|name| self.anchors.insert(name, id).is_some()) {
            return Err((start, "second occurrence"));
        }
        let content = match &self.peek().kind {
            Kind::Scalar(value) => {
                self.advance();
                Content::Scalar(value.clone())
            }
            Kind::BlockSequenceStart => self.block_sequence()?,
            Kind::BlockEntry if in_block_mapping => self.indentless_sequence()?,
            Kind::BlockMappingStart => self.block_mapping()?,
            Kind::FlowSequenceStart => self.flow_sequence()?,
            Kind::FlowMappingStart => self.flow_mapping()?,
            _ if anchor.is_some() || tag.is_some() => Content::Scalar(String::new()),
            _ => return self.fail("did not find expected node content"),
        };
        let tag = tag.filter(|tag| tag != "!");
        self.nodes[id - 1] = Node {
            start,
            tag,
            content,
        };
        Ok(id)
    }
}
