import { ValueError, decode, encode, splitOnce } from './text.mjs';

const DEFAULT_PORTS = new Map([
  ['http', 80],
  ['https', 443],
  ['wss', 443],
  ['ftp', 21],
  ['ssh', 22],
  ['git', 9418],
]);

export const defaultPort = (scheme) => DEFAULT_PORTS.get(scheme) ?? null;

export function parseHost(text) {
  const isAddress = /^\[[\da-f:.]*\]$/i.test(text) && URL.canParse(`http://${text}`);
  if (!isAddress && /^\.|\.\.|[^.]{64}|^xn--(\.|$)|[!@#$%^&'"*()+=:;/[\]]/i.test(text)) throw new ValueError();
  return text.toLowerCase();
}

export function parsePort(text) {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port < 1 || port > 65535) throw new ValueError();
  return port;
}

export function parseAuthority(text) {
  const at = text.indexOf('@');
  const credentials = at < 0 ? [null, null] : splitOnce(text.slice(0, at), ':');
  const [username, password] = credentials.map((part) => part && decode(part));
  const [, host, port] = /^(\[.*\]|[^:]*)(?::(.*))?$/.exec(text.slice(at + 1));
  return { username, password, host: parseHost(host), port: port === undefined ? null : parsePort(port) };
}

function hostAndPort({ scheme, host, port }) {
  return (host ?? '') + (port === null || port === defaultPort(scheme) ? '' : `:${port}`);
}

export function writeNetloc(url) {
  if (url.username === null && url.password === null) return hostAndPort(url);
  const password = url.password === null ? '' : `:${encode(url.password)}`;
  return `${encode(url.username ?? '')}${password}@${hostAndPort(url)}`;
}

export const writeOrigin = (url) => `${url.scheme ?? ''}://${hostAndPort(url)}`;

/** Splits a URL or a reference into raw parts. A missing scheme or authority is null. */
export function splitUrl(text) {
  const [, scheme, authority = null, path, query = '', fragment = ''] =
    /^(?:((?:[a-zA-Z][^:/?#]*)?):)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/.exec(text);
  return { scheme: scheme?.toLowerCase() ?? null, authority, path, query, fragment };
}
