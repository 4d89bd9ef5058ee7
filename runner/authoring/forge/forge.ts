import { Machine } from '../../../images/machine.ts';
import { InputError, LastingError } from '../../../specs/errors.ts';
import type { Suite } from '../../../specs/suite/task.ts';
import { type GatewayOptions, openGateway } from '../../gateway/gateway.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { type Fetched, fetchLibrary } from './fetch.ts';
import { COVERAGE_GOAL } from './inputs/explore.ts';
import { forgeLibrary, type LibraryWork } from './library.ts';
import { type OriginOptions, readOrigins } from './origins.ts';
import { ForgeRecord } from './record.ts';
import { type ForgeReport, keptOf, type LibraryReport, meanCoverage } from './report.ts';
import { suiteFileFor, type SuiteOptions } from './suite.ts';

const TASKS_PER_LIBRARY = 20;

/** One outage fails the call of every job at once, so the command stops only when that has happened this often. */
const OUTAGE_WAVES = 3;

export interface ForgeOptions extends OriginOptions, SuiteOptions, Partial<GatewayOptions>, WorkOptions {
  /** For all libraries together, which share it evenly. Default: 20 for each. */
  maxTasks?: number;
  /** The percentage of a function's branches below which its task is dropped. Default: 80. */
  minCoverage?: number;
  /** Also takes functions without documentation. */
  undocumented?: boolean;
  seed?: string;
  /** How many runs of a case must print the same. Default: 20. */
  runs?: number;
  /** Makes the named libraries' tasks again instead of resuming. */
  fresh?: boolean;
}

function checkWhole({ model, kind, maxTasks, minCoverage, undocumented }: ForgeOptions): void {
  if (model === undefined) throw new InputError('--whole needs --model, which writes the driver and the generator');
  if (kind === 'function' || (maxTasks ?? minCoverage ?? undocumented) !== undefined) {
    throw new InputError('--kind function, --max-tasks, --min-coverage and --undocumented do nothing with --whole');
  }
}

function checkOptions({ model, baseUrl, models, record, replay, minCoverage = 0 }: ForgeOptions): void {
  if (!(minCoverage >= 0 && minCoverage <= 100)) {
    throw new InputError(`--min-coverage: expected a percentage from 0 to 100, found ${minCoverage}`);
  }
  if (model === undefined && (baseUrl ?? models ?? record ?? replay) !== undefined) {
    throw new InputError('--base-url, --models, --record and --replay need --model');
  }
}

/** A library that fails is reported, and whatever it had in the suite stays. */
async function forgeOne(
  work: Omit<LibraryWork, 'suite' | 'forger'>,
  suite: Suite | undefined,
  library: Fetched,
  limit: number,
) {
  const { onEvent, sandboxes, forgeRecord } = work;
  const { start } = library;
  onEvent({ type: 'steps-planned', count: 1 });
  onEvent({ type: 'step-started', name: start.name });
  try {
    const surveyed = await library.survey(sandboxes);
    const { forger } = library;
    if (!forger || !suite) throw new Error('a library was surveyed although its language is unknown');
    onEvent({ type: 'step-ended', name: start.name, summary: `${surveyed.subjects.length} functions`, isGood: true });
    return await forgeLibrary({ ...work, suite, forger }, start, surveyed, limit);
  } catch (error) {
    sandboxes.signal.throwIfAborted();
    if (!(error instanceof LastingError)) throw error;
    const report: LibraryReport = { ...start, failure: error.message };
    onEvent({ type: 'step-ended', name: start.name, summary: 'failed', isGood: false });
    if (forgeRecord.get(start.name)?.digest === undefined) await forgeRecord.save(report);
    return { report, reused: 0 };
  }
}

/** Makes a locked suite from libraries. The same call again goes on where the last one stopped. */
export async function forge(options: ForgeOptions): Promise<ForgeReport> {
  const { out, model, maxTasks, signal, onEvent = () => undefined } = options;
  checkOptions(options);
  if (options.whole) checkWhole(options);
  const origins = readOrigins(options);
  const forgeRecord = new ForgeRecord(out);
  const gateway = model === undefined ? undefined : openGateway({ ...options, model });
  const fetched: Fetched[] = [];
  for (const origin of origins) fetched.push(await fetchLibrary(origin, signal));
  const file = suiteFileFor(
    options,
    new Map(fetched.flatMap(({ start, forger }) => (forger ? [[start.name, forger]] : []))),
  );
  await gateway?.trial({ tools: false, signal });

  return Machine.use(options, async (sandboxes) => {
    const suite = file && { ...file, folder: out, origin: file.origin ?? 'forged' };
    const jobs = options.jobs ?? 2 * sandboxes.cpu.total;
    const work = {
      ...{ sandboxes, forgeRecord, gateway, onEvent, fresh: options.fresh, undocumented: options.undocumented },
      whole: options.whole,
      seed: options.seed ?? '0',
      runs: options.runs,
      minCoverage: options.minCoverage ?? COVERAGE_GOAL,
      jobs,
      outage: { failedCalls: 0, mostFailedCalls: OUTAGE_WAVES * jobs },
    };
    const libraries: LibraryReport[] = [];
    let reused = 0;
    for (const [index, library] of fetched.entries()) {
      const room = maxTasks === undefined ? undefined : maxTasks - libraries.flatMap(keptOf).length;
      const limit = room === undefined ? TASKS_PER_LIBRARY : Math.ceil(room / (fetched.length - index));
      const result = await forgeOne(work, suite, library, limit);
      libraries.push(result.report);
      reused += result.reused;
    }
    const kept = libraries.flatMap(keptOf);
    const failed = libraries.filter(({ failure }) => failure !== undefined).length;
    const summary = {
      libraries: libraries.length,
      failed,
      kept: kept.length,
      reused,
      meanCoverage: meanCoverage(kept),
    };
    return { suite: out, summary, libraries };
  });
}
