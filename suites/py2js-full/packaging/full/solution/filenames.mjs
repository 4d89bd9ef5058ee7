import { InvalidInputError } from './errors.mjs';
import { normalizeName } from './names.mjs';
import { parseTag } from './tags.mjs';
import { Version } from './version.mjs';

const WHEEL = /^([\w.]*)-([^-]*)(?:-(\d+)([^-]*))?-([^-]*-[^-]*-[^-]*)\.whl$/;
const SDIST = /^(.*)-([^-]*)\.(?:tar\.gz|zip)$/s;

export function parseWheelFilename(filename) {
  const match = WHEEL.exec(filename);
  if (!match || match[1].includes('__')) throw new InvalidInputError(`Invalid wheel: ${filename}`);
  const [, name, version, buildNumber, buildSuffix, tag] = match;
  return [
    normalizeName(name),
    new Version(version),
    buildNumber ? [BigInt(buildNumber), buildSuffix] : [],
    parseTag(tag),
  ];
}

export function parseSdistFilename(filename) {
  const match = SDIST.exec(filename);
  if (!match) throw new InvalidInputError(`Invalid sdist: ${filename}`);
  return [normalizeName(match[1]), new Version(match[2])];
}
