import { addUsage, type AttemptResult, NO_USAGE, type Usage } from '../../../specs/results/attempt.ts';
import { counted } from '../../../specs/visible.ts';
import { percent } from '../../reports/tables/table.ts';
import { isAllPass, isScored } from '../../runs/summary.ts';
import { spendText } from './spend.ts';

/** The score and the spend of a command's runs so far, attempts in flight included. */
export class Tally {
  readonly #count = { scored: 0, passed: 0, errors: 0 };
  readonly #currencies = new Map<string, string>();
  /** The usage of the attempts that have ended, by currency. */
  readonly #ended = new Map<string, Usage>();
  readonly #inFlight = new Map<string, { run: string; usage: Usage }>();

  startRun(run: string, currency: string): void {
    this.#currencies.set(run, currency);
  }

  setInFlight(name: string, spent?: { run: string; usage: Usage }): void {
    if (spent === undefined) this.#inFlight.delete(name);
    else this.#inFlight.set(name, spent);
  }

  add(run: string, result: AttemptResult): void {
    this.#count.scored += Number(isScored(result));
    this.#count.passed += Number(isScored(result) && isAllPass(result));
    this.#count.errors += Number(result.verdict === 'error');
    this.#addUsage(this.#ended, { run, usage: result.usage });
  }

  /** Such as `["7 of 9 pass (77.8%)", "1 error", "0.42 USD, 1.2M tokens in 80 steps"]`. */
  facts(): string[] {
    const { scored, passed, errors } = this.#count;
    const spent = new Map(this.#ended);
    for (const attempt of this.#inFlight.values()) this.#addUsage(spent, attempt);
    return [
      ...(scored > 0 ? [`${passed} of ${scored} pass (${percent(passed / scored)})`] : []),
      ...(errors > 0 ? [counted(errors, 'error')] : []),
      ...[...spent].flatMap(([currency, usage]) => spendText(usage, currency) ?? []),
    ];
  }

  #addUsage(byCurrency: Map<string, Usage>, { run, usage }: { run: string; usage: Usage }): void {
    const currency = this.#currencies.get(run) ?? '';
    byCurrency.set(currency, addUsage(byCurrency.get(currency) ?? NO_USAGE, usage));
  }
}
