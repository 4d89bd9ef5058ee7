// Runs commands against a bounded cache that evicts its least recently inserted or used key.

import { readFileSync } from 'node:fs';

class Cache {
  entries = new Map();
  oldestFirst = new Set();
  hits = 0;
  misses = 0;
  softMisses = 0;

  constructor(capacity, refreshesOnHit, loadsOnMiss) {
    this.capacity = capacity;
    this.refreshesOnHit = refreshesOnHit;
    this.loadsOnMiss = loadsOnMiss;
  }

  makeNewest(key) {
    this.oldestFirst.delete(key);
    this.oldestFirst.add(key);
  }

  /** Returns the removed value, if there was one. */
  remove(key) {
    const value = this.entries.get(key);
    this.entries.delete(key);
    this.oldestFirst.delete(key);
    return value;
  }

  store(key, value) {
    if (!this.entries.has(key) && this.entries.size >= this.capacity) {
      const [oldest] = this.oldestFirst;
      this.remove(oldest);
    }
    this.entries.set(key, value);
    this.makeNewest(key);
    return value;
  }

  /** Returns undefined on failure. */
  lookUp(key) {
    if (this.entries.has(key)) {
      this.hits++;
      if (this.refreshesOnHit) this.makeNewest(key);
      return this.entries.get(key);
    }
    this.misses++;
    return this.loadsOnMiss ? this.store(key, key.toUpperCase()) : undefined;
  }

  lookUpSoftly(key) {
    const value = this.lookUp(key);
    if (value === undefined) this.softMisses++;
    return value;
  }
}

const COMMANDS = {
  put(cache, ...words) {
    for (let index = 0; index + 1 < words.length; index += 2) {
      cache.store(words[index], words[index + 1]);
    }
    return 'None';
  },
  read: (cache, key) => cache.lookUp(key) ?? 'absent',
  get: (cache, key, fallback = 'None') => cache.lookUpSoftly(key) ?? fallback,
  default: (cache, key, fallback) => cache.lookUpSoftly(key) ?? cache.store(key, fallback),
  has: (cache, key) => (cache.entries.has(key) ? 'True' : 'False'),
  pop: (cache, key, fallback = 'absent') => cache.remove(key) ?? fallback,
  popitem(cache) {
    const key = [...cache.entries.keys()].pop();
    return key === undefined ? 'absent' : `('${key}', '${cache.remove(key)}')`;
  },
  clear(cache) {
    cache.entries.clear();
    cache.oldestFirst.clear();
    return 'None';
  },
};

function readCommands() {
  const lines = readFileSync(0, 'utf8')
    .split('\n')
    .map((line) => line.trim());
  return lines.filter((line) => line !== '').map((line) => line.split(/\s+/));
}

function runCommands(cache) {
  for (const [command, ...words] of readCommands()) {
    const result = COMMANDS[command](cache, ...words);
    const listing = [...cache.entries].map(([key, value]) => `${key}=${value}`);
    console.log([result, '|', ...listing].join(' '));
  }
  console.log(`hits=${cache.hits} misses=${cache.misses} soft=${cache.softMisses}`);
}

const [kind, size, loader] = process.argv.slice(2);
const capacity = Number(size);
if (capacity > 0) runCommands(new Cache(capacity, kind === 'lru', loader === 'load'));
else console.log(`error: expected max_size > 0, not ${capacity}`);
