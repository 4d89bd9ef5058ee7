//! Loads sequences and mappings, each from its first token.

use super::{Loader, Result};
use crate::document::{Content, Id};
use crate::token::Kind::{
    self, BlockEnd, BlockEntry, FlowEntry, FlowMappingEnd, FlowSequenceEnd, Key, Value,
};
use crate::token::Token;

impl Loader<'_> {
    pub(super) fn block_sequence(&mut self) -> Result<Content> {
        self.advance();
        let mut items = Vec::new();
        while self.eat(&BlockEnd).is_none() {
            let dash = self.expect(&BlockEntry, "did not find expected '-' indicator")?;
            items.push(self.block_child(dash, &[BlockEntry, BlockEnd])?);
        }
        Ok(Content::Sequence(items))
    }

    pub(super) fn indentless_sequence(&mut self) -> Result<Content> {
        let mut items = Vec::new();
        while let Some(dash) = self.eat(&BlockEntry) {
            items.push(self.block_child(dash, &[BlockEntry, Key, Value, BlockEnd])?);
        }
        Ok(Content::Sequence(items))
    }

    pub(super) fn block_mapping(&mut self) -> Result<Content> {
        self.advance();
        let mut pairs = Vec::new();
        while self.eat(&BlockEnd).is_none() {
            let indicator = self.expect(&Key, "did not find expected key")?;
            let key = self.block_child(indicator, &[Key, Value, BlockEnd])?;
            let value = match self.eat(&Value) {
                Some(colon) => self.block_child(colon, &[Key, Value, BlockEnd])?,
                None => self.empty(self.peek().start),
            };
            pairs.push((key, value));
        }
        Ok(Content::Mapping(pairs))
    }

    fn block_child(&mut self, indicator: &Token, empty_before: &[Kind]) -> Result<Id> {
        if self.at(empty_before) {
            Ok(self.empty(indicator.end()))
        } else {
            self.node(indicator.kind != BlockEntry)
        }
    }

    pub(super) fn flow_sequence(&mut self) -> Result<Content> {
        let message = "did not find expected ',' or ']'";
        let items = self.flow_entries(&FlowSequenceEnd, message, Self::flow_item)?;
        Ok(Content::Sequence(items))
    }

    pub(super) fn flow_mapping(&mut self) -> Result<Content> {
        let message = "did not find expected ',' or '}'";
        let pairs = self.flow_entries(&FlowMappingEnd, message, Self::flow_pair)?;
        Ok(Content::Mapping(pairs))
    }

    fn flow_entries<T>(
        &mut self,
        end: &Kind,
        no_comma: &'static str,
        read: fn(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.advance();
        let mut entries = Vec::new();
        while self.eat(end).is_none() {
            entries.push(read(self)?);
            if self.peek().kind != *end {
                self.expect(&FlowEntry, no_comma)?;
            }
        }
        Ok(entries)
    }

    fn flow_item(&mut self) -> Result<Id> {
        let Some(indicator) = self.eat(&Key) else {
            return self.node(false);
        };
        let id = self.empty(indicator.start);
        let key = if self.at(&[Value, FlowEntry, FlowSequenceEnd]) {
            let end = self.advance().end();
            self.empty(end)
        } else {
            self.node(false)?
        };
        let value = self.flow_value(FlowSequenceEnd)?;
        self.nodes[id - 1].content = Content::Mapping(vec![(key, value)]);
        Ok(id)
    }

    fn flow_pair(&mut self) -> Result<(Id, Id)> {
        if self.eat(&Key).is_none() {
            return Ok((self.node(false)?, self.empty(self.peek().start)));
        }
        let key = if self.at(&[Value, FlowEntry, FlowMappingEnd]) {
            self.empty(self.peek().start)
        } else {
            self.node(false)?
        };
        Ok((key, self.flow_value(FlowMappingEnd)?))
    }

    fn flow_value(&mut self, end: Kind) -> Result<Id> {
        if self.eat(&Value).is_some() && !self.at(&[FlowEntry, end]) {
            self.node(false)
        } else {
            Ok(self.empty(self.peek().start))
        }
    }
}
