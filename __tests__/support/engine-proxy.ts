import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { scratch } from './scratch.ts';

/** A socket of the test's own in front of the engine, which can be cut, or can rewrite what the command asks for. */
export async function engineProxy(rewrite = (request: string) => request) {
  const path = join(scratch(), 'engine.sock');
  const engine = new URL(process.env.DOCKER_HOST ?? '');
  const sockets = new Set<Socket>();
  const server = createServer({ allowHalfOpen: true }, (client) => {
    const address =
      engine.protocol === 'unix:' ? { path: engine.pathname } : { host: engine.hostname, port: Number(engine.port) };
    const upstream = connect({ ...address, allowHalfOpen: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from) && to.end());
    }
    client
      .on('data', (bytes) => upstream.write(rewrite(bytes.toString('latin1')), 'latin1'))
      .on('end', () => upstream.end());
    upstream.pipe(client);
  });
  const up = () => once(server.listen(path), 'listening');
  const down = () => {
    const closed = once(server.close(), 'close');
    sockets.forEach((socket) => socket.destroy());
    return closed;
  };
  await up();
  return { env: { DOCKER_HOST: `unix://${path}` }, up, down };
}
