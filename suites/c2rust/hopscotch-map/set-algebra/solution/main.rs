//! Combines three hash sets and prints them in slot order.

use std::collections::BTreeMap;
use std::io;

fn limit(buckets: usize) -> usize {
    buckets * 9 / 10
}

#[derive(Clone, Default)]
struct Set {
    buckets: usize,
    /// This maps each occupied slot to its key.
    slots: BTreeMap<usize, u32>,
}

impl Set {
    fn keys(&self) -> Vec<u32> {
        self.slots.values().copied().collect()
    }

    fn contains(&self, key: u32) -> bool {
        self.slots.values().any(|&other| other == key)
    }

    fn has_same_keys(&self, other: &Set) -> bool {
        self.slots.len() == other.slots.len() && self.slots.values().all(|&key| other.contains(key))
    }

    fn retain(&mut self, keep: impl Fn(u32) -> bool) {
        self.slots.retain(|_, key| keep(*key));
    }

    fn place(&mut self, key: u32) {
        let hash = key.wrapping_mul(2_654_435_761) >> 16;
        let mut slot = hash as usize % self.buckets;
        while self.slots.contains_key(&slot) {
            slot += 1;
        }
        self.slots.insert(slot, key);
    }

    fn resize(&mut self, buckets: usize) {
        self.buckets = buckets;
        for key in std::mem::take(&mut self.slots).into_values() {
            self.place(key);
        }
    }

    fn insert(&mut self, key: u32) {
        if self.contains(key) {
            return;
        }
        if self.slots.len() >= limit(self.buckets) {
            self.resize((2 * self.buckets).max(2));
        }
        self.place(key);
    }

    fn insert_all(&mut self, keys: Vec<u32>) {
        let needed = self.slots.len() + keys.len();
        if needed > limit(self.buckets) {
            let mut buckets = 2;
            while limit(buckets) < needed {
                buckets *= 2;
            }
            self.resize(buckets);
        }
        for key in keys {
            self.insert(key);
        }
    }

    fn toggle_all(&mut self, keys: Vec<u32>) {
        for key in keys {
            if self.contains(key) {
                self.retain(|other| other != key);
            } else {
                self.insert(key);
            }
        }
    }
}

fn set_index(name: &str) -> usize {
    match name {
        "b" => 1,
        "c" => 2,
        _ => 0,
    }
}

/// Runs one operation and returns the line to print.
fn execute(sets: &mut [Set; 3], name: &str, operation: &str, operands: &[&str]) -> String {
    let index = set_index(name);
    let other_index = operands.first().map_or(0, |name| set_index(name));
    let other = sets[other_index].clone();
    let set = &mut sets[index];
    match operation {
        "insert" => set.insert_all(operands.iter().map_while(|key| key.parse().ok()).collect()),
        "union" => set.insert_all(other.keys()),
        "intersect" => set.retain(|key| other.contains(key)),
        "subtract" => set.retain(|key| !other.contains(key)),
        "toggle" => set.toggle_all(other.keys()),
        "copy" => *set = other,
        "swap" => sets.swap(index, other_index),
        "clear" => set.slots.clear(),
        "equals" => return set.has_same_keys(&other).to_string(),
        _ => return format!("error: unknown operation {operation}"),
    }
    let set = &sets[index];
    let keys: String = set.slots.values().map(|key| format!(" {key}")).collect();
    format!("{name}/{}:{keys}", set.buckets)
}

fn main() -> io::Result<()> {
    let mut sets = Default::default();
    for line in io::read_to_string(io::stdin())?.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        if let [name, operation, operands @ ..] = &words[..] {
            println!("{}", execute(&mut sets, name, operation, operands));
        }
    }
    Ok(())
}
