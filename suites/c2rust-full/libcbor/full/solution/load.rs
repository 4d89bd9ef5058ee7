//! Decodes one whole item.

use crate::item::{Collection, Item, Value};
use crate::stream::{read_token, StreamError};
use crate::token::{StringKind, Token};

const MAX_OPEN_ITEMS: usize = 2048;

/// The discriminants are the codes that the driver prints.
#[derive(Clone, Copy)]
pub enum Fault {
    NotEnoughData = 1,
    NoData,
    Malformed,
    TooDeep,
    Syntax,
}

pub struct LoadError {
    pub fault: Fault,
    pub position: usize,
}

/// Decodes the item at the start of `data`, and tells how many bytes it takes.
pub fn load(data: &[u8]) -> Result<(Item, usize), LoadError> {
    let mut loader = Loader {
        data,
        position: 0,
        open_items: 0,
    };
    let outcome = match data {
        [] => Err(Fault::NoData),
        _ => loader.item(),
    };
    let position = loader.position;
    match outcome {
        Ok(item) => Ok((item, position)),
        Err(fault) => Err(LoadError { fault, position }),
    }
}

struct Loader<'a> {
    data: &'a [u8],
    position: usize,
    open_items: usize,
}

impl Loader<'_> {
    fn item(&mut self) -> Result<Item, Fault> {
        self.item_or_break()?.ok_or(Fault::Syntax)
    }

    /// Reads an item, or returns nothing if a break stands in its place.
    fn item_or_break(&mut self) -> Result<Option<Item>, Fault> {
        let (token, size) =
            read_token(&self.data[self.position..]).map_err(|error| match error {
                StreamError::TooShort { .. } => Fault::NotEnoughData,
                StreamError::Malformed => Fault::Malformed,
            })?;
        self.position += size;
        let value = match token {
            Token::Integer(integer) => Value::Integer(integer),
            Token::String(kind, content) => definite_string(kind, content)?,
            Token::ChunkedStart(kind) => {
                Value::Chunked(kind, self.nested(|loader| loader.chunks(kind))?)
            }
            Token::ArrayStart(size) => Value::Array(self.collection(size, |_, item| Ok(item))?),
            Token::MapStart(size) => {
                Value::Map(self.collection(size, |loader, key| Ok((key, loader.item()?)))?)
            }
            Token::Tag(tag) => Value::Tag(tag, self.nested(Self::item)?),
            Token::Simple(simple) => Value::Simple(simple),
            Token::Float(float) => Value::Float(float),
            Token::Break => return Ok(None),
        };
        Ok(Some(Item::new(value)))
    }

    /// Reads the contents of an item, which counts as open meanwhile.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.open_items == MAX_OPEN_ITEMS {
            return Err(Fault::TooDeep);
        }
        self.open_items += 1;
        let contents = read(self);
        self.open_items -= 1;
        contents
    }

    fn chunks(&mut self, string_kind: StringKind) -> Result<Vec<Item>, Fault> {
        let mut chunks = Vec::new();
        while let Some(chunk) = self.item_or_break()? {
            if !matches!(*chunk.value(), Value::String { kind, .. } if kind == string_kind) {
                return Err(Fault::Syntax);
            }
            chunks.push(chunk);
        }
        Ok(chunks)
    }

    /// Reads entries. The first item of each is handed to `complete_entry`, which reads the rest.
    fn collection<T>(
        &mut self,
        size: Option<u64>,
        complete_entry: impl Fn(&mut Self, Item) -> Result<T, Fault>,
    ) -> Result<Collection<T>, Fault> {
        let mut collection = Collection::new(size);
        if collection.is_full() {
            return Ok(collection);
        }
        self.nested(|loader| {
            while !collection.is_full() {
                match loader.item_or_break()? {
                    Some(first) => collection.push(complete_entry(loader, first)?),
                    None if size.is_none() => break,
                    None => return Err(Fault::Syntax),
                };
            }
            Ok(collection)
        })
    }
}

fn definite_string(kind: StringKind, content: &[u8]) -> Result<Value, Fault> {
    let code_points = match kind {
        StringKind::Bytes => 0,
        StringKind::Text => {
            let text = std::str::from_utf8(content).map_err(|_| Fault::Syntax)?;
            text.chars().count()
        }
    };
    Ok(Value::String {
        kind,
        content: content.to_vec(),
        code_points,
    })
}
