/** What a scripted model says. */
export interface Said {
  text?: string;
  /** With this, the reply carries signed reasoning, which the server demands back in later requests. */
  reasoning?: string;
  /** `arguments` that are a string are sent as they are, so they can be malformed. `isCustom` makes them free text. */
  calls?: { name: string; arguments: object | string; isCustom?: boolean; namespace?: string }[];
  /** The provider's own word for why the model stopped, in place of the usual one. */
  stop?: string;
  /** The default is 100 in and 10 out. `null` reports no usage. */
  usage?: { input: number; output: number; cached?: number; written?: number; reasoning?: number } | null;
}

/** One provider's API, written from its documentation and apart from the gateway's code. */
export interface ScriptedProvider {
  /** An answer in both forms: whole, and as the events of a stream. */
  answer(said: Said, request): { whole: object; events: string[] };
  /** Why the real provider would answer 400, if it would. */
  objection(request, headers): string | undefined | false;
  error(status: number, message: string, code?: string): object;
}

export const DEFAULT_USAGE: Said['usage'] = { input: 100, output: 10 };

let serial = 0;

export function newId(prefix: string): string {
  return `${prefix}_${++serial}`;
}

export function halves(text: string): string[] {
  const characters = [...text];
  const middle = characters.length >> 1;
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')];
}

/** The id of a call says whether it came with reasoning, so the server needs no memory to demand that back. */
export function callsOf({ calls = [], reasoning }: Said) {
  return calls.map((call) => ({
    ...call,
    id: newId(reasoning === undefined ? 'call' : 'call_signed'),
    json: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
    input: typeof call.arguments === 'string' ? {} : call.arguments,
  }));
}

export const isSigned = (id: string) => id.startsWith('call_signed');
export const signatureOf = (text: string) => btoa(encodeURIComponent(`signed ${text}`));

export function unknownField(request: object, known: string[]) {
  const field = Object.keys(request).find((name) => !known.includes(name));
  return field && `Unknown field "${field}".`;
}

export const namedEvent = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

export const openaiError: ScriptedProvider['error'] = (_status, message, code) => ({
  error: { message, type: 'invalid_request_error', param: null, code: code ?? null },
});
