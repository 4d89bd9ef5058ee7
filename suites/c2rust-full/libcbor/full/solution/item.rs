//! Defines shared, mutable CBOR items.

use crate::token::{Float, Integer, Major, StringKind, FALSE, TRUE};
use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

/// A counted reference to a value. Cloning it shares the value.
#[derive(Clone)]
pub struct Item(Rc<RefCell<Value>>);

pub enum Value {
    Integer(Integer),
    String {
        kind: StringKind,
        content: Vec<u8>,
        code_points: usize,
    },
    Chunked(StringKind, Vec<Item>),
    Array(Collection<Item>),
    Map(Collection<(Item, Item)>),
    Tag(u64, Item),
    Simple(u8),
    Float(Float),
}

impl Item {
    pub fn new(value: Value) -> Self {
        Self(Rc::new(RefCell::new(value)))
    }

    pub fn value(&self) -> Ref<'_, Value> {
        self.0.borrow()
    }

    pub fn value_mut(&self) -> RefMut<'_, Value> {
        self.0.borrow_mut()
    }

    pub fn references(&self) -> usize {
        Rc::strong_count(&self.0)
    }

    /// Returns the item that a tag holds, or the element of an array at `index`.
    pub fn child(&self, index: usize) -> Option<Self> {
        match &*self.value() {
            Value::Tag(_, item) => Some(item.clone()),
            Value::Array(array) => array.entries().get(index).cloned(),
            _ => None,
        }
    }

    pub fn deep_copy(&self) -> Self {
        Self::new(match &*self.value() {
            Value::Integer(integer) => Value::Integer(*integer),
            Value::String { kind, content, .. } => Value::string(*kind, content.clone()),
            Value::Chunked(kind, chunks) => {
                Value::Chunked(*kind, chunks.iter().map(Self::deep_copy).collect())
            }
            Value::Array(array) => Value::Array(array.copy_with(Self::deep_copy)),
            Value::Map(map) => {
                Value::Map(map.copy_with(|(key, value)| (key.deep_copy(), value.deep_copy())))
            }
            Value::Tag(tag, item) => Value::Tag(*tag, item.deep_copy()),
            Value::Simple(simple) => Value::Simple(*simple),
            Value::Float(float) => Value::Float(*float),
        })
    }
}

impl Value {
    /// Makes a definite string whose code points have not been counted.
    pub fn string(kind: StringKind, content: Vec<u8>) -> Self {
        Self::String {
            kind,
            content,
            code_points: 0,
        }
    }

    pub fn major(&self) -> Major {
        match self {
            Self::Integer(integer) => integer.major(),
            Self::String { kind, .. } | Self::Chunked(kind, _) => kind.major(),
            Self::Array(_) => Major::Array,
            Self::Map(_) => Major::Map,
            Self::Tag(..) => Major::Tag,
            Self::Simple(_) | Self::Float(_) => Major::FloatOrSimple,
        }
    }

    /// Inverts a boolean, or the sign of an integer.
    pub fn flip(&mut self) {
        match self {
            Self::Simple(FALSE) => *self = Self::Simple(TRUE),
            Self::Simple(TRUE) => *self = Self::Simple(FALSE),
            Self::Integer(integer) => integer.negative = !integer.negative,
            _ => {}
        }
    }
}

/// The entries of an array or a map.
pub struct Collection<T> {
    entries: Vec<T>,
    fixed_room: Option<u64>,
}

impl<T> Collection<T> {
    /// Makes an empty collection, which is definite if it has a fixed room.
    pub fn new(fixed_room: Option<u64>) -> Self {
        Self {
            entries: Vec::new(),
            fixed_room,
        }
    }

    pub fn entries(&self) -> &[T] {
        &self.entries
    }

    /// Returns the number of entries, unless the collection is indefinite.
    pub fn definite_size(&self) -> Option<u64> {
        self.fixed_room.map(|_| self.entries.len() as u64)
    }

    pub fn room(&self) -> u64 {
        self.fixed_room.unwrap_or(match self.entries.len() {
            0 => 0,
            size => size.next_power_of_two() as u64,
        })
    }

    pub fn is_full(&self) -> bool {
        self.fixed_room == Some(self.entries.len() as u64)
    }

    /// Appends an entry, and tells whether there was room for it.
    pub fn push(&mut self, entry: T) -> bool {
        if self.is_full() {
            return false;
        }
        self.entries.push(entry);
        true
    }

    /// Overwrites an entry, and tells whether there was one at `index`.
    pub fn replace(&mut self, index: usize, entry: T) -> bool {
        let Some(place) = self.entries.get_mut(index) else {
            return false;
        };
        *place = entry;
        true
    }

    /// Appends an entry if `index` is the size, and overwrites one otherwise.
    pub fn set(&mut self, index: usize, entry: T) -> bool {
        if index == self.entries.len() {
            self.push(entry)
        } else {
            self.replace(index, entry)
        }
    }

    fn copy_with(&self, copy_entry: impl Fn(&T) -> T) -> Self {
        Self {
            entries: self.entries.iter().map(copy_entry).collect(),
            fixed_room: self.definite_size(),
        }
    }
}
