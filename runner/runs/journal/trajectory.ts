import type { Message, ToolCall, ToolDefinition, ToolUse } from '../../../specs/results/journal.ts';
import { isJsonObject, type Json, parseJson } from '../../gateway/json.ts';
import { protocolNamed } from '../../gateway/protocols/registry.ts';
import { TRAJECTORY_FILE } from '../work.ts';
import { itemNumbers } from './encoding.ts';
import type { CallEntry, Journal } from './journal.ts';

export interface TrajectoryHead {
  id: string;
  agent: { name: string; version: string; model_name?: string };
  /** The format's costs are in US dollars, so those in another currency are left out. */
  isInDollars?: boolean;
}

/** A reply of the model, whose tool calls get their results from later requests. */
interface ModelStep {
  step: Json;
  ids: string[];
  results: { source_call_id: string; content: string }[];
}

function toolCallOf({ name, arguments: written }: ToolCall, id: string | undefined): Json {
  const parsed = parseJson(written);
  const rest = isJsonObject(parsed) ? { arguments: parsed } : { arguments: {}, extra: { malformed: written } };
  return { tool_call_id: id, function_name: name, ...rest };
}

function toolStep({ name, arguments: given, output }: ToolUse, id: string): Json {
  return {
    source: 'agent',
    message: '',
    tool_calls: [{ tool_call_id: id, function_name: name, arguments: given }],
    observation: { results: [{ source_call_id: id, content: output }] },
  };
}

/** A model can write half of a surrogate pair. JSON.stringify escapes it, and Python then cannot write it as UTF-8. */
function jsonOf(value: unknown): string {
  const withoutHalf = (escape: string): string => (escape.length === 2 ? escape : '\\ufffd');
  return JSON.stringify(value, undefined, 2).replace(/\\(?:\\|ud[89a-f]\w\w)/g, withoutHalf);
}

/** Turns calls into steps. Each request repeats the conversation, so only what is new in it becomes a step. */
class Steps {
  readonly list: Json[] = [];
  readonly tools = new Map<string, ToolDefinition>();
  readonly #parts: unknown[] = [];
  readonly #messagesOfPart: Message[][] = [];
  readonly #replies: ModelStep[] = [];
  readonly #seen = new Set<string>();
  #before: Message[] = [];

  addCall(call: CallEntry, at: string): void {
    for (const part of call.request.parts) this.#parts.push(part);
    if (call.caller !== 'agent') return;
    this.#addMessages(this.#messagesOf(call), at);
    const { reply, usage, retries, diverged } = call;
    if (reply === undefined) return;
    const ids = reply.toolCalls.map(({ id }, index) => id || `call_${this.list.length}_${index}`);
    const step = {
      timestamp: at,
      source: 'agent',
      message: reply.text,
      reasoning_content: reply.reasoning || undefined,
      tool_calls: ids.length > 0 ? reply.toolCalls.map((made, index) => toolCallOf(made, ids[index])) : undefined,
      metrics: {
        prompt_tokens: usage.inputTokens,
        completion_tokens: usage.outputTokens,
        cached_tokens: reply.tokens?.cacheRead,
        cost_usd: usage.cost ?? undefined,
      },
      extra: {
        stop_reason: reply.stopReason,
        retries: retries || undefined,
        tokens_estimated: reply.tokens === undefined || undefined,
        replay_diverged: diverged,
      },
    };
    this.list.push(step);
    this.#replies.push({ step, ids, results: [] });
  }

