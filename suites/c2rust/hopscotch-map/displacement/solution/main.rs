//! Traces a hopscotch hash set whose neighbourhoods have four slots.

const NEIGHBOURHOOD: usize = 4;
const PROBE_LIMIT: usize = 48;

struct Table {
    buckets: usize,
    slots: Vec<Option<usize>>,
    overflow: Vec<usize>,
    sorts_overflow: bool,
}

impl Table {
    fn new(buckets: usize, sorts_overflow: bool) -> Table {
        Table {
            buckets,
            slots: vec![None; buckets + NEIGHBOURHOOD - 1],
            overflow: Vec::new(),
            sorts_overflow,
        }
    }

    /// Lists the keys in slots, and then those in the overflow area.
    fn keys(&self) -> impl Iterator<Item = usize> + '_ {
        self.slots.iter().flatten().chain(&self.overflow).copied()
    }

    fn size(&self) -> usize {
        self.keys().count()
    }

    fn erase(&mut self, key: usize) {
        self.overflow.retain(|&other| other != key);
        if let Some(slot) = self.slots.iter_mut().find(|slot| **slot == Some(key)) {
            *slot = None;
        }
    }

    fn add(&mut self, key: usize) {
        loop {
            if self.size() - self.overflow.len() >= self.buckets * 4 / 5 {
                self.grow();
            }
            let home = key % self.buckets;
            if let Some(slot) = self.free_slot_near(home) {
                self.slots[slot] = Some(key);
                return;
            }
            if self.size() < self.buckets / 10 || !self.growth_would_spread(home) {
                self.overflow.push(key);
                if self.sorts_overflow {
                    self.overflow.sort_unstable();
                }
                return;
            }
            self.grow();
        }
    }

    /// Moves keys until there is a gap in the neighbourhood of `home`, if that is possible.
    fn free_slot_near(&mut self, home: usize) -> Option<usize> {
        let mut probed = self.slots[home..].iter().take(PROBE_LIMIT);
        let mut gap = home + probed.position(Option::is_none)?;
        while gap >= home + NEIGHBOURHOOD {
            let lowest_home = gap + 1 - NEIGHBOURHOOD;
            let (_, slot) = (lowest_home..gap)
                .filter_map(|slot| Some((self.slots[slot]? % self.buckets, slot)))
                .filter(|&(other_home, _)| other_home >= lowest_home)
                .min()?;
            self.slots.swap(slot, gap);
            gap = slot;
        }
        Some(gap)
    }

    fn growth_would_spread(&self, home: usize) -> bool {
        self.slots[home..home + NEIGHBOURHOOD]
            .iter()
            .flatten()
            .any(|key| key % (2 * self.buckets) != key % self.buckets)
    }

    fn grow(&mut self) {
        let needed = (self.size() * 5).div_ceil(4).max(2 * self.buckets).max(2);
        let larger = Table::new(needed.next_power_of_two(), self.sorts_overflow);
        let old = std::mem::replace(self, larger);
        self.overflow = old.overflow;
        for key in old.slots.into_iter().flatten() {
            self.add(key);
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [mode, buckets, commands @ ..] = &args[..] else {
        return;
    };
    let mut table = Table::new(buckets.parse().expect("a bucket count"), mode == "sorted");
    for command in commands {
        let key: usize = command[1..].parse().expect("a key");
        let is_present = table.keys().any(|other| other == key);
        if command.starts_with('+') == is_present {
            let state = if is_present { "present" } else { "absent" };
            println!("error: {key} is {state}");
            continue;
        }
        if is_present {
            table.erase(key);
        } else {
            table.add(key);
        }
        let keys: String = table.keys().map(|key| format!(" {key}")).collect();
        println!(
            "{command} buckets={} overflow={}:{keys}",
            table.buckets,
            table.overflow.len()
        );
    }
}
