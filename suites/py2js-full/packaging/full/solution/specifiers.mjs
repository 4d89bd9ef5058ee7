import { InvalidInputError } from './errors.mjs';
import { Version, canonicalizeVersion } from './version.mjs';

const SPECIFIER = /^(===|~=|==|!=|<=|>=|<|>)\s*([^\s;)]*)$/;
const WILDCARD_VERSION = /^v?(?:\d+!)?\d+(?:\.\d+)*\.\*$/i;

function hasPrefix(candidate, epoch, release) {
  return candidate.epoch === epoch && release.every((number, index) => number === (candidate.release[index] ?? 0n));
}

function filterItems(constraint, items, prereleases, mayFallBack) {
  const contained = items.filter((item) => constraint.contains(item, prereleases));
  if (contained.length > 0 || prereleases !== null || !mayFallBack) return contained;
  return items.filter((item) => constraint.contains(item, true));
}

export class Specifier {
  constructor(text) {
    const match = SPECIFIER.exec(text.trim());
    if (!match) throw new InvalidInputError(`Invalid specifier: ${text}`);
    [, this.operator, this.version] = match;
    const isEquality = this.operator === '==' || this.operator === '!=';
    this.isWildcard = isEquality && WILDCARD_VERSION.test(this.version);
    if (this.operator === '===') return;
    const { local, release } = this.target;
    if ((local && !isEquality) || (this.operator === '~=' && release.length < 2)) {
      throw new InvalidInputError(`Invalid specifier: ${text}`);
    }
  }

  get target() {
    return new Version(this.isWildcard ? this.version.slice(0, -2) : this.version);
  }

  get prereleases() {
    return this.operator !== '!=' && this.target.isPrerelease;
  }

  get identity() {
    return `${this.operator} ${canonicalizeVersion(this.version, this.operator !== '~=')}`;
  }

  matches(candidate) {
    if (this.operator === '===') return String(candidate) === this.version.toLowerCase();
    const { target } = this;
    const order = (target.local ? candidate : new Version(candidate.public)).compare(target);
    const isSameBase = candidate.hasSameBase(target);
    switch (this.operator) {
      case '<=':
        return order <= 0;
      case '>=':
        return order >= 0;
      case '~=':
        return order >= 0 && hasPrefix(candidate, target.epoch, target.release.slice(0, -1));
      case '<':
        return order < 0 && !(isSameBase && candidate.isPrerelease && !target.isPrerelease);
      case '>':
        return order > 0 && !(isSameBase && (candidate.local || (candidate.isPostrelease && !target.isPostrelease)));
      default: {
        const isEqual = this.isWildcard ? hasPrefix(candidate, target.epoch, target.release) : order === 0;
        return isEqual === (this.operator === '==');
      }
    }
  }

  contains(item, prereleases) {
    const candidate = new Version(item);
    return (!candidate.isPrerelease || (prereleases ?? this.prereleases)) && this.matches(candidate);
  }

  filter(items, prereleases) {
    return filterItems(this, items, prereleases, true);
  }

  equals(other) {
    return this.identity === other.identity;
  }

  toString() {
    return this.operator + this.version;
  }
}

export class SpecifierSet {
  constructor(text, override = null) {
    this.override = override;
    this.members = [];
    for (const item of text.split(',').filter((piece) => piece.trim())) {
      const specifier = new Specifier(item);
      if (!this.#has(specifier)) this.members.push(specifier);
    }
  }

  #has(specifier) {
    return this.members.some((member) => member.equals(specifier));
  }

  get prereleases() {
    return this.override ?? (this.members.length === 0 ? null : this.members.some((member) => member.prereleases));
  }

  intersect(other) {
    const override = this.override ?? other.override;
    if (override !== (other.override ?? override)) throw new InvalidInputError('The overrides are opposite.');
    return new SpecifierSet(`${this},${other}`, override);
  }

  contains(item, prereleases, installed) {
    const version = new Version(item);
    if (version.isPrerelease && !(prereleases ?? this.prereleases)) return false;
    const candidate = installed && version.isPrerelease ? new Version(version.base) : version;
    return this.members.every((member) => member.matches(candidate));
  }

  filter(items, prereleases) {
    return filterItems(this, items, prereleases, this.members.length === 0);
  }

  equals(other) {
    return this.members.length === other.members.length && other.members.every((member) => this.#has(member));
  }

  toString() {
    return this.members.map(String).sort().join(',');
  }
}
