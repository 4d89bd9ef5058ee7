import type { Ending, Usage } from '../../../specs/results/attempt.ts';
import { isJsonObject, type Json, parseJson, type ToolCall } from '../../gateway/protocols/protocol.ts';
import { type ModelTurn, Transcript, type Turn } from '../../gateway/transcript.ts';

/** A call of a workspace tool. */
export interface ToolUse {
  name: string;
  arguments: Json;
  output: string;
}

interface Head {
  id: string;
  agent: { name: string; version: string; model_name?: string };
}

/** What a resumed attempt takes from its saved trajectory. */
interface Saved {
  steps: Json[];
  extra: { endings: Ending[]; agent_seconds: number };
}

function toolCallOf({ id, name, arguments: written }: ToolCall): Json {
  const parsed = parseJson(written);
  const rest = isJsonObject(parsed) ? { arguments: parsed } : { arguments: {}, extra: { malformed: written } };
  return { tool_call_id: id, function_name: name, ...rest };
}

function modelStep({ reply, results, usage, retries, diverged }: ModelTurn): Json {
  const observed = [...results].map(([id, content]) => ({ source_call_id: id, content }));
  return {
    message: reply.text,
    reasoning_content: reply.reasoning || undefined,
    tool_calls: reply.toolCalls.length > 0 ? reply.toolCalls.map(toolCallOf) : undefined,
    observation: observed.length > 0 ? { results: observed } : undefined,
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
      replay_diverged: diverged || undefined,
    },
  };
}

function stepOf(turn: Turn): Json {
  return {
    timestamp: turn.at,
    source: turn.source,
    ...(turn.source === 'agent' ? modelStep(turn) : { message: turn.text }),
  };
}

function toolStep({ name, arguments: given, output }: ToolUse, id: string): Json {
  return {
    source: 'agent',
    message: '',
    tool_calls: [{ tool_call_id: id, function_name: name, arguments: given }],
    observation: { results: [{ source_call_id: id, content: output }] },
  };
}

/**
 * An attempt in Harbor's Agent Trajectory Interchange Format. It is made from what crossed the gateway, so it has one
 * form for every scaffold. A round without model calls is told by its tool calls instead.
 */
export class Trajectory {
  readonly transcript = new Transcript();
  /** On the agent's clock, before this process took the attempt over. */
  readonly earlierSeconds: number;
  readonly #head: Head;
  readonly #endings: Ending[];
  /** A turn stays as it is until it is written, since the next round may bring its tools' results. */
  readonly #steps: ({ turn: Turn } | { step: Json })[];
  #turnsTaken = 0;

  constructor(head: Head, saved?: Buffer) {
    const earlier = saved && (JSON.parse(saved.toString()) as Saved);
    this.#head = head;
    this.#steps = earlier?.steps.map((step) => ({ step })) ?? [];
    this.#endings = earlier?.extra.endings ?? [];
    this.earlierSeconds = earlier?.extra.agent_seconds ?? 0;
  }

  endRound(prompt: string, uses: ToolUse[], ending: Ending): void {
    const turns = this.transcript.turns.slice(this.#turnsTaken);
    this.#turnsTaken += turns.length;
    this.#endings.push(ending);
    for (const turn of turns) this.#steps.push({ turn });
    if (turns.length > 0) return;
    this.#steps.push({ step: { source: 'user', message: prompt } });
    for (const use of uses) this.#steps.push({ step: toolStep(use, `call_${this.#steps.length}`) });
  }

  /** With the totals of the whole attempt. */
  write(usage: Usage, seconds: number): Json {
    const tools = [...this.transcript.tools.values()].map((tool) => ({ type: 'function', function: tool }));
    const steps = this.#steps.map((entry) => ('turn' in entry ? stepOf(entry.turn) : entry.step));
    return {
      schema_version: 'ATIF-v1.7',
      session_id: this.#head.id,
      agent: { ...this.#head.agent, tool_definitions: tools.length > 0 ? tools : undefined },
      steps: steps.map((step, index) => ({ step_id: index + 1, ...step })),
      final_metrics: {
        total_prompt_tokens: usage.inputTokens,
        total_completion_tokens: usage.outputTokens,
        total_cost_usd: usage.cost ?? undefined,
        total_steps: steps.length,
        extra: { model_calls: usage.steps ?? 0 },
      },
      extra: { ending: this.#endings.at(-1), endings: this.#endings, agent_seconds: Number(seconds.toFixed(3)) },
    };
  }
}
