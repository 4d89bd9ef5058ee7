import type { FirstFailure, Usage } from '../formats/attempt.ts';

export type * from '../formats/attempt.ts';

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

export { BUDGET_ENDINGS } from '../suite/names.ts';

/** One entry of an attempt's `failures.json`. Long outputs are cut to the part around the first difference. */
export interface FailureRecord extends FirstFailure {
  visible: boolean;
  args: string[];
  stdinBase64: string;
  expectedBase64: string;
  actualBase64: string;
  stderrBase64: string;
  /** How many whole lines, equal on both sides, were cut from the start of the outputs. */
  skippedLines: number;
  /** Whether any bytes of the input or the outputs are left out. */
  cut: boolean;
  /** How the process ended, such as "exit 1". */
  ended: string;
}

/** A task's id, with the attempt's number after the first. */
export function attemptName({ task, attempt }: { task: string; attempt: number }): string {
  return attempt > 1 ? `${task} #${attempt}` : task;
}

export function addUsage(a: Usage, b: Usage): Usage {
  const sum = (x?: number, y?: number): number | undefined => (x === undefined ? y : x + (y ?? 0));
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cacheReadTokens: sum(a.cacheReadTokens, b.cacheReadTokens),
    cacheWriteTokens: sum(a.cacheWriteTokens, b.cacheWriteTokens),
    reasoningTokens: sum(a.reasoningTokens, b.reasoningTokens),
    cost: a.cost === null || b.cost === null ? null : sum(a.cost, b.cost),
    steps: sum(a.steps, b.steps),
  };
}

export function totalUsage(paid: readonly { usage: Usage }[]): Usage {
  return paid.map(({ usage }) => usage).reduce(addUsage, NO_USAGE);
}
