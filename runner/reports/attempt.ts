import { InputError } from '../../specs/errors.ts';
import { didYouMean } from '../../specs/nearest.ts';
import type { AttemptResult, FailureRecord } from '../../specs/results/attempt.ts';
import { isJsonObject, type Json, objectsIn, parseJson } from '../gateway/json.ts';
import { attemptFolder, readFailures } from '../runs/folder.ts';
import { trajectoryOf } from '../runs/journal/trajectory.ts';
import { BUILD_LOG_FILE } from '../runs/outcome.ts';
import { LOG_FILE, TRAJECTORY_FILE } from '../runs/work.ts';
import { currencyOf } from '../runs/currency.ts';
import { commandsFor } from './stored/commands.ts';
import { readAttemptFile, readPorts } from './stored/evidence.ts';
import { loadRuns, type StoredRun } from './stored/load.ts';
import { readJournal, type UnfinishedAttempt } from './stored/unfinished.ts';

const LAST_STEPS = 5;
const LOG_CHARACTERS = 2000;

export interface ShowAttemptOptions {
  run: string;
  /** A task's id. */
  task: string;
  /** Default 1. */
  attempt?: number;
}

/** An attempt's result with its evidence. One that has no verdict yet gives only what its journal says. */
export type ShownAttempt = (AttemptResult | (UnfinishedAttempt & { verdict?: undefined })) & {
  folder: string;
  /** The run's target, if it is not the suite's own. */
  target?: string;
  /** The arguments of the `portjudge` commands that try its port. There are none if it left no port. */
  commands: string[][];
  currency: string;
  failures: FailureRecord[];
  buildLog?: string;
  /** The end of what the agent's program printed. */
  logTail?: string;
  /** How many steps the trajectory has, and the last of them in Harbor's format. */
  stepCount: number;
  lastSteps: Json[];
};

function missing({ folder, manifest }: StoredRun, task: string, attempt: number): InputError {
  const planned = manifest.tasks.find(({ id }) => id === task)?.attempts;
  const ids = manifest.tasks.map(({ id }) => id);
  let message = `attempt ${attempt} at ${task} has not started`;
  if (planned === undefined) message = `has no task "${task}"${didYouMean(task, ids) || `; it has, say, ${ids[0]}`}`;
  else if (attempt > planned) message = `--attempt: expected 1 to ${planned} for ${task}, found ${attempt}`;
  return new InputError([{ file: folder, message }]);
}

/** Reads one attempt of a run: its verdict, its failing cases, its ending and its last steps. It needs no engine. */
export function showAttempt({ run: folder, task, attempt = 1 }: ShowAttemptOptions): ShownAttempt {
  const [run] = loadRuns([folder]) as [StoredRun];
  const isWanted = (found: { task: string; attempt: number }): boolean =>
    found.task === task && found.attempt === attempt;
  const result = run.results.attempts.find(isWanted);
  const found = result ?? run.unfinished.find(isWanted);
  if (found === undefined) throw missing(run, task, attempt);
  const read = (name: string): string | undefined => result && readAttemptFile(run, result, name)?.toString();
  const head = { id: task, agent: { name: '', version: '' } };
  const text = result ? read(TRAJECTORY_FILE) : trajectoryOf(readJournal(folder, found), head).toString();
  const trajectory = parseJson(text ?? '');
  const steps = objectsIn(isJsonObject(trajectory) && trajectory.steps);
  return {
    ...found,
    folder: attemptFolder(folder, task, attempt),
    target: run.manifest.config.target,
    commands: result && readPorts(run, result).at(-1)?.size ? Object.values(commandsFor(run, result)) : [],
    currency: currencyOf(run.manifest.config),
    failures: result ? readFailures(folder, task, attempt) : [],
    buildLog: read(BUILD_LOG_FILE),
    logTail: read(LOG_FILE)?.slice(-LOG_CHARACTERS) || undefined,
    stepCount: steps.length,
    lastSteps: steps.slice(-LAST_STEPS),
  };
}
