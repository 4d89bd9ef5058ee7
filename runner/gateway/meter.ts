import type { Ending, Usage } from '../../specs/results/attempt.ts';
import type { Prices } from './profile.ts';
import type { Json, Reply, Tokens } from './protocols/protocol.ts';

export interface ModelBudgets {
  /** Calls to the model. */
  maxSteps?: number;
  /** Input and output together, over all calls. */
  maxTokens?: number;
  maxCost?: number;
}

const CHARACTERS_PER_TOKEN = 4;

/** For a server that reports no usage, so that budgets still bite. */
export function estimateTokens({ system, messages, tools }: Json, { text, reasoning, toolCalls }: Reply): Tokens {
  const count = (...values: unknown[]): number => Math.ceil(JSON.stringify(values).length / CHARACTERS_PER_TOKEN);
  return {
    input: count(system, messages, tools),
    output: count(text, reasoning, toolCalls),
    cacheRead: 0,
    cacheWrite: 0,
  };
}

function costOf({ input, output, cacheRead, cacheWrite }: Tokens, prices: Prices): number {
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

/** Of one call. */
export function usageOf(tokens: Tokens, prices: Prices | undefined): Usage {
  const cost = prices === undefined ? null : costOf(tokens, prices);
  return { inputTokens: tokens.input, outputTokens: tokens.output, cost, steps: 1 };
}

export function budgetsLeft(budgets: ModelBudgets, used: Usage): ModelBudgets {
  const { maxSteps = Infinity, maxTokens = Infinity, maxCost = Infinity } = budgets;
  return {
    maxSteps: maxSteps - (used.steps ?? 0),
    maxTokens: maxTokens - used.inputTokens - used.outputTokens,
    maxCost: maxCost - (used.cost ?? 0),
  };
}

/** The budget that allows no further call, if any. */
export function spentBudget(usage: Usage, budgets: ModelBudgets): Ending | undefined {
  const { maxSteps = Infinity, maxTokens = Infinity, maxCost = Infinity } = budgets;
  if ((usage.steps ?? 0) >= maxSteps) return 'max-steps';
  if (usage.inputTokens + usage.outputTokens >= maxTokens) return 'max-tokens';
  return (usage.cost ?? 0) >= maxCost ? 'max-cost' : undefined;
}
