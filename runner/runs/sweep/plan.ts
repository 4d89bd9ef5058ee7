import { join } from 'node:path';
import { type Fault, InputError, throwIfFaults } from '../../../specs/errors.ts';
import type { ValuePath } from '../../../specs/files/schema.ts';
import type { Task } from '../../../specs/suite/task.ts';
import { readProfile } from '../../gateway/profile.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { type Plan, planRun } from '../plan.ts';
import type { Settings } from '../settings.ts';
import { requireOneCurrency, setupOf } from '../setup.ts';
import type { Cell, Matrix } from './matrix.ts';

/** The models that a cell pays for. */
export function paidModels({ model, testerModel }: Partial<Settings>): string[] {
  return [model, testerModel].filter((name): name is string => name !== undefined && name !== 'none');
}

function requirePrices(settings: Settings): void {
  const unpriced = paidModels(settings).find((model) => !readProfile({ model, models: settings.models }).prices);
  if (unpriced)
    throw new InputError(`--model "${unpriced}" has no prices in the file of profiles, which "maxCost" needs`);
}

/** Messages about options start with the flag that they mean, which tells the entry at fault. */
function placeOf(message: string, entries: { at: ValuePath; value: object }[]): ValuePath {
  const key = /^--([a-z-]+)/.exec(message)?.[1]?.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) ?? '';
  const entry = entries.findLast(({ value }) => key in value);
  return entry ? [...entry.at, key] : (entries[0]?.at ?? []);
}

/** Checks every cell, and throws all faults at once. It needs no engine or key, and spends nothing. */
export async function planCells(
  { cells, labels, maxCost, faultAt }: Matrix,
  out: string,
  fresh?: boolean,
): Promise<Map<Plan, Cell>> {
  const faults = new Map<string, Fault>();
  const checked = async <T>(
    entries: { at: ValuePath; value: object }[],
    make: () => T | Promise<T>,
  ): Promise<T | undefined> => {
    try {
      return await make();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const found of error.faults) {
        const message = new InputError([found]).message;
        const fault = found.line === undefined ? faultAt(placeOf(message, entries), message) : found;
        faults.set(JSON.stringify(fault), fault);
      }
      return undefined;
    }
  };

  const subsets = new Map<Cell['subset'], Task[] | undefined>();
  const plans = new Map<Plan, Cell>();
  for (const cell of cells) {
    const { name, subset, settings, attempts, parts } = cell;
    if (!subsets.has(subset))
      subsets.set(subset, await checked([subset], () => loadTasks(subset.value.suites, subset.value)));
    const tasks = subsets.get(subset);
    const setup = await checked(parts, () => setupOf(settings));
    if (setup && maxCost !== undefined) await checked(parts, () => requirePrices(settings));
    const { context, failedIn } = subset.value;
    const options = { ...settings, context, failedIn, attempts, labels, fresh, out: join(out, name) };
    const plan =
      tasks &&
      setup &&
      (await checked([subset, { at: [], value: { attempts } }], () => planRun(tasks, setup, options)));
    if (plan) plans.set(plan, cell);
  }
  throwIfFaults([...faults.values()]);
  const paid = [...plans.keys()].flatMap(({ setup }) => [setup.model, setup.tester]);
  if (maxCost !== undefined) requireOneCurrency(paid.flatMap((party) => party?.gateway.profile ?? []));
  return plans;
}
