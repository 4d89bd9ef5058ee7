import type { Usage } from '../../../specs/results/attempt.ts';
import { counted } from '../../../specs/visible.ts';
import { costText } from '../../reports/tables/table.ts';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** What calls to a model have cost, such as "1.20 USD, 3.4M tokens in 250 steps". It is absent if none was made. */
export function spendText({ cost, inputTokens, outputTokens, steps }: Usage, currency: string): string | undefined {
  if (!steps) return undefined;
  const tokens = `${COMPACT.format(inputTokens + outputTokens)} tokens in ${counted(steps, 'step')}`;
  return typeof cost === 'number' ? `${costText(cost, currency)}, ${tokens}` : `${tokens}, at an unknown price`;
}
