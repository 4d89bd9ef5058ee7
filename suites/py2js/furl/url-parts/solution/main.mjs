import {
  InvalidAuthority,
  NO_AUTHORITY,
  effectivePort,
  parseAuthority,
  writeNetloc,
  writeOrigin,
} from './authority.mjs';
import { decode, encode, formatJson, partition, splitPath, writePath } from './text.mjs';

function parsePath(text) {
  const absolute = text.startsWith('/');
  return { absolute, segments: text ? splitPath(absolute ? text.slice(1) : text) : [] };
}

function parseQuery(text) {
  if (!text) return [];
  return text.split('&').map((piece) => partition(piece, '=').map((part) => part && decode(part.replaceAll('+', ' '))));
}

function writeQuery(pairs) {
  const write = (text, safe = '') => encode(text, ` ${safe}`).replaceAll(' ', '+');
  return pairs.map(([key, value]) => write(key) + (value === null ? '' : `=${write(value, key ? '' : '=')}`)).join('&');
}

function parseFragment(text) {
  const [before, after] = partition(text, '?');
  if (after === null && text.includes('=')) return { path: parsePath(''), query: parseQuery(text) };
  if (after?.includes('=')) return { path: parsePath(before), query: parseQuery(after) };
  return { path: parsePath(text), query: [] };
}

function writeFragment(fragment) {
  const [path, query] = [writePath(fragment.path), writeQuery(fragment.query)];
  if (!query) return path.replaceAll('%3F', '?');
  return path ? `${path}?${query}` : query;
}

function parseUrl(text) {
  const [beforeFragment, fragment] = partition(text, '#');
  const [beforeQuery, query] = partition(beforeFragment, '?');
  const [, scheme, authority, path] = /^(?:(\p{L}[^:/]*|):)?(?:\/\/([^/]*))?(.*)$/su.exec(beforeQuery);
  return {
    scheme: scheme?.toLowerCase() ?? null,
    ...(authority === undefined ? NO_AUTHORITY : parseAuthority(authority)),
    path: parsePath(path),
    query: parseQuery(query),
    fragment: parseFragment(fragment ?? ''),
  };
}

try {
  const url = parseUrl(process.argv[2]);
  const netloc = url.host === null ? null : writeNetloc(url);
  const [query, fragment] = [writeQuery(url.query), writeFragment(url.fragment)];
  console.log(
    [
      url.scheme === null ? '' : `${url.scheme}:`,
      netloc === null ? '' : `//${netloc}`,
      writePath(url.path),
      query && `?${query}`,
      fragment && `#${fragment}`,
    ].join(''),
  );
  const show = (label, items) => console.log(`${label}: ${formatJson(items)}`);
  show('authority', [url.scheme, url.username, url.password, url.host, effectivePort(url)]);
  show('netloc', [netloc, writeOrigin(url)]);
  show('path', url.path.segments);
  show('query', url.query);
  show('fragment path', url.fragment.path.segments);
  show('fragment query', url.fragment.query);
} catch (error) {
  if (!(error instanceof InvalidAuthority)) throw error;
  console.log('error: ValueError');
}
