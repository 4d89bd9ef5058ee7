import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ask } from '../../../runner/gateway/ask.ts';
import { openGateway } from '../../../runner/gateway/gateway.ts';
import { proxyFor } from '../../../runner/gateway/proxy.ts';
import { KEY, modelsFile } from './scripted.ts';

const HTTPS_PROXY = 'proxy.example:3128';

test.each([
  ['https://api.a.example/v1', '', true],
  ['https://api.a.example/v1', 'pi.a.example, a.example:8443,', true],
  ['https://api.a.example/v1', 'localhost, .A.example', false],
  ['https://api.a.example/v1', 'a.example:443', false],
  ['https://api.a.example/v1', '*', false],
  ['https://[::1]:8000/v1', '::1', false],
  ['http://api.a.example/v1', '', false],
])('%s with NO_PROXY="%s" is proxied: %s', (url, NO_PROXY, isProxied) => {
  expect(proxyFor(url, { HTTPS_PROXY, NO_PROXY })?.href).toBe(isProxied ? `http://${HTTPS_PROXY}/` : undefined);
});

test('a proxy of another kind is refused', () => {
  expect(() => proxyFor('https://a.example', { https_proxy: 'socks5://b.example' })).toThrow('HTTPS_PROXY: expected');
});

test.each([
  ['200 OK', 'before secure TLS connection'],
  ['407 Who', 'the proxy 127.0.0.1:\\d+ answered HTTP 407'],
])('a proxy that answers %s sees its own password and never the key', async (status, cause) => {
  const asked: IncomingMessage[] = [];
  const carried: Buffer[] = [];
  const proxy = createServer().on('connect', (request, socket) => {
    asked.push(request);
    socket.write(`HTTP/1.1 ${status}\r\n\r\n`);
    socket.on('data', (bytes: Buffer) => (carried.push(bytes), socket.destroy())).on('end', () => socket.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const models = modelsFile(`models: {p: {model: openai/m, baseUrl: "https://${host}", retries: 0}}`);
  const gateway = openGateway({ model: 'p', models }, { OPENAI_API_KEY: KEY, HTTPS_PROXY: `http://me:p%40ss@${host}` });
  await expect(ask(gateway.account('a'), { prompt: 'hi' }).finally(() => proxy.close())).rejects.toThrow(RegExp(cause));
  expect(asked.map(({ url, headers }) => [url, headers['proxy-authorization'], headers.authorization])).toEqual([
    [host, `Basic ${btoa('me:p@ss')}`, undefined],
  ]);
  const TLS_HANDSHAKE = 22;
  expect(carried.map((bytes) => bytes[0])).toEqual(status === '200 OK' ? [TLS_HANDSHAKE] : []);
});
