import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { openGateway } from '../../../runner/gateway/gateway.ts';
import { ask, KEY, modelsFile } from './scripted.ts';

/** One server on loopback stands for both the proxy and the model, and fails every call. */
async function callThrough(status: string, scheme: string, environment: (host: string) => object) {
  const tunnels: IncomingMessage[] = [];
  const carried: Buffer[] = [];
  const proxy = createServer((_, response) => response.writeHead(500).end()).on('connect', (request, socket) => {
    tunnels.push(request);
    socket.write(`HTTP/1.1 ${status}\r\n\r\n`);
    socket.on('data', (bytes: Buffer) => (carried.push(bytes), socket.destroy())).on('end', () => socket.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const models = modelsFile(`models: {p: {model: openai/m, baseUrl: "${scheme}://${host}", retries: 0}}`);
  const gateway = openGateway({ model: 'p', models }, { OPENAI_API_KEY: KEY, ...environment(host) });
  const error = await ask(gateway.client('a')).catch((cause) => cause);
  proxy.close().closeAllConnections();
  return { host, tunnels, carried, message: error.message };
}

test.each([
  ['https', '', 1],
  ['https', 'a.example, 127.0.0.1:1,', 1],
  ['https', 'localhost, 127.0.0.1', 0],
  ['https', '*', 0],
  ['http', '', 0],
])('%s with NO_PROXY="%s" opens %i tunnels', async (scheme, NO_PROXY, count) => {
  const { tunnels } = await callThrough('407 Who', scheme, (host) => ({ HTTPS_PROXY: host, NO_PROXY }));
  expect(tunnels).toHaveLength(count);
});

test('a proxy of another kind is refused', () => {
  const gateway = openGateway({ model: 'openai/m' }, { OPENAI_API_KEY: KEY, https_proxy: 'socks5://b.example' });
  expect(() => gateway.client('a')).toThrow('HTTPS_PROXY: expected');
});

test.each([
  ['200 OK', 'before secure TLS connection'],
  ['407 Who', '407'],
])('a proxy that answers %s sees its own password and never the key', async (status, cause) => {
  const environment = (host: string) => ({ HTTPS_PROXY: `http://me:p%40ss@${host}` });
  const { host, tunnels, carried, message } = await callThrough(status, 'https', environment);
  expect(message).toContain(cause);
  expect(tunnels.map(({ url, headers }) => [url, headers['proxy-authorization'], headers.authorization])).toEqual([
    [host, `Basic ${btoa('me:p@ss')}`, undefined],
  ]);
  const TLS_HANDSHAKE = 22;
  expect(carried.map((bytes) => bytes[0])).toEqual(status === '200 OK' ? [TLS_HANDSHAKE] : []);
});
