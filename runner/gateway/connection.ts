import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { codeOf, InputError, messageOf } from '../../specs/errors.ts';
import type { Answer } from '../../specs/results/journal.ts';
import type { Profile } from './profile.ts';
import { bodyBytes, type Request } from './request.ts';

/** A try on which the server is never silent and never done ends after this many of the profile's time-outs. */
const TIMEOUTS_PER_TRY = 4;

/** No model writes this much in one answer, even with a stream's framing. */
const MAX_ANSWER_BYTES = 128 * 2 ** 20;

export interface Posted extends Answer {
  /** How long the server asked us to wait before another try. */
  retryAfterMs?: number;
}

export function retryAfterMs(headers: Record<string, unknown>, now: number): number | undefined {
  const after = String(headers['retry-after']);
  const forms = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - now];
  const found = forms.find(Number.isFinite);
  return found === undefined ? undefined : Math.max(0, found);
}

function readVariable(name: string, environment: NodeJS.ProcessEnv): string | undefined {
  const value = environment[name]?.trim() || undefined;
  if (value !== undefined && /[^ -~]/.test(value)) throw new InputError(`${name}: expected one line of plain ASCII`);
  return value;
}

/** Plain HTTP goes direct, because a proxy would see the key. HTTPS is tunnelled, so a proxy cannot read it. */
function dispatcherFor({ baseUrl }: Profile, environment: NodeJS.ProcessEnv): Dispatcher {
  const options = { maxResponseSize: MAX_ANSWER_BYTES };
  const given = (environment.https_proxy || environment.HTTPS_PROXY)?.trim();
  if (!given || !baseUrl.startsWith('https:')) return new Agent(options);
  const proxy = URL.parse(given.includes('://') ? given : `http://${given}`);
  if (proxy === null || !/^https?:$/.test(proxy.protocol)) {
    // The value is not quoted, because it may hold a password.
    throw new InputError('HTTPS_PROXY: expected an http or https URL, such as http://proxy.example:3128');
  }
  const noProxy = environment.no_proxy || environment.NO_PROXY || '';
  return new EnvHttpProxyAgent({ ...options, httpProxy: '', httpsProxy: proxy.href, noProxy });
}

/** The HTTP connection to one model's server. It is the only holder of the key. */
export class Connection {
  readonly hasKey: boolean;
  readonly #profile: Profile;
  readonly #dispatcher: Dispatcher;
  readonly #headers: Record<string, string>;
  readonly #secrets: string[] = [];

  /** Throws an `InputError` if the environment lacks a variable that the profile needs. */
  constructor(profile: Profile, environment: NodeJS.ProcessEnv) {
    const key = readVariable(profile.keyVariable, environment);
    if (key === undefined && profile.needsKey) {
      const fix = 'For a server without keys, give its --base-url.';
      throw new InputError(`Set ${profile.keyVariable} to the model's key. ${fix}`);
    }
    const headers = Object.entries(profile.headers).map(([header, template]): [string, string] => {
      const value = template.replace(/\$\{(\w+)\}/g, (_, name: string) => {
        const found = readVariable(name, environment);
        if (found === undefined) throw new InputError(`Set ${name}, which the profile's header "${header}" needs.`);
        this.#secrets.push(found);
        return found;
      });
      if (/[^ -~]/.test(value)) throw new InputError(`The profile's header "${header}" must be one line of ASCII.`);
      return [header, value];
    });
    this.hasKey = key !== undefined;
    this.#profile = profile;
    this.#dispatcher = dispatcherFor(profile, environment);
    this.#headers = { ...profile.protocol.provider.authHeaders(key), ...Object.fromEntries(headers) };
    this.#secrets.unshift(key ?? '', ...headers.map(([, value]) => value));
  }

  /** Makes one try. The answer is read to its end, so that a cut stream can be tried again unseen by the agent. */
  async post(request: Request, signal: AbortSignal): Promise<Posted> {
    const { timeoutSeconds } = this.#profile;
    const tooLong = new AbortController();
    const timer = setTimeout(() => tooLong.abort(), timeoutSeconds * TIMEOUTS_PER_TRY * 1000);
    const [url, pieces] = [this.#urlOf(request), bodyBytes(request)];
    let status: number | undefined;
    try {
      const { statusCode, headers, body } = await this.#dispatcher.request({
        origin: url.origin,
        path: url.pathname + url.search,
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          'content-length': String(pieces.reduce((sum, { length }) => sum + length, 0)),
          'user-agent': 'portjudge',
          ...request.headers,
          ...this.#headers,
        },
        // undici takes any iterable of buffers, although its types do not say so.
        body: pieces as unknown as Buffer,
        signal: AbortSignal.any([signal, tooLong.signal]),
        headersTimeout: timeoutSeconds * 1000,
        bodyTimeout: timeoutSeconds * 1000,
      });
      status = statusCode;
      return {
        status,
        contentType: String(headers['content-type'] ?? 'application/json'),
        body: this.#withoutSecrets(await body.text(), status),
        retryAfterMs: retryAfterMs(headers, Date.now()),
      };
    } catch (cause) {
      let message = messageOf(cause) || (codeOf(cause) ?? 'no connection');
      if (tooLong.signal.aborted) message = `the answer took over ${timeoutSeconds * TIMEOUTS_PER_TRY} s`;
      else if (/(HEADERS|BODY)_TIMEOUT/.test(String(codeOf(cause))))
        message = `the server was silent for ${timeoutSeconds} s`;
      else if (status !== undefined) message = 'the connection was dropped in mid-answer';
      throw new Error(message, { cause });
    } finally {
      clearTimeout(timer);
    }
  }

  #urlOf({ protocol, route, query }: Request): URL {
    const url = new URL(this.#profile.baseUrl);
    const [path, ownQuery] = protocol.pathOf(route, this.#profile.name).split('?');
    url.pathname = url.pathname.replace(/\/$/, '') + path;
    url.search = [url.search.slice(1), ownQuery, query].filter(Boolean).join('&');
    return url;
  }

  /** Servers quote keys in their errors. A short key, such as "EMPTY", may also be a word of the model's own. */
  #withoutSecrets(body: string, status: number): string {
    const secrets = this.#secrets.filter(({ length }) => length >= (status === 200 ? 16 : 4));
    return secrets.reduce((text, secret) => text.replaceAll(secret, '[key]'), body);
  }
}
