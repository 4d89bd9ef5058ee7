import { readFileSync } from 'node:fs';
import { parseEmail } from './email.mjs';
import { attempt } from './errors.mjs';
import { parseSdistFilename, parseWheelFilename } from './filenames.mjs';
import { toJson } from './json.mjs';
import { canonicalizeLicense } from './licenses.mjs';
import { Marker } from './markers.mjs';
import { validateMetadata } from './metadata.mjs';
import { checkName, isNormalizedName, normalizeName } from './names.mjs';
import { androidPlatforms, iosPlatforms, macPlatforms } from './platforms.mjs';
import { Requirement } from './requirements.mjs';
import { Specifier, SpecifierSet } from './specifiers.mjs';
import { compatibleTags, cpythonTags, genericTags, parseTag } from './tags.mjs';
import { Version, canonicalizeVersion } from './version.mjs';

const KINDS = { Version, Specifier, SpecifierSet, Marker, Requirement };
const PARTS = {
  Version: (version) => [
    version.epoch,
    version.release,
    version.pre,
    version.post,
    version.dev,
    version.local,
    version.public,
    version.base,
    version.isPrerelease,
    version.isPostrelease,
    ...[0, 1, 2].map((index) => version.release[index] ?? 0),
  ],
  Specifier: ({ operator, version, prereleases }) => [operator, version, prereleases],
  SpecifierSet: ({ prereleases }) => [prereleases],
  Marker: () => [],
  Requirement: ({ name, extras, specifier, url, marker }) => [name, extras, specifier, url, marker],
};

const CALLS = {
  describe(kind, text) {
    const value = new KINDS[kind](text);
    return [value, ...PARTS[kind](value)];
  },
  compare(left, right) {
    const order = new Version(left).compare(new Version(right));
    return [order < 0, order <= 0, order === 0, order !== 0, order >= 0, order > 0];
  },
  intersect(left, leftOverride, right, rightOverride) {
    const both = new SpecifierSet(left, leftOverride).intersect(new SpecifierSet(right, rightOverride));
    return [both, both.members.length, both.prereleases];
  },
  contains(kind, text, items, ...flags) {
    return items.map((item) => new KINDS[kind](text).contains(item, ...flags));
  },
  sort: (texts) =>
    texts
      .map((text) => ({ text, version: new Version(text) }))
      .sort((left, right) => left.version.compare(right.version))
      .map(({ text }) => text),
  equal: (kind, left, right) => new KINDS[kind](left).equals(new KINDS[kind](right)),
  filter: (kind, text, items, prereleases) => new KINDS[kind](text).filter(items, prereleases),
  evaluate: (text, environment, context) => new Marker(text).evaluate(environment, context),
  canonicalize_name: (name, isChecked) => normalizeName(isChecked ? checkName(name) : name),
  canonicalize_version: canonicalizeVersion,
  is_normalized_name: isNormalizedName,
  parse_wheel_filename: parseWheelFilename,
  parse_sdist_filename: parseSdistFilename,
  parse_tag: parseTag,
  cpython_tags: cpythonTags,
  generic_tags: genericTags,
  compatible_tags: compatibleTags,
  android_platforms: androidPlatforms,
  ios_platforms: iosPlatforms,
  mac_platforms: macPlatforms,
  license: canonicalizeLicense,
  parse_email: parseEmail,
  validate: validateMetadata,
};

for (const [name, ...args] of JSON.parse(readFileSync(0, 'utf8'))) {
  console.log(attempt(() => toJson(CALLS[name](...args))) ?? 'error');
}
