import { InvalidInputError, attempt } from './errors.mjs';

const VERSION = new RegExp(
  [
    '^v?(?:(?<epoch>\\d+)!)?(?<release>\\d+(?:\\.\\d+)*)',
    '(?:[-_.]?(?<preWord>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>\\d+)?)?',
    '(?:-(?<barePost>\\d+)|[-_.]?(?<postWord>post|rev|r)[-_.]?(?<post>\\d+)?)?',
    '(?:[-_.]?(?<devWord>dev)[-_.]?(?<dev>\\d+)?)?',
    '(?:\\+(?<local>[a-z\\d]+(?:[-_.][a-z\\d]+)*))?$',
  ].join(''),
);
const PRE_SPELLINGS = { alpha: 'a', beta: 'b', c: 'rc', pre: 'rc', preview: 'rc' };
const PRE_ORDER = ['a', 'b', 'rc'];

/** Compares numbers, words, or nested lists of them in which a prefix comes first. */
function compareKeys(left, right) {
  if (!Array.isArray(left)) return Number(left > right) - Number(left < right);
  for (let index = 0; index < Math.min(left.length, right.length); index++) {
    const order = compareKeys(left[index], right[index]);
    if (order !== 0) return order;
  }
  return left.length - right.length;
}

export class Version {
  constructor(text) {
    const parts = VERSION.exec(text.trim().toLowerCase())?.groups;
    if (!parts) throw new InvalidInputError(`Invalid version: ${text}`);
    this.epoch = BigInt(parts.epoch ?? 0);
    this.release = parts.release.split('.').map(BigInt);
    this.pre = parts.preWord ? [PRE_SPELLINGS[parts.preWord] ?? parts.preWord, BigInt(parts.pre ?? 0)] : null;
    this.post = parts.barePost || parts.postWord ? BigInt(parts.barePost ?? parts.post ?? 0) : null;
    this.dev = parts.devWord ? BigInt(parts.dev ?? 0) : null;
    this.localRuns = parts.local?.split(/[-_.]/).map((run) => (/^\d+$/.test(run) ? BigInt(run) : run)) ?? [];
    this.local = this.localRuns.join('.') || null;
    this.isPrerelease = this.pre !== null || this.dev !== null;
    this.isPostrelease = this.post !== null;
  }

  get trimmedRelease() {
    return this.release.slice(0, Math.max(1, this.release.findLastIndex((number) => number !== 0n) + 1));
  }

  get base() {
    return this.#formatBase(this.release);
  }

  get public() {
    return this.base + this.#publicSuffix();
  }

  #formatBase(release) {
    return (this.epoch ? `${this.epoch}!` : '') + release.join('.');
  }

  #publicSuffix() {
    const post = this.isPostrelease ? `.post${this.post}` : '';
    const dev = this.dev === null ? '' : `.dev${this.dev}`;
    return (this.pre?.join('') ?? '') + post + dev;
  }

  #baseKey() {
    return [this.epoch, this.trimmedRelease];
  }

  #preKey() {
    if (this.pre) return [PRE_ORDER.indexOf(this.pre[0]), this.pre[1]];
    return [this.dev !== null && !this.isPostrelease ? -Infinity : Infinity];
  }

  #key() {
    const localKey = this.localRuns.map((run) => [typeof run === 'bigint' ? 1 : 0, run]);
    return [this.#baseKey(), this.#preKey(), this.post ?? -1, this.dev ?? Infinity, localKey];
  }

  compare(other) {
    return compareKeys(this.#key(), other.#key());
  }

  equals(other) {
    return this.compare(other) === 0;
  }

  hasSameBase(other) {
    return compareKeys(this.#baseKey(), other.#baseKey()) === 0;
  }

  format(stripZeros) {
    const base = this.#formatBase(stripZeros ? this.trimmedRelease : this.release);
    return base + this.#publicSuffix() + (this.local ? `+${this.local}` : '');
  }

  toString() {
    return this.format(false);
  }
}

export function canonicalizeVersion(text, stripZeros) {
  return attempt(() => new Version(text).format(stripZeros)) ?? text;
}
