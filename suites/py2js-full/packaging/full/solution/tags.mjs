import { InvalidInputError } from './errors.mjs';
import { countDown } from './ranges.mjs';

function combine(interpreters, abis, platforms) {
  return interpreters.flatMap((interpreter) =>
    abis.flatMap((abi) => platforms.map((platform) => `${interpreter}-${abi}-${platform}`.toLowerCase())),
  );
}

export function parseTag(text) {
  const parts = text.split('-');
  if (parts.length !== 3) throw new InvalidInputError(`Invalid tag: ${text}`);
  return new Set(combine(...parts.map((part) => part.split('.'))));
}

export function cpythonTags([major, minor], abis, platforms) {
  const ownAbis = abis.filter((abi) => abi !== 'abi3' && abi !== 'none');
  const isFreeThreaded = /^cp\d+.*t/.test(ownAbis[0] ?? '');
  const hasAbi3 = minor !== undefined && (major > 3 || (major === 3 && minor >= 2)) && !isFreeThreaded;
  const olderInterpreters = hasAbi3 ? countDown(minor - 1, 2).map((older) => `cp${major}${older}`) : [];
  return [
    ...combine([`cp${major}${minor ?? ''}`], [...ownAbis, ...(hasAbi3 ? ['abi3'] : []), 'none'], platforms),
    ...combine(olderInterpreters, ['abi3'], platforms),
  ];
}

export function genericTags(interpreter, abis, platforms) {
  return combine([interpreter], abis.includes('none') ? abis : [...abis, 'none'], platforms);
}

export function compatibleTags([major, minor], interpreter, platforms) {
  const minors = minor === undefined ? [''] : [minor, '', ...countDown(minor - 1, 0)];
  const pythons = minors.map((suffix) => `py${major}${suffix}`);
  return [
    ...combine(pythons, ['none'], platforms),
    ...combine(interpreter ? [interpreter, ...pythons] : pythons, ['none'], ['any']),
  ];
}
