import type { Prices } from '../../specs/formats/models.ts';
import type { Ending, Usage } from '../../specs/results/attempt.ts';
import type { Reply, Tokens } from '../../specs/results/journal.ts';

export interface ModelBudgets {
  /** Calls to the model. */
  maxSteps?: number;
  /** Input and output together, over all calls. */
  maxTokens?: number;
  maxCost?: number;
}

const BYTES_PER_TOKEN = 4;

export function estimateTokens(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

/** A server that reports no usage is metered by estimate, so that budgets still hold. */
export function tokensOf({ tokens, text, reasoning, toolCalls }: Reply, requestBytes: number): Tokens {
  if (tokens !== undefined) return tokens;
  const output = estimateTokens(JSON.stringify([text, reasoning, toolCalls]).length);
  return { input: estimateTokens(requestBytes), output, cacheRead: 0, cacheWrite: 0, reasoning: 0 };
}

export function costOf({ input, output, cacheRead, cacheWrite }: Tokens, prices: Prices): number {
  const perMillion =
    (input - cacheRead - cacheWrite) * prices.input +
    cacheRead * (prices.cacheRead ?? prices.input) +
    cacheWrite * (prices.cacheWrite ?? prices.input) +
    output * prices.output;
  return perMillion / 1e6;
}

export function noUsage(prices: Prices | undefined): Usage {
  return { inputTokens: 0, outputTokens: 0, cost: prices === undefined ? null : 0, steps: 0 };
}

/** The usage of one call. */
export function usageOf(tokens: Tokens, prices: Prices | undefined): Usage {
  return {
    inputTokens: tokens.input,
    outputTokens: tokens.output,
    cacheReadTokens: tokens.cacheRead || undefined,
    cacheWriteTokens: tokens.cacheWrite || undefined,
    reasoningTokens: tokens.reasoning || undefined,
    cost: prices === undefined ? null : costOf(tokens, prices),
    steps: 1,
  };
}

/** The budget that allows no further call, if any. */
export function spentBudget(usage: Usage, budgets: ModelBudgets): Ending | undefined {
  const { maxSteps = Infinity, maxTokens = Infinity, maxCost = Infinity } = budgets;
  if ((usage.steps ?? 0) >= maxSteps) return 'max-steps';
  if (usage.inputTokens + usage.outputTokens >= maxTokens) return 'max-tokens';
  return (usage.cost ?? 0) >= maxCost ? 'max-cost' : undefined;
}
