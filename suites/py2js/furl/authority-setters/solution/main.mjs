import { defaultPort, parseAuthority, parseHost, parsePort, writeNetloc, writeOrigin } from './authority.mjs';
import { reportingErrors, splitOnce } from './text.mjs';

const url = { scheme: 'http', username: null, password: null, host: 'example.com', port: null };

function applyStep(name, text) {
  switch (name) {
    case 'scheme':
      url.scheme = text.toLowerCase();
      break;
    case 'host':
      url.host = parseHost(text);
      break;
    case 'port':
      url.port = text === null ? defaultPort(url.scheme) : parsePort(text);
      break;
    case 'netloc':
      Object.assign(url, parseAuthority(text));
      url.port ??= defaultPort(url.scheme);
      break;
    case 'origin': {
      const [scheme, address] = splitOnce(text, '://');
      const [host, port] = splitOnce(address, ':');
      applyStep('scheme', scheme);
      applyStep('host', host);
      if (port !== null) applyStep('port', port);
      break;
    }
    default:
      url[name] = text;
  }
}

reportingErrors(() => {
  for (const step of process.argv.slice(2)) {
    applyStep(...splitOnce(step, '='));
    const port = url.port ?? defaultPort(url.scheme) ?? 'None';
    console.log(`${url.scheme}://${writeNetloc(url)}/index ${writeOrigin(url)} ${port}`);
  }
});
