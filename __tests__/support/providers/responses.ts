import {
  callsOf,
  DEFAULT_USAGE,
  halves,
  isSigned,
  namedEvent,
  newId,
  openaiError,
  type ScriptedProvider,
  signatureOf,
} from './provider.ts';

/** Chat Completions has these, and Responses rejects them. */
const FOREIGN_FIELDS = [
  'messages',
  'max_tokens',
  'max_completion_tokens',
  'reasoning_effort',
  'response_format',
  'seed',
];

function objectionToItem({ store }, item, index: number, all) {
  const isOutput = (other) => other.type?.endsWith('_output');
  const partners = all.filter((other) => other.call_id === item.call_id && isOutput(other) !== isOutput(item));
  if (item.call_id && partners.length === 0) return `No tool call or output goes with ${item.call_id}.`;
  if (item.type === 'reasoning' && store === false && item.encrypted_content !== signatureOf(item.summary[0].text)) {
    return 'Reasoning is not stored when store is false, so its encrypted content is required.';
  }
  const turnStart = all.findLastIndex((other, at) => at < index && (isOutput(other) || other.role === 'user'));
  const hasReasoning = all.slice(turnStart + 1, index).some(({ type }) => type === 'reasoning');
  return (
    item.type === 'function_call' && isSigned(item.call_id) && !hasReasoning && 'A call came without its reasoning.'
  );
}

function eventsOf(item, output_index: number) {
  const place = { item_id: item.id, output_index };
  const pieces = (type: string, text: string, more = {}) =>
    halves(text).map((delta) => ({ type, ...place, ...more, delta }));
  const kinds = {
    reasoning: ([part] = item.summary, at = { ...place, summary_index: 0 }) => [
      { summary: [] },
      [
        { type: 'response.reasoning_summary_part.added', ...at, part: { ...part, text: '' } },
        ...pieces('response.reasoning_summary_text.delta', part.text, at),
        { type: 'response.reasoning_summary_text.done', ...at, text: part.text },
        { type: 'response.reasoning_summary_part.done', ...at, part },
      ],
    ],
    custom_tool_call: () => [{ input: '' }, pieces('response.custom_tool_call_input.delta', item.input)],
    function_call: () => [
      { arguments: '' },
      [
        ...pieces('response.function_call_arguments.delta', item.arguments),
        { type: 'response.function_call_arguments.done', ...place, name: item.name, arguments: item.arguments },
      ],
    ],
    message: ([part] = item.content, at = { ...place, content_index: 0 }) => [
      { content: [] },
      [
        { type: 'response.content_part.added', ...at, part: { ...part, text: '' } },
        ...pieces('response.output_text.delta', part.text, at),
        { type: 'response.output_text.done', ...at, text: part.text },
        { type: 'response.content_part.done', ...at, part },
      ],
    ],
  };
  const [empty, inner] = kinds[item.type]();
  return [
    { type: 'response.output_item.added', output_index, item: { ...item, ...empty } },
    ...inner,
    { type: 'response.output_item.done', output_index, item },
  ];
}

export const responses: ScriptedProvider = {
  error: openaiError,

  objection(request) {
    const foreign = FOREIGN_FIELDS.find((field) => field in request);
    if (foreign) return `Unsupported parameter: ${foreign}.`;
    if (!request.model || !request.input?.length) return 'model and input are required.';
    if (request.tools?.some(({ type, name }) => type === 'function' && !name)) return 'A function tool needs a name.';
    const items = Array.isArray(request.input) ? request.input : [];
    return items.map((...args) => objectionToItem(request, ...args)).find(Boolean);
  },

  answer(said, { model, include }) {
    const { text, reasoning, stop, usage: used = DEFAULT_USAGE } = said;
    const output = [
      ...(reasoning === undefined ? [] : [reasoning]).map((thought) => ({
        ...{ id: newId('rs'), type: 'reasoning', summary: [{ type: 'summary_text', text: thought }] },
        encrypted_content: include?.includes('reasoning.encrypted_content') ? signatureOf(thought) : undefined,
      })),
      ...(text ? [text] : []).map((words) => ({
        ...{ id: newId('msg'), type: 'message', role: 'assistant', status: 'completed' },
        content: [{ type: 'output_text', text: words, annotations: [] }],
      })),
      ...callsOf(said).map(({ id, name, namespace, json, isCustom }) => ({
        ...{ id: newId('fc'), call_id: id, name, namespace, status: 'completed' },
        ...(isCustom ? { type: 'custom_tool_call', input: json } : { type: 'function_call', arguments: json }),
      })),
    ];
    const usage = used && {
      input_tokens: used.input,
      input_tokens_details: { cached_tokens: used.cached ?? 0, cache_write_tokens: used.written ?? 0 },
      output_tokens: used.output,
      output_tokens_details: { reasoning_tokens: used.reasoning ?? 0 },
      total_tokens: used.input + used.output,
    };
    const head = { id: newId('resp'), object: 'response', created_at: 1, model, error: null };
    const status = stop ? 'incomplete' : 'completed';
    const whole = { ...head, status, incomplete_details: stop ? { reason: stop } : null, output, usage };
    const events = [
      { type: 'response.created', response: { ...head, status: 'in_progress', output: [] } },
      ...output.flatMap(eventsOf),
      { type: `response.${status}`, response: whole },
    ];
    return { whole, events: events.map((event, sequence_number) => namedEvent({ ...event, sequence_number })) };
  },
};
