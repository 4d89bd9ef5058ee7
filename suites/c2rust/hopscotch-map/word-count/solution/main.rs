//! Counts words in a hash table and lists them in slot order.

use std::collections::BTreeMap;
use std::io;

fn fnv1a(word: &str) -> u32 {
    word.bytes().fold(2_166_136_261, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(16_777_619)
    })
}

struct Entry<'a> {
    word: &'a str,
    count: usize,
}

#[derive(Default)]
struct Table<'a> {
    buckets: usize,
    /// This maps each occupied slot to its entry.
    slots: BTreeMap<usize, Entry<'a>>,
}

impl<'a> Table<'a> {
    fn place(&mut self, entry: Entry<'a>) {
        let mut slot = fnv1a(entry.word) as usize % self.buckets;
        while self.slots.contains_key(&slot) {
            slot += 1;
        }
        self.slots.insert(slot, entry);
    }

    fn grow(&mut self) {
        self.buckets = (2 * self.buckets).max(2);
        for entry in std::mem::take(&mut self.slots).into_values() {
            self.place(entry);
        }
    }

    fn count(&mut self, word: &'a str) {
        if let Some(entry) = self.slots.values_mut().find(|entry| entry.word == word) {
            entry.count += 1;
            return;
        }
        if self.slots.len() >= self.buckets * 9 / 10 {
            self.grow();
        }
        self.place(Entry { word, count: 1 });
    }
}

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut table = Table::default();
    for word in text.split_whitespace() {
        table.count(word);
    }
    println!("{} words in {} buckets", table.slots.len(), table.buckets);
    for entry in table.slots.values() {
        println!("{} {}", entry.word, entry.count);
    }
    for word in std::env::args().skip(1) {
        match table.slots.values().find(|entry| entry.word == word) {
            Some(entry) => println!("{word} = {}", entry.count),
            None => println!("error: Couldn't find key."),
        }
    }
    Ok(())
}
