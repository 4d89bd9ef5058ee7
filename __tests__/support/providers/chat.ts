import {
  callsOf,
  DEFAULT_USAGE,
  halves,
  isSigned,
  newId,
  openaiError,
  type ScriptedProvider,
  signatureOf,
} from './provider.ts';

const detailsOf = (text: string) => [{ type: 'reasoning.text', index: 0, text, signature: signatureOf(text) }];
const extraOf = (id: string) => (isSigned(id) ? { google: { thought_signature: signatureOf(id) } } : undefined);

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function isJson(text: string) {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

/** Signed reasoning must come back as DeepSeek, OpenRouter and Gemini each demand it. */
function objectionToReply({ content, tool_calls: calls = [], reasoning_content, reasoning_details }, following) {
  if (!content && !calls?.length) return 'An assistant message needs content or tool calls.';
  const answered = following.slice(0, calls?.length ?? 0).map(({ tool_call_id }) => tool_call_id);
  for (const { id, function: called, extra_content } of calls ?? []) {
    if (!answered.includes(id)) return `The tool call ${id} has no result.`;
    if (!isJson(called.arguments)) return 'The arguments of a tool call are not JSON.';
    if (!isSigned(id)) continue;
    if (typeof reasoning_content !== 'string') return 'reasoning_content must be passed back.';
    if (!isSame(reasoning_details, detailsOf(reasoning_content))) return 'reasoning_details were changed.';
    if (!isSame(extra_content, extraOf(id))) return 'A function call is missing its thought signature.';
  }
}

export const chat: ScriptedProvider = {
  error: openaiError,

  objection({ model, messages, stream, stream_options, max_tokens, max_completion_tokens, tools }) {
    if (!model || !messages?.length) return 'model and messages are required.';
    if (stream_options && !stream) return 'stream_options goes with stream.';
    if (max_tokens && max_completion_tokens) return 'Give max_tokens or max_completion_tokens, not both.';
    if (tools?.length === 0) return 'tools must not be empty.';
    const ids = messages.flatMap(({ tool_calls }) => tool_calls ?? []).map(({ id }) => id);
    if (messages.some(({ role, tool_call_id }) => role === 'tool' && !ids.includes(tool_call_id))) {
      return 'A tool message answers no call.';
    }
    return messages
      .map((message, index) => message.role === 'assistant' && objectionToReply(message, messages.slice(index + 1)))
      .find(Boolean);
  },

  answer(said, { model, stream_options }) {
    const { text, reasoning, usage: used = DEFAULT_USAGE } = said;
    const calls = callsOf(said);
    const finish_reason = said.stop ?? (calls.length > 0 ? 'tool_calls' : 'stop');
    const usage = used && {
      prompt_tokens: used.input,
      completion_tokens: used.output,
      total_tokens: used.input + used.output,
      prompt_tokens_details: { cached_tokens: used.cached ?? 0, cache_write_tokens: used.written ?? 0 },
      completion_tokens_details: { reasoning_tokens: used.reasoning ?? 0 },
    };
    const head = { id: newId('chatcmpl'), created: 1, model };
    const callOf = ({ id, name }, json: string) => ({
      ...{ id, type: 'function', function: { name, arguments: json } },
      extra_content: extraOf(id),
    });
    const message = {
      ...{ role: 'assistant', content: text ?? null },
      ...(reasoning !== undefined && { reasoning_content: reasoning, reasoning_details: detailsOf(reasoning) }),
      ...(calls.length > 0 && { tool_calls: calls.map((call) => callOf(call, call.json)) }),
    };
    const deltas = [
      { role: 'assistant' },
      ...(reasoning === undefined ? [] : halves(reasoning)).map((part, index) => ({
        reasoning_content: part,
        reasoning_details: [
          { type: 'reasoning.text', index: 0, text: part, signature: index ? signatureOf(reasoning) : '' },
        ],
      })),
      ...halves(text ?? '').map((content) => ({ content })),
      ...calls.flatMap((call, index) => [
        { tool_calls: [{ index, ...callOf(call, '') }] },
        ...halves(call.json).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
      ]),
    ];
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
      { choices: [{ index: 0, delta: {}, finish_reason }] },
      ...(stream_options?.include_usage && usage ? [{ choices: [], usage }] : []),
    ].map((chunk) => JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk }));
    return {
      whole: { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage },
      events: [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`),
    };
  },
};
