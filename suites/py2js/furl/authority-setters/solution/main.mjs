import { defaultPort, parseAuthority, parseHost, parsePort, writeNetloc, writeOrigin } from './authority.mjs';
import { reportingErrors, splitOnce } from './text.mjs';

const NO_AUTHORITY = { username: null, password: null, host: null, port: null };
const SCHEMES_WITH_SLASHES = ['http', 'https', 'wss', 'ftp', 'git', 'svn+ssh'];

const url = { scheme: 'http', username: null, password: null, host: 'example.com', port: null };

function setOrigin(text) {
  const [scheme, address] = text.includes('://') ? splitOnce(text, '://') : [null, text];
  const [host, port] = splitOnce(address, ':');
  if (scheme !== null) applyStep('scheme', scheme);
  applyStep('host', host);
  if (port !== null) applyStep('port', port);
}

function applyStep(name, text) {
  switch (name) {
    case 'scheme':
      url.scheme = text?.toLowerCase() ?? null;
      break;
    case 'host':
      url.host = text === null ? null : parseHost(text);
      break;
    case 'port':
      url.port = text === null ? defaultPort(url.scheme) : parsePort(text);
      break;
    case 'netloc':
      Object.assign(url, text === null ? NO_AUTHORITY : parseAuthority(text));
      url.port ??= defaultPort(url.scheme);
      break;
    case 'origin':
      if (text === null) for (const part of ['scheme', 'netloc']) applyStep(part, null);
      else setOrigin(text);
      break;
    default:
      url[name] = text;
  }
}

function writeUrl() {
  const { scheme, host } = url;
  const netloc = writeNetloc(url);
  const hasSlashes = netloc !== '' || (scheme === null ? host !== null : SCHEMES_WITH_SLASHES.includes(scheme));
  return `${scheme === null ? '' : `${scheme}:`}${hasSlashes ? '//' : ''}${netloc}/index`;
}

reportingErrors(() => {
  for (const step of process.argv.slice(2)) {
    applyStep(...splitOnce(step, '='));
    const port = url.port ?? defaultPort(url.scheme) ?? 'None';
    console.log(`${writeUrl()} ${writeOrigin(url)} ${port}`);
  }
});
