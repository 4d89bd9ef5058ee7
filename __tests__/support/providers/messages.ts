import {
  callsOf,
  DEFAULT_USAGE,
  halves,
  isSigned,
  namedEvent,
  newId,
  type ScriptedProvider,
  signatureOf,
  unknownField,
} from './provider.ts';

const FIELDS = [
  ...['model', 'messages', 'max_tokens', 'system', 'tools', 'tool_choice', 'stream', 'stop_sequences', 'metadata'],
  ...['temperature', 'top_p', 'top_k', 'thinking', 'output_config', 'service_tier', 'cache_control'],
];

const blocksOf = (message) =>
  typeof message?.content === 'string' ? [{ type: 'text', text: message.content }] : (message?.content ?? []);

function objectionToMessage(message, index: number, all) {
  const blocks = blocksOf(message);
  const idsIn = (other, key: string) => blocksOf(other).map((block) => block[key]);
  if (blocks.length === 0) return 'A message must have content.';
  for (const block of blocks) {
    if (block.type === 'text' && !block.text.trim()) return 'A text block must not be empty.';
    if (block.type === 'thinking' && block.signature !== signatureOf(block.thinking)) return 'Invalid signature.';
    if (block.type === 'tool_result' && !idsIn(all[index - 1], 'id').includes(block.tool_use_id)) {
      return 'A tool_result has no tool_use before it.';
    }
    if (block.type !== 'tool_use') continue;
    if (!idsIn(all[index + 1], 'tool_use_id').includes(block.id)) return 'A tool_use has no tool_result after it.';
    if (isSigned(block.id) && blocks[0].type !== 'thinking') return 'Expected a thinking block first.';
    const extra = unknownField(block, ['type', 'id', 'name', 'input', 'cache_control', 'caller']);
    if (extra) return extra;
  }
}

export const messages: ScriptedProvider = {
  error: (status, message, code) => ({
    type: 'error',
    error: { type: code ?? (status === 429 ? 'rate_limit_error' : 'invalid_request_error'), message },
  }),

  objection(request, headers) {
    if (!headers['anthropic-version']) return 'The header anthropic-version is required.';
    if (!request.model || !request.max_tokens) return 'model and max_tokens are required.';
    if (request.messages?.[0]?.role !== 'user') return 'The first message must be the user’s.';
    const marked = [request.system, request.tools, ...request.messages.map(blocksOf)].flat();
    if (marked.filter((block) => block?.cache_control).length > 4) return 'At most 4 blocks may have cache_control.';
    // A beta header brings fields of its own, such as context_management.
    return (
      (!headers['anthropic-beta'] && unknownField(request, FIELDS)) ||
      request.messages.map(objectionToMessage).find(Boolean)
    );
  },

  answer(said, { model }) {
    const { text, reasoning, usage: used = DEFAULT_USAGE } = said;
    const calls = callsOf(said);
    const stop_reason = said.stop ?? (calls.length > 0 ? 'tool_use' : 'end_turn');
    const { input = 0, output = 0, cached = 0, written = 0, reasoning: thinking_tokens = 0 } = used ?? {};
    const inputs = {
      input_tokens: input - cached - written,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: written,
    };
    const outputs = { output_tokens: output, output_tokens_details: { thinking_tokens } };
    const blocks = [
      ...(reasoning === undefined ? [] : [reasoning]).map((thinking) => ({
        whole: { type: 'thinking', thinking, signature: signatureOf(thinking) },
        start: { type: 'thinking', thinking: '', signature: '' },
        deltas: [
          ...halves(thinking).map((part) => ({ type: 'thinking_delta', thinking: part })),
          { type: 'signature_delta', signature: signatureOf(thinking) },
        ],
      })),
      ...(text ? [text] : []).map((words) => ({
        whole: { type: 'text', text: words },
        start: { type: 'text', text: '' },
        deltas: halves(words).map((part) => ({ type: 'text_delta', text: part })),
      })),
      ...calls.map(({ id, name, json, input: given }) => ({
        whole: { type: 'tool_use', id, name, input: given },
        start: { type: 'tool_use', id, name, input: {} },
        deltas: halves(json).map((part) => ({ type: 'input_json_delta', partial_json: part })),
      })),
    ];
    const head = { id: newId('msg'), type: 'message', role: 'assistant', model, stop_sequence: null };
    const events = [
      {
        type: 'message_start',
        message: { ...head, content: [], stop_reason: null, usage: { ...inputs, output_tokens: 0 } },
      },
      { type: 'ping' },
      ...blocks.flatMap(({ start, deltas }, index) => [
        { type: 'content_block_start', index, content_block: start },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: outputs },
      { type: 'message_stop' },
    ];
    return {
      whole: { ...head, content: blocks.map((block) => block.whole), stop_reason, usage: { ...inputs, ...outputs } },
      events: events.map(namedEvent),
    };
  },
};
