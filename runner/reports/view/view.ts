import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { sha256 } from '../../../specs/digest.ts';
import { InputError, messageOf } from '../../../specs/errors.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { detailOf, tabsOf } from '../page/detail/detail.ts';
import type { Limits } from '../page/detail/text.ts';
import { pageHtml } from '../page/html.ts';
import { attemptId, attemptsIn, pageJson } from '../page/overview.ts';
import { isStarting } from '../stored/find.ts';
import { Follower } from './follow.ts';

/** Attempts are sent one at a time, so each can be shown far more fully than in a file. */
const LIMITS: Limits = { cases: Infinity, fileCharacters: 1_000_000, stepCharacters: 100_000, diffLines: 400 };

/** A name that an attacker's DNS points at this machine is not among these. Any port is, for the sake of tunnels. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

export interface ViewOptions extends Pick<WorkOptions, 'onEvent'> {
  /** Run folders, or folders of them. Runs that appear in those folders later are shown too. */
  runs: string[];
  /** Default: any free one. */
  port?: number;
  /** Leave hidden inputs and outputs out. */
  redact?: boolean;
  /** The seed of the intervals. Default 0. */
  seed?: string;
  /** Closes the server. */
  signal?: AbortSignal;
}

export interface Viewer {
  /** It holds the token. Whoever has it, and can reach this machine's loopback, can read the runs. */
  url: string;
  /** Resolves once the server has stopped. */
  closed: Promise<void>;
  close(): Promise<void>;
}

interface Reply {
  status: number;
  type?: 'text/html' | 'application/json';
  body: string;
  tag?: string;
}

/** No part of a request ever becomes a path: an attempt is looked up by its id among those that the runs have. */
function resourceAt(path: string, follower: Follower, page: string): Reply {
  if (path === '') return { status: 200, type: 'text/html', body: page };
  const { runs, json, tag } = follower.look();
  if (path === 'overview') return { status: 200, type: 'application/json', body: json, tag };
  for (const run of runs) {
    const attempt = attemptsIn(run).find((found) => path === `attempts/${attemptId(run, found)}`);
    if (attempt === undefined) continue;
    const body = pageJson(detailOf(tabsOf(run, attempt, LIMITS)));
    return { status: 200, type: 'application/json', body, tag: sha256(body) };
  }
  return { status: 404, body: 'Not found.\n' };
}

function replyTo({ method, url = '', headers }: IncomingMessage, token: string, read: (path: string) => Reply): Reply {
  const [, given = '', ...path] = url.replace(/\?.*/, '').split('/');
  const isOurs = timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(token))) && path.length > 0;
  if (!isOurs || !LOOPBACK_HOST.test(headers.host ?? ''))
    return { status: 403, body: 'Open the whole address that portjudge view printed.\n' };
  if (method !== 'GET' && method !== 'HEAD') return { status: 405, body: 'The viewer only reads.\n' };
  try {
    const reply = read(path.join('/'));
    return reply.tag && headers['if-none-match'] === `"${reply.tag}"` ? { ...reply, status: 304, body: '' } : reply;
  } catch (error) {
    return { status: 500, body: `${messageOf(error)}\n` };
  }
}

/** A run writes its manifest only after its trial call and its first images, which can take minutes. */
async function waitForStart({ runs, signal, onEvent }: ViewOptions): Promise<void> {
  for (const path of runs.filter(isStarting)) {
    onEvent?.({ type: 'notice', message: `Waiting for the run in ${path} to start.` });
    while (isStarting(path)) await sleep(200, undefined, { signal });
  }
}

/** Serves the report on loopback, and keeps it up to date as the runs go on. It writes nothing and needs no engine. */
export async function view(options: ViewOptions): Promise<Viewer> {
  const { runs, port = 0, signal } = options;
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new InputError(`--port: expected a whole number up to 65535, found ${port}`);
  await waitForStart(options);
  const follower = new Follower(runs, options);
  const page = pageHtml();
  const token = randomBytes(24).toString('base64url');
  const read = (path: string): Reply => resourceAt(path, follower, page);
  const server = createServer((request, response) => {
    const { status, type = 'text/plain', body, tag } = replyTo(request, token, read);
    response.writeHead(status, {
      ...HEADERS,
      'content-type': `${type}; charset=utf-8`,
      ...(tag && { etag: `"${tag}"` }),
    });
    response.end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new InputError(`--port: cannot listen on ${port}: ${messageOf(error)}`);
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`;
  const closed = once(server, 'close').then(() => undefined);
  const close = (): Promise<void> => {
    server.close().closeAllConnections();
    return closed;
  };
  if (signal?.aborted) await close();
  signal?.addEventListener('abort', () => void close(), { once: true });
  return { url, closed, close };
}
