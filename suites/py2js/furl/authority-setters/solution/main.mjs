import {
  InvalidAuthority,
  NO_AUTHORITY,
  defaultPort,
  effectivePort,
  parseAuthority,
  parseHost,
  parseHostAndPort,
  parsePort,
  writeNetloc,
  writeOrigin,
} from './authority.mjs';
import { partition } from './text.mjs';

const SCHEMES_KEEPING_SLASHES = ['http', 'https', 'wss', 'ftp', 'git', 'svn+ssh'];

function setOrigin(url, text) {
  const [scheme, address] = partition(text, '://');
  const { host, port } = parseHostAndPort(address ?? text);
  return { ...url, scheme: address === null ? url.scheme : scheme.toLowerCase(), host, port: port ?? url.port };
}

function setPart(url, name, text) {
  switch (name) {
    case 'scheme':
      return { ...url, scheme: text.toLowerCase() };
    case 'host':
      return { ...url, host: parseHost(text) };
    case 'port':
      return { ...url, port: parsePort(text) };
    case 'origin':
      return setOrigin(url, text);
    case 'netloc': {
      const authority = parseAuthority(text);
      return { ...url, ...authority, port: authority.port ?? defaultPort(url.scheme) };
    }
    default:
      return { ...url, [name]: text };
  }
}

function removePart(url, name) {
  switch (name) {
    case 'port':
      return { ...url, port: defaultPort(url.scheme) };
    case 'netloc':
      return removePart({ ...url, ...NO_AUTHORITY }, 'port');
    case 'origin':
      return removePart(removePart(url, 'scheme'), 'netloc');
    default:
      return { ...url, [name]: null };
  }
}

function writeUrl(url) {
  const netloc = writeNetloc(url);
  const keepsSlashes = url.scheme === null ? url.host !== null : SCHEMES_KEEPING_SLASHES.includes(url.scheme);
  return `${url.scheme === null ? '' : `${url.scheme}:`}${netloc || keepsSlashes ? '//' : ''}${netloc}/index`;
}

let url = { ...NO_AUTHORITY, scheme: 'http', host: 'example.com' };
try {
  for (const step of process.argv.slice(2)) {
    const [name, text] = partition(step, '=');
    url = text === null ? removePart(url, name) : setPart(url, name, text);
    console.log(`${writeUrl(url)} ${writeOrigin(url)} ${effectivePort(url) ?? 'None'}`);
  }
} catch (error) {
  if (!(error instanceof InvalidAuthority)) throw error;
  console.log('error: ValueError');
}
