import { defaultPort, parseAuthority, splitUrl, writeNetloc, writeOrigin } from './authority.mjs';
import { parseQuery, writeQuery } from './query.mjs';
import { decode, encode, reportingErrors, showJson, splitOnce } from './text.mjs';

const DECODABLE_SEGMENT = /^(?:[\p{L}\w.~:@!$&'()*+,;=-]|%[0-9a-fA-F]{2})*$/u;
const NO_AUTHORITY = { username: null, password: null, host: null, port: null };

function parsePath(text) {
  const isAbsolute = text.startsWith('/');
  const pieces = text === '' ? [] : text.slice(isAbsolute ? 1 : 0).split('/');
  return { isAbsolute, segments: pieces.map((piece) => (DECODABLE_SEGMENT.test(piece) ? decode(piece) : piece)) };
}

function writePath({ isAbsolute, segments }) {
  return (isAbsolute ? '/' : '') + segments.map((segment) => encode(segment, ":@!$&'()*+,;=")).join('/');
}

function parseFragment(text) {
  const [before, after] = splitOnce(text, '?');
  if (after === null && text.includes('=')) return { path: parsePath(''), query: parseQuery(text) };
  if (after?.includes('=')) return { path: parsePath(before), query: parseQuery(after) };
  return { path: parsePath(text), query: [] };
}

function writeFragment(fragment) {
  const path = writePath(fragment.path);
  const query = writeQuery(fragment.query);
  if (query === '') return path.replaceAll('%3F', '?');
  return path === '' ? query : `${path}?${query}`;
}

const prefixed = (prefix, text) => (text ? prefix + text : '');

reportingErrors(() => {
  const parts = splitUrl(process.argv[2]);
  const { scheme, authority } = parts;
  const url = { scheme, ...(authority === null ? NO_AUTHORITY : parseAuthority(authority)) };
  const netloc = authority === null ? null : writeNetloc(url);
  const path = parsePath(parts.path);
  const query = parseQuery(parts.query);
  const fragment = parseFragment(parts.fragment);

  console.log(
    [
      scheme === null ? '' : `${scheme}:`,
      netloc === null ? '' : `//${netloc}`,
      writePath(path),
      prefixed('?', writeQuery(query)),
      prefixed('#', writeFragment(fragment)),
    ].join(''),
  );
  const report = {
    authority: [scheme, url.username, url.password, url.host, url.port ?? defaultPort(scheme)],
    netloc: [netloc, writeOrigin(url)],
    path: path.segments,
    query,
    'fragment path': fragment.path.segments,
    'fragment query': fragment.query,
  };
  for (const [label, items] of Object.entries(report)) console.log(`${label}: ${showJson(items)}`);
});
