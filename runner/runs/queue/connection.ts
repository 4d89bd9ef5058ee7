import { once } from 'node:events';
import { Redis } from 'ioredis';
import { HaltError, InputError, messageOf } from '../../../specs/errors.ts';

export const PREFIX = 'portjudge';
export const QUEUE_NAME = 'attempts';

export interface Connection {
  redis: Redis;
  /** The URL without its password: the only form that is ever shown. */
  address: string;
}

function parseUrl(text: string): URL {
  const url = URL.parse(text);
  // The text is not quoted, since it may hold a password.
  const rest = url && url.pathname + url.search + url.hash;
  if (url && /^rediss?:$/.test(url.protocol) && url.hostname !== '' && /^\/?\d*$/.test(rest ?? '')) return url;
  throw new InputError(
    '--queue: expected a URL such as redis://:PASSWORD@HOST:6379/0, or rediss:// for TLS. ' +
      'Give a password that holds /, ? or # in PORTJUDGE_QUEUE_PASSWORD',
  );
}

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    return text;
  }
}

/** The first connection must succeed. After that, commands wait through an outage and it reconnects for ever. */
export async function connectTo(text: string, notify: (message: string) => void): Promise<Connection> {
  const url = parseUrl(text);
  const address = `${url.protocol}//${url.host}${url.pathname}`;
  const redis = new Redis({
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decoded(url.username),
    password: decoded(url.password) ?? (process.env.PORTJUDGE_QUEUE_PASSWORD || undefined),
    tls: url.protocol === 'rediss:' ? {} : undefined,
    maxRetriesPerRequest: null,
    retryStrategy: (tries) => Math.min(100 * tries, 2000),
  });
  redis.on('error', () => undefined);
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(15_000) });
  } catch (error) {
    redis.disconnect();
    throw new HaltError(
      `Cannot use Redis at ${address}: ${(error as Error).name === 'AbortError' ? 'it does not answer' : messageOf(error)}`,
      'Check that it runs, and the password. For TLS with your own CA, set NODE_EXTRA_CA_CERTS.',
    );
  }
  let isDown = false;
  const changeTo = (down: boolean, message: string): void => {
    if (isDown !== down) notify(message);
    isDown = down;
  };
  redis.on('reconnecting', () => changeTo(true, `Lost Redis at ${address}. Waiting for it to return.`));
  redis.on('ready', () => changeTo(false, 'Redis is back.'));
  return { redis, address };
}

/** Waits for a last word with Redis, but not through an outage. */
export async function briefly(farewell: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([farewell.catch(() => undefined), new Promise((resolve) => (timer = setTimeout(resolve, 5000)))]);
  clearTimeout(timer);
}
