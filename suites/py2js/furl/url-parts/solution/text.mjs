const DECODABLE_SEGMENT = /^(?:[\p{L}\d_\-.~:@!$&'()*+,;=]|%[0-9a-fA-F]{2})*$/u;

export function partition(text, separator) {
  const index = text.indexOf(separator);
  return index < 0 ? [text, null] : [text.slice(0, index), text.slice(index + separator.length)];
}

export function decode(text) {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}

export function encode(text, safe = '') {
  return text.replace(/[^\w.~-]/gu, (character) =>
    safe.includes(character) ? character : Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}

export function splitPath(text) {
  return text.split('/').map((segment) => (DECODABLE_SEGMENT.test(segment) ? decode(segment) : segment));
}

export function writePath({ absolute, segments }) {
  return (absolute ? '/' : '') + segments.map((segment) => encode(segment, ":@!$&'()*+,;=")).join('/');
}

export function formatJson(value) {
  return Array.isArray(value) ? `[${value.map(formatJson).join(', ')}]` : JSON.stringify(value);
}
