import { decode, encode, splitOnce } from './text.mjs';

const SAFE_IN_KEYS = "/?:@!$'()*+,;";

export function parseQuery(text) {
  if (text === '') return [];
  return text.split('&').map((piece) => splitOnce(piece, '=').map((part) => part && decode(part.replaceAll('+', ' '))));
}

export function writeQuery(pairs, { delimiter = '&', space = '+', keep = '' } = {}) {
  const kept = (candidates) => [...candidates].filter((sign) => keep === 'all' || keep.includes(sign)).join('');
  const writePart = (text, safe) => encode(text, `${safe} `).replaceAll(' ', space);
  return pairs
    .map(([key, value]) => {
      const keyText = writePart(key, kept(SAFE_IN_KEYS));
      if (value === null) return keyText;
      return `${keyText}=${writePart(value, kept(`${SAFE_IN_KEYS}=`) + (key === '' ? '=' : ''))}`;
    })
    .join(delimiter);
}
