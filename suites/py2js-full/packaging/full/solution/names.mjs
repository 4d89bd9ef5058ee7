import { InvalidInputError } from './errors.mjs';

const VALID_NAME = /^[a-z\d](?:[\w.-]*[a-z\d])?$/i;

export function normalizeName(name) {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

export function checkName(name) {
  if (!VALID_NAME.test(name)) throw new InvalidInputError(`Invalid name: ${name}`);
  return name;
}

export function isNormalizedName(name) {
  return VALID_NAME.test(name) && normalizeName(name) === name;
}
