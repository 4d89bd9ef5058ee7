import type { RunConfig } from '../../specs/results/run.ts';
import { DEFAULT_CURRENCY } from '../../specs/suite/names.ts';
import { isJsonObject } from '../gateway/json.ts';

/** The currency of a run's costs. An agent without a model is paid for only through its testing agent. */
export function currencyOf({ currency, testerSettings }: RunConfig): string {
  const named = currency ?? (isJsonObject(testerSettings) ? testerSettings.currency : undefined);
  return typeof named === 'string' ? named : DEFAULT_CURRENCY;
}
