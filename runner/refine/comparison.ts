import { succeeded } from '../../images/sandbox/command.ts';
import type { Oracle } from '../../oracle/oracle.ts';
import { vet } from '../../oracle/vet.ts';
import type { Example } from '../../specs/brief.ts';
import type { Input } from '../../specs/suite/task.ts';
import type { CaseResult, Failure } from '../judge/case-result.ts';
import type { LoadedPort } from '../judge/load.ts';
import type { Arbiter } from './allowed.ts';

/** A case that passes a limit takes seconds, so a port that hangs is not run on everything. */
const ENOUGH_SLOW_FAILURES = 3;
const BATCH = 8;

/** Among hundreds of varied inputs, an unsteady one would pass fewer runs than this by chance. */
const VETTING_RUNS = 8;

/** A case may be kept and handed to the agent, and a mutated number can ask for any amount of output. */
const MAX_OUTPUT_BYTES = 2 ** 20;

export type Mismatch = CaseResult & { failure: Failure };

export function isMismatch(result: CaseResult): result is Mismatch {
  return result.failure !== undefined;
}

export function isSlow({ failure }: CaseResult): boolean {
  return failure?.verdict === 'timeout' || failure?.verdict === 'memory-limit' || failure?.verdict === 'output-limit';
}

/** Holds one port against the original, on inputs that refinement chooses. */
export class Comparison {
  readonly loaded: LoadedPort;
  readonly oracle: Oracle;
  readonly #arbiter?: Arbiter;
  #slowFailures = 0;

  constructor(loaded: LoadedPort, oracle: Oracle, arbiter?: Arbiter) {
    this.#arbiter = arbiter;
    this.loaded = loaded;
    this.oracle = oracle;
  }

  /** Once the port has passed a limit a few times, no more cases are run. */
  get hasGivenUp(): boolean {
    return this.#slowFailures >= ENOUGH_SLOW_FAILURES;
  }

  async run(cases: readonly Example[]): Promise<CaseResult[]> {
    const results: CaseResult[] = [];
    while (results.length < cases.length && !this.hasGivenUp) {
      const batch = await this.loaded.run(cases.slice(results.length, results.length + BATCH));
      if (batch.length === 0) break;
      this.#slowFailures += batch.filter(isSlow).length;
      results.push(...batch);
    }
    return results;
  }

  /** Runs both sides once. Inputs on which the original fails or prints too much are left out. */
  async compare(inputs: readonly Input[]): Promise<CaseResult[]> {
    if (this.hasGivenUp) return [];
    const recorded = await this.oracle.run(inputs, (execution, { args, stdin }): Example[] =>
      succeeded(execution) && execution.stdout.length <= MAX_OUTPUT_BYTES
        ? [{ args, stdin, stdout: execution.stdout }]
        : [],
    );
    return this.run(recorded.flat());
  }

  /** As `compare`, but a mismatch stands only if the spec decides the case and the original's output is steady. */
  async test(inputs: readonly Input[]): Promise<CaseResult[]> {
    const results = await this.compare(inputs);
    const mismatches: CaseResult[] = results.filter(isMismatch);
    const cases = mismatches.map((result) => result.case);
    const decided = cases.length > 0 && this.#arbiter ? await this.#arbiter(cases) : cases;
    const recordings = await vet(this.oracle, decided, VETTING_RUNS);
    const dropped = mismatches.filter((result) => {
      const recording = recordings[decided.indexOf(result.case)];
      return !(recording && 'stdout' in recording && recording.stdout.equals(result.case.stdout));
    });
    this.#slowFailures -= dropped.filter(isSlow).length;
    return results.filter((result) => !dropped.includes(result));
  }
}