  #messagesOf({ protocol: name, request }: CallEntry): Message[] {
    const protocol = protocolNamed(name);
    const numbers = itemNumbers(request);
    const body = Object.fromEntries(Object.entries(request.fields).map(([field, part]) => [field, this.#parts[part]]));
    const items = numbers.map((number) => this.#parts[number]);
    const { system, tools } = protocol.readSetup({ ...body, [protocol.conversationField]: items });
    for (const tool of tools) this.tools.set(tool.name, tool);
    const messages = numbers.flatMap(
      (number) => (this.#messagesOfPart[number] ??= protocol.readItem(this.#parts[number])),
    );
    return system === '' ? messages : [{ role: 'system', text: system }, ...messages];
  }

  #addMessages(messages: Message[], at: string): void {
    const lastReply = messages.findLastIndex(({ role }) => role === 'assistant');
    for (const [index, message] of messages.entries()) {
      const { role, text } = message;
      // A request that is sent again, or one that goes on from it, has the same message in the same place.
      const isRepeated = this.#before[index]?.role === role && this.#before[index].text === text;
      if (role === 'assistant' || isRepeated) continue;
      if (message.role === 'tool') {
        if (index > lastReply) this.#addResult(message.callId, text);
        continue;
      }
      // Words that come again after the last reply, such as a reminder, are a new step. Before it they are history.
      if (this.#seen.has(role + text) && (index < lastReply || lastReply === -1)) continue;
      this.#seen.add(role + text);
      this.list.push({ timestamp: at, source: role, message: text });
    }
    this.#before = messages;
  }

  /** Some servers use the same ids in every reply, and some give none, so the latest reply that fits is meant. */
  #addResult(callId: string, content: string): void {
    const reply =
      this.#replies.findLast(({ ids }) => ids.includes(callId)) ?? this.#replies.findLast(({ ids }) => ids[0]);
    const open = reply?.ids.filter((id) => !reply.results.some(({ source_call_id }) => source_call_id === id)) ?? [];
    const id = reply?.ids.includes(callId) ? open.find((found) => found === callId) : open[0];
    if (reply === undefined || id === undefined) return;
    reply.results.push({ source_call_id: id, content });
    reply.step.observation = { results: reply.results };
  }
}

/** A round without model calls is told by its prompt and its tool calls. */
function stepsIn({ file, progress }: Journal): Steps {
  let steps = new Steps();
  let roundStart: { round: number; index: number } | undefined;
  for (const entry of file.entries()) {
    if (entry.type === 'start') [steps, roundStart] = [new Steps(), undefined];
    else if (entry.type === 'call') steps.addCall(entry, entry.at);
    else if (entry.type === 'round' && progress.rounds[entry.round]?.calls === 0) {
      // Such a round starts afresh when it is resumed, so the steps of its earlier try go.
      if (roundStart?.round === entry.round) steps.list.length = roundStart.index;
      roundStart = { round: entry.round, index: steps.list.length };
      steps.list.push({ source: 'user', message: entry.prompt });
    } else if (entry.type === 'tool' && progress.rounds[entry.round]?.calls === 0) {
      steps.list.push(toolStep(entry, `call_${steps.list.length}`));
    }
  }
  return steps;
}

/**
 * An attempt in Harbor's Agent Trajectory Interchange Format. It is made from what crossed the gateway, so it has one
 * form for every agent.
 */
export function trajectoryOf(journal: Journal, { id, agent, isInDollars = true }: TrajectoryHead): Buffer {
  const { rounds, usage, files } = journal.progress;
  const { list, tools } = stepsIn(journal);
  if (!isInDollars) for (const { metrics } of list) if (isJsonObject(metrics)) delete metrics.cost_usd;
  const earlier = JSON.parse(files.get(TRAJECTORY_FILE)?.toString() ?? '{}') as { steps?: Json[] };
  const steps = [...(earlier.steps ?? []), ...list].map((step, index) => ({ step_id: index + 1, ...step }));
  const definitions = [...tools.values()].map((tool) => ({ type: 'function', function: tool }));
  const endings = rounds.flatMap(({ ending }) => ending ?? []);
  const seconds = rounds.reduce((sum, round) => sum + round.seconds, 0);
  const trajectory = {
    schema_version: 'ATIF-v1.7',
    session_id: id,
    agent: { ...agent, tool_definitions: definitions.length > 0 ? definitions : undefined },
    steps: [],
    final_metrics: {
      total_prompt_tokens: usage.inputTokens,
      total_completion_tokens: usage.outputTokens,
      total_cached_tokens: usage.cacheReadTokens,
      total_cost_usd: isInDollars ? (usage.cost ?? undefined) : undefined,
      total_steps: steps.length,
      extra: { model_calls: usage.steps ?? 0 },
    },
    extra: { ending: rounds.at(-1)?.ending, endings, agent_seconds: Number(seconds.toFixed(3)) },
  };
  // Each step is written alone, since a long trajectory as one string takes several times its size in memory.
  const [opening = '', closing = ''] = jsonOf(trajectory).split(/(?<=\n {2}"steps": \[)/);
  const lines = steps.map((step, index) =>
    Buffer.from(`${index > 0 ? ',' : ''}\n    ${jsonOf(step).replaceAll('\n', '\n    ')}`),
  );
  return Buffer.concat([Buffer.from(opening), ...lines, Buffer.from(`\n  ${closing}\n`)]);
}
