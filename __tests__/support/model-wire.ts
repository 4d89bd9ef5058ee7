/** What a scripted model says. */
export interface Said {
  text?: string;
  /** `arguments` that are a string are sent as they are, so they can be malformed. */
  calls?: { name: string; arguments: object | string }[];
  /** The provider's own word for why the model stopped, in place of the usual one. */
  stop?: string;
  /** The default is 100 in and 10 out. `null` reports no usage. */
  usage?: { input: number; output: number; cached?: number } | null;
}

export interface Wire {
  whole: object;
  events: string[];
}

let serial = 0;

function halves(text: string): string[] {
  const characters = [...text];
  const middle = characters.length >> 1;
  return [characters.slice(0, middle).join(''), characters.slice(middle).join('')];
}

function callsOf({ calls = [] }: Said) {
  return calls.map((call) => ({
    id: `call_${++serial}`,
    name: call.name,
    json: typeof call.arguments === 'string' ? call.arguments : JSON.stringify(call.arguments),
    input: typeof call.arguments === 'string' ? {} : call.arguments,
  }));
}

const DEFAULT_USAGE: Said['usage'] = { input: 100, output: 10 };

export function openaiWire(said: Said, model: string, usageInStream: boolean): Wire {
  const { text, usage: used = DEFAULT_USAGE } = said;
  const calls = callsOf(said);
  const finish_reason = said.stop ?? (calls.length > 0 ? 'tool_calls' : 'stop');
  const usage = used && {
    prompt_tokens: used.input,
    completion_tokens: used.output,
    total_tokens: used.input + used.output,
    prompt_tokens_details: { cached_tokens: used.cached ?? 0 },
  };
  const head = { id: `chatcmpl-${++serial}`, created: 1, model };
  const tool_calls = calls.map(({ id, name, json }) => ({ id, type: 'function', function: { name, arguments: json } }));
  const message = { role: 'assistant', content: text ?? null, ...(calls.length > 0 && { tool_calls }) };
  const deltas = [
    { role: 'assistant' },
    ...halves(text ?? '').map((content) => ({ content })),
    ...calls.flatMap(({ id, name, json }, index) => [
      { tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] },
      ...halves(json).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
    ]),
  ];
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    ...(usageInStream && usage ? [{ choices: [], usage }] : []),
  ].map((chunk) => JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk }));
  return {
    whole: { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage },
    events: [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`),
  };
}

export function anthropicWire(said: Said, model: string): Wire {
  const { text, usage: used = DEFAULT_USAGE } = said;
  const calls = callsOf(said);
  const stop_reason = said.stop ?? (calls.length > 0 ? 'tool_use' : 'end_turn');
  const cached = used?.cached ?? 0;
  const usage = {
    input_tokens: (used?.input ?? 0) - cached,
    cache_read_input_tokens: cached,
    output_tokens: used?.output ?? 0,
  };
  const blocks = [
    ...(text ? [text] : []).map((words) => ({
      whole: { type: 'text', text: words },
      start: { type: 'text', text: '' },
      deltas: halves(words).map((part) => ({ type: 'text_delta', text: part })),
    })),
    ...calls.map(({ id, name, json, input }) => ({
      whole: { type: 'tool_use', id, name, input },
      start: { type: 'tool_use', id, name, input: {} },
      deltas: halves(json).map((part) => ({ type: 'input_json_delta', partial_json: part })),
    })),
  ];
  const head = { id: `msg_${++serial}`, type: 'message', role: 'assistant', model, stop_sequence: null };
  const events = [
    { type: 'message_start', message: { ...head, content: [], usage: { ...usage, output_tokens: 0 } } },
    ...blocks.flatMap(({ start, deltas }, index) => [
      { type: 'content_block_start', index, content_block: start },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: usage.output_tokens } },
    { type: 'message_stop' },
  ];
  return {
    whole: { ...head, content: blocks.map((block) => block.whole), stop_reason, usage },
    events: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`),
  };
}
