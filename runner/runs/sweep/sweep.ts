import { InputError } from '../../../specs/errors.ts';
import { sum } from '../../../specs/lists.ts';
import type { Usage } from '../../../specs/results/attempt.ts';
import type { Summary } from '../../../specs/results/run.ts';
import type { Job } from '../job.ts';
import { type ExecuteOptions, executePlans } from '../execute.ts';
import { isRunFolder, journalPath } from '../folder.ts';
import { JournalFile } from '../journal/file.ts';
import { Journal } from '../journal/journal.ts';
import { jobsOf, type Plan, requireSaneSize } from '../plan.ts';
import { isPaidFor, savedWork } from '../resume.ts';
import { CostCap } from './cost-cap.ts';
import { readMatrix } from './matrix.ts';
import { paidModels, planCells } from './plan.ts';

export interface SweepOptions extends ExecuteOptions {
  /** A YAML or JSON matrix. */
  file: string;
  /** Gets a run folder for each cell. */
  out: string;
  fresh?: boolean;
  /** Only check the file and count. */
  dryRun?: boolean;
  /** For all cells together. It takes the place of the file's. */
  maxCost?: number;
}

export interface CellResult {
  name: string;
  folder: string;
  tasks: number;
  attempts: number;
  /** These two are absent in a dry run. */
  complete?: boolean;
  summary?: Summary;
}

export interface SweepResult {
  cells: CellResult[];
  attempts: number;
  complete: boolean;
  /** With a cap: what is spent so far, and whether the cap kept an attempt from starting. */
  cost?: { cap: number; spent: number; reached: boolean };
}

function keyOf(plan: Plan, { task, attempt }: Job): string {
  return `${plan.out}/${task.id}/${attempt}`;
}

function costOf(paid?: { usage: Usage }): number {
  return paid?.usage.cost ?? 0;
}

function journalOf(plan: Plan, { task, attempt }: Job): Journal {
  return new Journal(new JournalFile(journalPath(plan.out, task.id, attempt)));
}

/** Every call that was answered has been paid for, whether or not its attempt got as far as a verdict. */
function spentOn(plan: Plan, job: Job): number {
  if (plan.setup.agent.stored) return 0;
  const { progress, supersededUsage } = journalOf(plan, job);
  if (progress.basis !== undefined) return costOf(progress) + (supersededUsage.cost ?? 0);
  return sum(savedWork(plan, job)?.rounds.map(costOf) ?? []);
}

/** What earlier commands spent counts too. */
export function costCapFor(plans: Plan[], cap: number): CostCap {
  const costCap = new CostCap(cap);
  for (const plan of plans.filter(({ isFresh }) => !isFresh)) {
    for (const job of jobsOf(plan)) costCap.record(keyOf(plan, job), spentOn(plan, job));
  }
  return costCap;
}

/** Carries out an attempt if the cap has room for it. One that is resumed needs room only for the rest of its budget. */
export function withinCap<T>(
  costCap: CostCap,
  plan: Plan,
  job: Job,
  carryOut: () => Promise<T>,
): Promise<T | undefined> {
  if (isPaidFor(job)) return carryOut();
  const [{ maxCost }, { progress }] = [plan.settings, journalOf(plan, job)];
  const spent = progress.basis?.task === job.task.digest ? costOf(progress) : 0;
  const budget = maxCost === undefined ? undefined : Math.max(0, maxCost - spent);
  return costCap.spend(keyOf(plan, job), budget, carryOut, () => spentOn(plan, job));
}

/** Carries out a matrix of runs on one pool of slots. The same call again resumes them all. */
export async function sweep(options: SweepOptions): Promise<SweepResult> {
  const read = readMatrix(options.file);
  const cap = options.maxCost ?? read.maxCost;
  const planned = await planCells({ ...read, maxCost: cap }, options.out, options.fresh);
  if (isRunFolder(options.out))
    throw new InputError([{ file: options.out, message: 'holds a run; a sweep needs a folder of its own' }]);
  const plans = [...planned.keys()];
  requireSaneSize(sum(plans.flatMap(({ tasks }) => tasks.map(({ attempts }) => attempts))));
  const cells = [...planned].map(([plan, { name }]) => ({
    name,
    folder: plan.out,
    tasks: plan.tasks.length,
    attempts: jobsOf(plan).length,
  }));
  const attempts = sum(cells.map((cell) => cell.attempts));
  if (options.dryRun) return { cells, attempts, complete: false };

  const costCap = costCapFor(plans, cap ?? Infinity);
  const results = await executePlans(plans, options, (plan) => ({
    prefix: `${planned.get(plan)?.name} `,
    gate:
      cap === undefined || paidModels(plan.settings).length === 0
        ? undefined
        : (job, carryOut) => withinCap(costCap, plan, job, carryOut),
  }));
  return {
    cells: cells.map((cell, index) => ({
      ...cell,
      complete: results[index]?.complete,
      summary: results[index]?.summary,
    })),
    attempts,
    complete: results.every(({ complete }) => complete),
    cost: cap === undefined ? undefined : { cap, spent: costCap.spent, reached: costCap.hasRefused },
  };
}
