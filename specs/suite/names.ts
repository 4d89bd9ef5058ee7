export const SOURCE_NAMES = ['python', 'c', 'cpp'] as const;
export type SourceName = (typeof SOURCE_NAMES)[number];

export const TIERS = ['easy', 'medium', 'hard'] as const;
export type Tier = (typeof TIERS)[number];

/** How much of a function's dependencies its brief shows. */
export const CONTEXT_LEVELS = ['full', 'medium', 'small'] as const;
export type ContextLevel = (typeof CONTEXT_LEVELS)[number];

/** The endings of an agent that a budget stopped. */
export const BUDGET_ENDINGS = ['max-steps', 'max-tokens', 'max-cost', 'agent-timeout'] as const;

/** The currency of prices, unless a profile names another. */
export const DEFAULT_CURRENCY = 'USD';
