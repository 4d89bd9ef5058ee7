import { TableError } from './errors.mjs';

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g;
const BIG_INTEGER_KEY = '$bigInteger';

function protectBigInteger(token) {
  const isBig = /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  return isBig ? JSON.stringify({ [BIG_INTEGER_KEY]: token }) : token;
}

function reviveBigInteger(key, value) {
  return value?.[BIG_INTEGER_KEY] ? BigInt(value[BIG_INTEGER_KEY]) : value;
}

/** Parses JSON, keeping integers that a double cannot hold exact as BigInts. */
export function parseJson(text) {
  try {
    return JSON.parse(text.replace(STRING_OR_NUMBER, protectBigInteger), reviveBigInteger);
  } catch (error) {
    throw new TableError('The JSON is malformed.', { cause: error });
  }
}
