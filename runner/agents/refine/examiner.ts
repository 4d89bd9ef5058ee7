import type { Oracle } from '../../../oracle/oracle.ts';
import { recordingOf, vet } from '../../../oracle/vet.ts';
import type { Example } from '../../../specs/brief.ts';
import type { Input } from '../../../specs/suite/task.ts';
import type { CaseResult, Failure } from '../../judge/case-result.ts';
import type { Trial } from '../../judge/trial.ts';

/** A case that passes a limit takes seconds, so a port that hangs is not run on everything. */
const ENOUGH_SLOW_FAILURES = 3;
const BATCH = 8;

export type Mismatch = CaseResult & { failure: Failure };

export function isMismatch(result: CaseResult): result is Mismatch {
  return result.failure !== undefined;
}

export function isSlow({ failure }: CaseResult): boolean {
  return failure?.verdict === 'timeout' || failure?.verdict === 'memory-limit' || failure?.verdict === 'output-limit';
}

/** Holds one port against the original, on inputs that refinement chooses. */
export class Examiner {
  readonly trial: Trial;
  readonly oracle: Oracle;
  #slowFailures = 0;

  constructor(trial: Trial, oracle: Oracle) {
    this.trial = trial;
    this.oracle = oracle;
  }

  /** Once the port has passed a limit a few times, no more cases are run. */
  get hasGivenUp(): boolean {
    return this.#slowFailures >= ENOUGH_SLOW_FAILURES;
  }

  async run(cases: readonly Example[]): Promise<CaseResult[]> {
    const results: CaseResult[] = [];
    while (results.length < cases.length && !this.hasGivenUp) {
      const batch = await this.trial.run(cases.slice(results.length, results.length + BATCH));
      if (batch.length === 0) break;
      this.#slowFailures += batch.filter(isSlow).length;
      results.push(...batch);
    }
    return results;
  }

  /** Runs both sides once. Inputs on which the original fails are left out. */
  async compare(inputs: readonly Input[]): Promise<CaseResult[]> {
    if (this.hasGivenUp) return [];
    const recorded = await this.oracle.run(inputs, (execution, { args, stdin }) => ({
      args,
      stdin,
      ...recordingOf(execution),
    }));
    return this.run(recorded.filter((entry) => 'stdout' in entry));
  }

  /** The same, and a mismatch stands only if it passes the determinism filter. A match blames nobody, so it needs none. */
  async test(inputs: readonly Input[]): Promise<CaseResult[]> {
    const results = await this.compare(inputs);
    const mismatches: CaseResult[] = results.filter(isMismatch);
    const recordings = await vet(
      this.oracle,
      mismatches.map((result) => result.case),
    );
    const dropped = mismatches.filter((result, index) => {
      const recording = recordings[index];
      return !(recording && 'stdout' in recording && recording.stdout.equals(result.case.stdout));
    });
    this.#slowFailures -= dropped.filter(isSlow).length;
    return results.filter((result) => !dropped.includes(result));
  }
}
