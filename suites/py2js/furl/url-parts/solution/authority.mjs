import { decode, encode, partition } from './text.mjs';

const DEFAULT_PORTS = new Map(Object.entries({ http: 80, https: 443, wss: 443, ftp: 21, ssh: 22, git: 9418 }));
const INVALID_NAME = /^\.|\.\.|[^.]{64}|[!@#$%^&'"*()+=:;/[\]]|^xn--(\.|$)/;

export const NO_AUTHORITY = { username: null, password: null, host: null, port: null };

export class InvalidAuthority extends Error {}

export const defaultPort = (scheme) => DEFAULT_PORTS.get(scheme) ?? null;
export const effectivePort = (url) => url.port ?? defaultPort(url.scheme);

const isIpv6 = (host) => /^\[[0-9a-f:.]+\]$/.test(host) && URL.canParse(`http://${host}/`);

export function parseHost(text) {
  const host = text.toLowerCase();
  if (!isIpv6(host) && INVALID_NAME.test(host)) throw new InvalidAuthority();
  return host;
}

export function parsePort(text) {
  const port = Number(text);
  if (!/^\d+$/.test(text) || port < 1 || port > 65535) throw new InvalidAuthority();
  return port;
}

export function parseHostAndPort(text) {
  const colon = text.lastIndexOf(':');
  if (colon <= text.lastIndexOf(']')) return { host: parseHost(text), port: null };
  return { host: parseHost(text.slice(0, colon)), port: parsePort(text.slice(colon + 1)) };
}

export function parseAuthority(text) {
  const [credentials, address] = partition(text, '@');
  if (address === null) return { ...NO_AUTHORITY, ...parseHostAndPort(text) };
  const [username, password] = partition(credentials, ':');
  return { username: decode(username), password: password && decode(password), ...parseHostAndPort(address) };
}

function writeAddress({ scheme, host, port }) {
  return (host ?? '') + (port === null || port === defaultPort(scheme) ? '' : `:${port}`);
}

export function writeNetloc(url) {
  if (url.username === null && url.password === null) return writeAddress(url);
  const password = url.password === null ? '' : `:${encode(url.password)}`;
  return `${encode(url.username ?? '')}${password}@${writeAddress(url)}`;
}

export const writeOrigin = (url) => `${url.scheme ?? ''}://${writeAddress(url)}`;
