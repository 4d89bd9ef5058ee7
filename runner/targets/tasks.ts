import { InputError } from '../../specs/errors.ts';
import { didYouMean } from '../../specs/nearest.ts';
import { type Languages, readTasks } from '../../specs/suite/read.ts';
import { type Selection, selectTasks } from '../../specs/suite/select.ts';
import type { Task } from '../../specs/suite/task.ts';
import { FUNCTION_TARGET } from './function-registry.ts';
import { hasRuntime, RUNTIME_NAMES, TARGET_NAMES, TARGETS } from './registry.ts';

type Reading = Pick<Selection, 'target' | 'runtime'> & Pick<Languages, 'mayLackCases'>;

/**
 * An entry is for the target that its prefix names, as in `go:crypto`, or else for those that have such a built-in.
 * One that no target knows is kept for them all, so that a misspelt entry shows in the brief.
 */
function forbiddenIn(target: string, forbid: string[]): string[] {
  return forbid.flatMap((entry) => {
    const named = TARGET_NAMES.find((name) => entry.startsWith(`${name}:`));
    if (named !== undefined) return named === target ? [entry.slice(named.length + 1)] : [];
    const knowing = TARGET_NAMES.filter((name) => TARGETS[name]?.isBuiltIn(entry));
    return knowing.length === 0 || knowing.includes(target) ? [entry] : [];
  });
}

export function checkTargetName(target: string | undefined): void {
  if (target === undefined || TARGET_NAMES.includes(target)) return;
  throw new InputError(`--target: expected ${TARGET_NAMES.join(' or ')}, found "${target}"`);
}

/** Naming the default release changes nothing, so it does not make another run. */
function onRuntime(tasks: Task[], runtime: string): Task[] {
  if (!RUNTIME_NAMES.includes(runtime))
    throw new InputError(`--runtime: expected ${RUNTIME_NAMES.join(' or ')}, found "${runtime}"`);
  if (!tasks.some(({ target }) => hasRuntime(target, runtime)))
    throw new InputError(
      `--runtime ${runtime} runs no port in ${[...new Set(tasks.map(({ target }) => target))].join(' or ')}`,
    );
  return tasks.map((task) => (TARGETS[task.target]?.runtimes?.[runtime] ? { ...task, runtime } : task));
}

/** Reads every task of the named suites, each a folder or a bundled name. Throws all faults at once. */
export function readSuites(names: readonly string[], { target, runtime, mayLackCases }: Reading = {}): Task[] {
  checkTargetName(target);
  const tasks = readTasks(names, {
    targets: TARGET_NAMES,
    chosen: target,
    mayLackCases,
    forbiddenIn,
    readFunction: FUNCTION_TARGET.read,
  });
  if (target !== undefined && !tasks.some(({ kind }) => kind === 'port')) {
    throw new InputError('--target is for port suites, and only suites of kind "function" are named');
  }
  return runtime === undefined ? tasks : onRuntime(tasks, runtime);
}

/** Reads the one task at `<suite>/<library>/<task>`, where the suite is a folder or a bundled name. */
export function loadTask(path: string, selection: Pick<Selection, 'target' | 'runtime' | 'context'> = {}): Task {
  const [, suite, wanted] = /^(.+?)\/+([^/]+\/[^/]+)\/*$/s.exec(path) ?? [];
  if (suite === undefined || wanted === undefined) {
    throw new InputError(`expected a task as <suite>/<library>/<task>, such as py2js/base58/encode, found "${path}"`);
  }
  const tasks = new Map(readSuites([suite], selection).map((task) => [`${task.library.name}/${task.name}`, task]));
  const task = tasks.get(wanted);
  if (task === undefined)
    throw new InputError([{ file: suite, message: `no task "${wanted}"${didYouMean(wanted, [...tasks.keys()])}` }]);
  return selectTasks([task], { context: selection.context })[0] as Task;
}

/** Reads the named suites and selects from them. A filter that matches nothing is an error. */
export function loadTasks(suites: readonly string[], selection: Selection & Reading = {}): Task[] {
  return selectTasks(readSuites(suites, selection), selection);
}
