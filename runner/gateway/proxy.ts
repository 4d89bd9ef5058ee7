import http, { type ClientRequestArgs } from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { connect } from 'node:tls';
import { InputError } from '../../specs/errors.ts';

function bareHost({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

function isExempt(server: URL, noProxy: string): boolean {
  const names = [bareHost(server), `${server.hostname}:${server.port || 443}`];
  const entries = noProxy.toLowerCase().split(/[\s,]+/);
  return entries
    .map((entry) => entry.replace(/^\*?\./, ''))
    .some((entry) => entry === '*' || (entry !== '' && names.some((name) => `.${name}`.endsWith(`.${entry}`))));
}

/** The proxy for a server, if any. Plain HTTP goes direct, since a proxy would see the key. */
export function proxyFor(baseUrl: string, environment: NodeJS.ProcessEnv): URL | undefined {
  const server = new URL(baseUrl);
  const given = (environment.https_proxy || environment.HTTPS_PROXY)?.trim();
  if (!given || server.protocol !== 'https:') return undefined;
  if (isExempt(server, environment.no_proxy || environment.NO_PROXY || '')) return undefined;
  const proxy = URL.parse(given.includes('://') ? given : `http://${given}`);
  if (proxy !== null && /^https?:$/.test(proxy.protocol)) return proxy;
  // The value is not quoted, since it may hold a password.
  throw new InputError('HTTPS_PROXY: expected an http or https URL, such as http://proxy.example:3128');
}

/** Connects by CONNECT, so that the proxy carries TLS that it cannot read. */
export function tunnel(proxy: URL, server: URL, signal: AbortSignal, timeout: number): ClientRequestArgs {
  const host = bareHost(server);
  const target = `${server.hostname}:${server.port || 443}`;
  const login = Buffer.from(unescape(`${proxy.username}:${proxy.password}`)).toString('base64');
  const headers = { host: target, ...(proxy.username !== '' && { 'proxy-authorization': `Basic ${login}` }) };
  const servername = isIP(bareHost(proxy)) ? '' : proxy.hostname;
  const options = { method: 'CONNECT', path: target, headers, servername, agent: false, signal, timeout };
  const createConnection: ClientRequestArgs['createConnection'] = (_options, done) => {
    const fail = done as (error: Error) => void;
    const request = (proxy.protocol === 'https:' ? https : http).request(proxy.origin, options);
    request.on('timeout', () => request.destroy(new Error('no answer')));
    request.on('error', (error) => fail(new Error(`the proxy ${proxy.host} failed: ${error.message}`)));
    request.on('connect', ({ statusCode }, socket) => {
      if (statusCode !== 200) {
        socket.destroy();
        return fail(new Error(`the proxy ${proxy.host} answered HTTP ${statusCode}`));
      }
      socket.setTimeout(0);
      done(null, connect({ socket, host, servername: isIP(host) ? undefined : host }).setTimeout(timeout));
    });
    request.end();
    return undefined;
  };
  return { createConnection, defaultPort: 443 };
}
