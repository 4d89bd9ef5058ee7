import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import type { Answer } from './answer.ts';
import type { Profile } from './profile.ts';
import type { Json } from './protocols/protocol.ts';
import { PROTOCOLS } from './protocols/registry.ts';
import { tunnel } from './proxy.ts';

/** Ends a try on which the server is never silent and never done. */
const TIMEOUTS_PER_TRY = 4;

/** What the environment adds to a profile. */
export interface Access {
  key?: string;
  proxy?: URL;
}

export interface Posted extends Answer {
  /** What the server asked for, if anything. */
  retryAfterMs?: number;
}

export function retryAfterMs(headers: IncomingMessage['headers'], now: number): number | undefined {
  const after = headers['retry-after'];
  const forms = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after ?? '') - now];
  const found = forms.find(Number.isFinite);
  return found === undefined ? undefined : Math.max(0, found);
}

/** Servers quote keys in their errors. A short key, such as "EMPTY", may also be a word of the model's own. */
function withoutKey(body: string, status: number, key: string | undefined): string {
  if (key === undefined || key.length < (status === 200 ? 16 : 4)) return body;
  return body.replaceAll(key, '[key]');
}

/**
 * One try at the server, read to its end, so that a cut stream can be tried again unseen.
 * Node's `fetch` would give up on any model that takes five minutes over its first byte.
 */
export function post(profile: Profile, { key, proxy }: Access, request: Json, signal: AbortSignal): Promise<Posted> {
  const protocol = PROTOCOLS[profile.protocol];
  const url = new URL(profile.baseUrl);
  url.pathname = url.pathname.replace(/\/$/, '') + protocol.path;
  const headers = { 'content-type': 'application/json', 'user-agent': 'portjudge', ...protocol.headers(key) };
  const timeout = profile.timeoutSeconds * 1000;
  const options = { method: 'POST', headers, signal, timeout, ...(proxy && tunnel(proxy, url, signal, timeout)) };
  return new Promise((resolve, reject) => {
    const outgoing = (url.protocol === 'https:' ? https : http).request(url, options, (response) => {
      const status = response.statusCode ?? 0;
      text(response).then(
        (body) =>
          resolve({
            status,
            contentType: response.headers['content-type'] ?? 'application/json',
            body: withoutKey(body, status, key),
            retryAfterMs: retryAfterMs(response.headers, Date.now()),
          }),
        () => reject(new Error('the connection was dropped in mid-answer')),
      );
    });
    outgoing.on('timeout', () => outgoing.destroy(new Error(`the server was silent for ${profile.timeoutSeconds} s`)));
    const longest = profile.timeoutSeconds * TIMEOUTS_PER_TRY;
    const timer = setTimeout(() => outgoing.destroy(new Error(`the answer took over ${longest} s`)), longest * 1000);
    // A request whose tunnel fails never closes.
    for (const event of ['error', 'close']) outgoing.on(event, () => clearTimeout(timer));
    outgoing.on('error', reject);
    outgoing.end(JSON.stringify(request));
  });
}
