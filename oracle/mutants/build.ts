import { join, posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { byText, digestOf } from '../../specs/digest.ts';
import { type Files, readFolder } from '../../specs/files/folder.ts';
import { inBatches } from '../../specs/lists.ts';
import type { DriverTask, Input } from '../../specs/suite/task.ts';
import { conditionsEnv, RECORDING } from '../conditions.ts';
import { measuringLimits, placeOf } from '../coverage/probe.ts';
import { type LibrarySandbox, ORACLE_FOLDER, putLibrary } from '../sources/library.ts';
import { sourceOf } from '../sources/registry.ts';
import { findMutants } from './find.ts';
import { type Mutant, withSwitches } from './mutant.ts';
import {
  BuildFailure,
  type BuildKind,
  type JobInput,
  type MutantJob,
  type MutantRun,
  type MutantRunner,
} from './mutator.ts';

/** A build that fails is tried again without the mutants that the compiler objects to, up to this many times. */
const BUILD_TRIES = 12;

const MEMORY_MB = 2048;

/** Inputs are observed in jobs of this size: enough to share a process, and few enough for jobs to overlap. */
const OBSERVED_TOGETHER = 100;

/** A mutant may take this many times the original's CPU time, and this much more, before it counts as hanging. */
const SLOWDOWN = 10;
const SLACK_SECONDS = 0.1;

/** An input on which the unchanged library ended well. */
export interface Observed extends Input {
  digest: string;
  cpuSeconds: number;
  marks: string;
}

export function reaches({ marks }: Observed, { id }: Mutant): boolean {
  return (marks[id] ?? '0') !== '0';
}

/** Whether turning the mutant on can change what happens on this input. */
export function canAffect({ marks }: Observed, { id }: Mutant): boolean {
  return marks[id] === '2';
}

/** One build of a library that holds many mutants, any of which can be turned on for a run. */
export class MutantBuild {
  /** The mutants that could be built. */
  readonly mutants: Mutant[];
  readonly #runner: MutantRunner;
  #batch?: { jobs: MutantJob[]; results: Promise<MutantRun[][]> };

  constructor(mutants: Mutant[], runner: MutantRunner) {
    this.mutants = mutants;
    this.#runner = runner;
  }

  /** Runs the inputs with no mutant on, and gives those on which the driver ends well in time. */
  async observe<I extends Input>(
    inputs: readonly I[],
    cpuSeconds: number,
    mayShare = false,
  ): Promise<(I & Observed)[]> {
    const timed = inputs.map(({ args, stdin }) => ({ args, stdin, cpuSeconds }));
    const submit = (batch: JobInput[]) => this.#submit({ on: [], inputs: batch, mayShare, endsAtDifference: false });
    const runs = (await Promise.all(inBatches(timed, OBSERVED_TOGETHER).map(submit))).flat();
    return inputs.flatMap((input, index) => {
      const run = runs[index];
      return run?.digest ? [{ ...input, ...run, digest: run.digest }] : [];
    });
  }

  /**
   * Gives a quicker `observe` whose inputs share processes, if that changes nothing that the known cases print. A mutant
   * whose marks it changes lies in code that fills a cache, so every input counts as one that it can affect.
   */
  async skimmer(known: Observed[], cpuSeconds: number): Promise<(inputs: Input[]) => Promise<Observed[]>> {
    const again = await this.observe(known, cpuSeconds + Math.max(...known.map((each) => each.cpuSeconds)), true);
    if (known.some(({ digest }, index) => again[index]?.digest !== digest))
      return (inputs) => this.observe(inputs, cpuSeconds);
    const cached = this.mutants.filter((mutant) =>
      known.some((input, index) => canAffect(input, mutant) && !canAffect(again[index] as Observed, mutant)),
    );
    const withCached = (marks: string): string =>
      cached.reduce((all, { id }) => `${all.slice(0, id).padEnd(id, '0')}2${all.slice(id + 1)}`, marks);
    // A mutant's first run is in a fresh process, so its limit must leave time for filling the caches.
    const coldStart = Math.min(...known.map((each) => each.cpuSeconds));
    return async (inputs) =>
      (await this.observe(inputs, cpuSeconds, true)).map((input) => ({
        ...input,
        marks: withCached(input.marks),
        cpuSeconds: input.cpuSeconds + coldStart,
      }));
  }

  /** The first input on which these mutants, all on, differ from the original. Only those that they can affect are run. */
  async firstDifference<O extends Observed>(mutants: Mutant[], inputs: readonly O[]): Promise<O | undefined> {
    const { affected, runs } = await this.#runAffected(mutants, inputs, true);
    return affected.find(({ digest }, index) => runs[index]?.digest !== digest);
  }

  /** The SHA-256 of each input's stdout with all of these mutants on, or `null` where the driver fails. */
  async digests(mutants: Mutant[], inputs: readonly Observed[]): Promise<(string | null)[]> {
    const { affected, runs } = await this.#runAffected(mutants, inputs, false);
    const changed = new Map(affected.map((input, index) => [input, runs[index]?.digest ?? null]));
    return inputs.map((input) => (changed.has(input) ? (changed.get(input) ?? null) : input.digest));
  }

  stop(): Promise<void> {
    return this.#runner.stop();
  }

  async #runAffected<O extends Observed>(mutants: Mutant[], inputs: readonly O[], endsAtDifference: boolean) {
    const affected = inputs.filter((input) => mutants.some((mutant) => canAffect(input, mutant)));
    const job = { on: mutants.map(({ id }) => id), inputs: affected.map(limited), mayShare: true, endsAtDifference };
    return { affected, runs: await this.#submit(job) };
  }

  /** Jobs that are submitted together go to the sandbox together, so that it never waits for the host. */
  async #submit(job: MutantJob): Promise<MutantRun[]> {
    if (job.inputs.length === 0) return [];
    if (this.#batch === undefined) {
      const jobs: MutantJob[] = [];
      const results = setImmediate().then(() => {
        this.#batch = undefined;
        return this.#runner.run(jobs);
      });
      this.#batch = { jobs, results };
    }
    const index = this.#batch.jobs.push(job) - 1;
    return (await this.#batch.results)[index] ?? [];
  }
}

function limited({ args, stdin, cpuSeconds, digest }: Observed): JobInput {
  return { args, stdin, expected: digest, cpuSeconds: SLACK_SECONDS + SLOWDOWN * cpuSeconds };
}

/** A library's source in a sandbox, with every mutant that can be made on the lines that a task reaches. */
export interface MutableLibrary {
  files: Files;
  /** In an order that only the seed decides. */
  mutants: Mutant[];
  /** Builds these mutants, numbered anew. The build replaces any earlier one. */
  build(mutants: Mutant[], kind?: 'switches' | 'checked'): Promise<MutantBuild>;
}

async function buildMutants(
  place: LibrarySandbox,
  files: Files,
  chosen: Mutant[],
  kind: BuildKind,
): Promise<MutantBuild> {
  const { sandboxes, sandbox, task } = place;
  const { mutator } = sourceOf(task);
  let mutants = chosen.map((mutant, id) => ({ ...mutant, id }));
  // A file that loses its last mutant must be written again too, or the version that failed would stay.
  const touched = [...files].filter(([name]) => chosen.some(({ file }) => file === name));
  for (let tries = 1; ; tries += 1) {
    try {
      const switched = new Map([...touched, ...withSwitches(files, mutants, mutator.syntax.switched)]);
      const built = await mutator.build(place, switched, kind);
      const program = { ...built, env: { ...built.env, ...conditionsEnv(RECORDING) } };
      const loaded = { sandbox, cpu: sandboxes.cpu, program, limits: measuringLimits(task) };
      const runner = await mutator.start(loaded, task);
      return new MutantBuild(
        mutants.filter(({ id }) => (runner.marksAtStart[id] ?? '0') === '0'),
        runner,
      );
    } catch (error) {
      if (!(error instanceof BuildFailure) || tries === BUILD_TRIES) throw error;
      const isBlamed = ({ file, line }: Mutant): boolean =>
        error.places.some((each) => each.line === line && posix.basename(each.file) === posix.basename(file));
      if (!mutants.some(isBlamed)) throw error;
      mutants = mutants.filter((mutant) => !isBlamed(mutant));
    }
  }
}

/** Opens the library for as long as the work lasts. `lines` are those that the task's cases execute, as `file:line`. */
export function withMutableLibrary<T>(
  sandboxes: Sandboxes,
  task: DriverTask,
  { lines, seed }: { lines: ReadonlySet<string>; seed: string },
  work: (library: MutableLibrary) => Promise<T>,
): Promise<T> {
  const { mutator } = sourceOf(task);
  const folders = { '/tmp': { sizeMb: 1024, executable: true }, [ORACLE_FOLDER]: { sizeMb: 1024, executable: true } };
  const options = { role: 'oracle', memoryMb: Math.max(2 * task.limits.memoryMb, MEMORY_MB), folders };
  return sandboxes.use(mutator.recipe(task.library), options, async (sandbox) => {
    const place = await putLibrary(sandboxes, sandbox, task, readFolder(join(task.library.folder, 'src')));
    const reached = new Map<string, Set<number>>();
    for (const { file, line } of [...lines].map(placeOf)) reached.set(file, (reached.get(file) ?? new Set()).add(line));
    const files = await mutator.read(place, [...reached.keys()].sort(byText));
    const found = await findMutants(mutator.syntax, files, (file) => reached.get(file) ?? new Set());
    // Each mutant's place in the order depends on nothing else, so a line more or less in the coverage moves no other.
    const ranked = found.map((mutant) => ({
      mutant,
      rank: digestOf([seed, mutant.file, mutant.edit, mutant.replacement]),
    }));
    const mutants = ranked.sort((a, b) => byText(a.rank, b.rank)).map(({ mutant }) => mutant);
    let latest: MutantBuild | undefined;
    const build: MutableLibrary['build'] = async (chosen, kind = 'switches') => {
      await latest?.stop();
      return (latest = await buildMutants(place, files, chosen, kind));
    };
    return work({ files, mutants, build });
  });
}
