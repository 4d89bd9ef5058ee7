import { isJsonObject } from './json.ts';

/**
 * What a provider's error means.
 *
 * - `passing`: another try may work.
 * - `unparsed`: the server could not read its own model's reply. Another try may work, and the last counts as rejected.
 * - `denied`: the key is wrong, or the money is spent.
 * - `missing`: the server has no such model or route.
 * - `context-full`, `refused` and `rejected` are about this one request, so the agent may have caused them.
 */
export interface Failure {
  kind: 'passing' | 'unparsed' | 'denied' | 'missing' | 'context-full' | 'refused' | 'rejected';
  message: string;
}

/** What is known of the request that failed. */
export interface Sent {
  /** Whether the request holds this text. */
  holds(text: string): boolean;
  /** Whether the request is larger than the model's context window, by our own estimate. */
  isOverWindow: boolean;
}

interface Signs {
  /** Values of an error's `code`, `type` or `reason`. */
  codes: string[];
  wordings: RegExp[];
  /** Whether ordinary prompts hold these wordings too, as those of coding agents hold "context window". */
  isEveryday?: boolean;
}

/** How many characters on each side of a wording belong to its phrase. */
const PHRASE_MARGIN = 20;

const DENIED: Signs = {
  codes: [
    ...['insufficient_quota', 'billing_hard_limit_reached', 'billing_not_active', 'billing_error', 'budget_exceeded'],
    ...['invalid_api_key', 'authentication_error', 'API_KEY_INVALID', 'BILLING_DISABLED', 'account_deactivated'],
  ],
  wordings: [
    /insufficient[_ ](quota|balance|credits?|funds)|budget_exceeded|ExceededBudget/i,
    /(credit )?balance is (too low|not enough|insufficient)|(out of|no) credits|credits are depleted/i,
    /reached your specified( workspace)? API usage limits?|budget has been exceeded|billing hard limit/i,
    /key limit exceeded|(exceeded|reached) (its|your)( monthly)? spend(ing)? (limit|cap)/i,
    /API key (not valid|expired)/i,
    // Gemini and OpenRouter send these as rate limits, but no retry outlasts the day.
    /(Requests|Tokens)(PerModel)?PerDay|free-models-per-day/,
  ],
};

const CONTEXT_FULL: Signs = {
  codes: ['context_length_exceeded', 'exceed_context_size_error', 'request_too_large', 'string_above_max_length'],
  wordings: [
    /(maximum |available )?context[ _]?(length|window|size|limit)/i,
    /(prompt|input|request)( is| was)? too (long|large)|too many (input |total )?tokens|request_too_large/i,
    /maximum (model|prompt|allowed|input|sequence) (input )?length|max_(model|seq)_len/i,
    /exceeds the maximum number of tokens|reduce the length of the (messages|prompt)/i,
    /token (count|limit).{0,40}exceed|exceeded (the )?(model|max(imum)?) token limit|range of input length/i,
    /`inputs` (tokens \+ `max_new_tokens` must be|must have less than)/i,
  ],
  isEveryday: true,
};

const REFUSED: Signs = {
  codes: ['invalid_prompt', 'content_filter', 'content_policy_violation', 'cyber_policy', 'data_inspection_failed'],
  wordings: [/content (management|filtering) policy|flagged (as|for|by)|content exists risk|ContentPolicyViolation/i],
};

/** llama.cpp and Ollama answer 500 when they cannot parse what their own model wrote. The server is not down. */
const UNPARSED_REPLY: Signs = {
  codes: [],
  wordings: [/Failed to parse (input at pos|tool call)|error parsing tool call/],
};

/** The error in an answer or in one event of a stream, wherever the server puts it. */
export function errorIn(value: unknown): unknown {
  if (Array.isArray(value)) return errorIn(value[0]);
  if (!isJsonObject(value)) return undefined;
  const isError = value.object === 'error' || (value.type === 'error' && !value.error);
  return isError ? value : value.error || errorIn(value.response);
}

export function excerpt(text: string): string {
  return text
    .slice(0, 5000)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 500);
}

/** A match with the plain words on both sides of it. */
function phraseAround({ input, index, 0: found }: RegExpExecArray): string {
  const before = /[\w ]*$/.exec(input.slice(Math.max(0, index - PHRASE_MARGIN), index))?.[0];
  const after = /^[\w ]*/.exec(input.slice(index + found.length).slice(0, PHRASE_MARGIN))?.[0];
  return `${before}${found}${after}`.trim();
}

/**
 * Servers quote requests in their errors, so a wording that the request holds too is the agent's and proves nothing.
 * An everyday wording counts as a quotation only if the request holds the words around it as well.
 */
function shows(error: unknown, { codes, wordings, isEveryday }: Signs, sent: Sent): boolean {
  const fields = [error, ...(isJsonObject(error) ? [error.details].flat() : [])].filter(isJsonObject);
  if (fields.some(({ code, type, reason }) => [code, type, reason].some((name) => codes.includes(name as string)))) {
    return true;
  }
  const text = (typeof error === 'string' ? error : JSON.stringify(error)).slice(0, 20_000);
  return wordings.some((wording) => {
    const match = wording.exec(text);
    return match !== null && !sent.holds(isEveryday ? phraseAround(match) : match[0]);
  });
}

/** A stream has sent its 200 before anything goes wrong, so vLLM, SGLang and OpenRouter put the status in the error. */
function meantStatus(httpStatus: number, error: unknown): number {
  if (httpStatus !== 200 || !isJsonObject(error)) return httpStatus;
  return [error.code, error.status].map(Number).find((code) => code >= 400 && code < 600) ?? httpStatus;
}

function kindOf(status: number, error: unknown, sent: Sent): Failure['kind'] {
  if (status === 401 || status === 402 || shows(error, DENIED, sent)) return 'denied';
  // A rate limit speaks of tokens and limits too.
  if ([408, 409, 429].includes(status)) return 'passing';
  if (status === 413 || shows(error, CONTEXT_FULL, sent)) return 'context-full';
  if (shows(error, REFUSED, sent)) return 'refused';
  if (shows(error, UNPARSED_REPLY, sent)) return 'unparsed';
  // Some servers crash on a request that is too large. Other statuses are about the server as a whole.
  if (status === 200 || status >= 500) return status === 500 && sent.isOverWindow ? 'context-full' : 'passing';
  // OpenRouter answers 404 when none of its servers supports what a request holds, such as an image.
  if (status < 400 || (status === 404 && !JSON.stringify(error).includes('support'))) return 'missing';
  return sent.isOverWindow ? 'context-full' : 'rejected';
}

/** `error` is what `errorIn` found, or else the answer's text. */
export function readFailure(status: number, error: unknown, sent: Sent): Failure {
  const told = isJsonObject(error) ? error.message : error;
  const cause = typeof told === 'string' ? told : JSON.stringify(error);
  return { kind: kindOf(meantStatus(status, error), error, sent), message: `HTTP ${status}: ${excerpt(cause)}` };
}
