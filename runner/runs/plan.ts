import { dirname, resolve } from 'node:path';
import { digestOf } from '../../specs/digest.ts';
import { InputError } from '../../specs/errors.ts';
import { packagePath, packageVersion } from '../../specs/package.ts';
import type { ImageRecord, Manifest, RunConfig } from '../../specs/results/run.ts';
import type { Selection } from '../../specs/suite/select.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Job } from './job.ts';
import { requireRefinable } from '../refine/options.ts';
import { failedTasks } from './failed.ts';
import { type Settings, settingsIn } from './settings.ts';
import { budgetsIdentity, probesFor, type Setup } from './setup.ts';
import type { Work } from './work.ts';

/** Every planned attempt takes memory before the first one starts, so a slip of the finger must not plan a billion. */
const MAX_ATTEMPTS = 1_000_000;

/** Refuses a run or a sweep of more attempts than can be planned. */
export function requireSaneSize(attempts: number): void {
  if (attempts <= MAX_ATTEMPTS) return;
  throw new InputError(`--attempts: expected at most ${MAX_ATTEMPTS} attempts in all, found ${attempts}`);
}

export interface PlanOptions extends Partial<Settings>, Pick<Selection, 'context'> {
  /** The run folder. */
  out: string;
  /** Attempts at each task. Default 1. */
  attempts?: number;
  /** Start over instead of resuming. */
  fresh?: boolean;
  labels?: Record<string, string>;
  /** Leave out the tasks for which there is no stored port. */
  onlySubmitted?: boolean;
  /** A run folder: keep only the tasks that failed in it. */
  failedIn?: string;
  /** Judge up to this many earlier states of each port too. It is no part of the run's identity. */
  curve?: number;
}

/** A run that is checked and ready to start. */
export interface Plan {
  out: string;
  isFresh: boolean;
  curve?: number;
  setup: Setup;
  /** What the set-up was made from, for a worker to make it again. */
  settings: Partial<Settings>;
  context: Selection['context'];
  /** Takes the place of the work in the run folder. */
  workFromElsewhere?: (job: Job) => Work | undefined;
  config: RunConfig;
  tasks: { task: Task; attempts: number }[];
}

export function planRun(all: Task[], setup: Setup, options: PlanOptions): Plan {
  const storedCount = (task: Task): number => setup.agent.stored?.count(task) ?? 1;
  const wanted = options.failedIn === undefined ? all : failedTasks(all, options.failedIn);
  const tasks = options.onlySubmitted ? wanted.filter((task) => storedCount(task) > 0) : wanted;
  if (tasks.length === 0) throw new InputError(`no selected task has a port; expected one at, say, ${all[0]?.id}/`);
  for (const task of tasks) {
    setup.agent.accept?.(task);
    requireRefinable(task, setup.refinement);
  }
  requireSaneSize(tasks.length * (options.attempts ?? 1));
  const suites = [...new Set(tasks.map((task) => task.suite))].map((suite) => ({
    name: suite.name,
    origin: suite.origin,
    version: suite.version?.toString(),
    target: tasks.find((task) => task.suite === suite)?.target,
    runtime: tasks.find((task) => task.suite === suite)?.runtime,
    digest: digestOf(tasks.filter((task) => task.suite === suite).map(({ id, digest }) => [id, digest])),
  }));
  // A task without a port fails as often as the others are tried, or leaving it out would raise the rates.
  const most = tasks.reduce((count, task) => Math.max(count, storedCount(task)), 1);
  const context = tasks.some((task) => task.kind === 'function') ? (options.context ?? 'full') : undefined;
  // Naming a suite's own target changes nothing, so it does not make another run.
  const target = tasks.find((task) => task.target !== task.suite.target)?.target;
  const runtime = tasks.find((task) => task.runtime !== undefined)?.runtime;
  const probes = new Set(setup.agent.start ? tasks.map((task) => probesFor(setup, task)) : []);
  const probe = setup.limits.probes === undefined &&
    probes.size > 0 && { probe: probes.size > 1 ? 'by suite' : [...probes][0] };
  return {
    out: options.out,
    isFresh: options.fresh ?? false,
    curve: options.curve,
    setup,
    settings: settingsIn(options),
    context: options.context,
    config: {
      ...setup.identity,
      ...budgetsIdentity(setup, tasks),
      ...probe,
      context,
      target,
      runtime,
      labels: options.labels ?? {},
      suites,
    },
    tasks: tasks.map((task) => ({ task, attempts: options.attempts ?? (storedCount(task) || most) })),
  };
}

/** In the order of the results. */
export function jobsOf({ tasks, curve }: Plan): Job[] {
  return tasks.flatMap(({ task, attempts }) =>
    Array.from({ length: attempts }, (_, index) => ({ task, attempt: index + 1, curve })),
  );
}

function suiteFoldersOf({ tasks }: Plan): Manifest['suiteFolders'] {
  const folders = new Map(tasks.map(({ task: { suite } }) => [suite.name, resolve(suite.folder)]));
  const own = [...folders].filter(([, folder]) => dirname(folder) !== packagePath('suites'));
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

export function manifestOf(
  plan: Plan,
  images: Record<string, ImageRecord>,
  startedAt: string,
  earlier?: Manifest,
): Manifest {
  const warnings = [...new Set([earlier, ...Object.values(images)].flatMap((record) => record?.warnings ?? []))];
  return {
    format: 1,
    version: packageVersion(),
    createdAt: earlier?.createdAt ?? startedAt,
    startedAt,
    config: plan.config,
    tasks: plan.tasks.map(({ task: { id, digest, tier, library }, attempts }) => {
      return { id, digest, tier, category: library.category, attempts };
    }),
    suiteFolders: suiteFoldersOf(plan),
    images: Object.fromEntries(Object.entries(images).map(([name, { id, toolchain }]) => [name, { id, toolchain }])),
    ...(warnings.length > 0 && { warnings }),
  };
}
