import type { Sandbox, Sandboxes } from '../../images/sandboxes.ts';
import { executeAll } from '../../oracle/execute.ts';
import type { Example } from '../../specs/brief.ts';
import { type Port, refusedPort } from '../../specs/port.ts';
import type { Violation } from '../../specs/results/attempt.ts';
import { portGraph, type PortGraph } from './audit/read-graph.ts';
import type { Task } from '../../specs/suite/task.ts';
import { audit } from './audit/audit.ts';
import { type CaseResult, caseResultOf } from './case-result.ts';
import { targetOf } from '../targets/registry.ts';
import { type Build, JUDGE_FOLDER } from '../targets/target.ts';

/** What is known about a port before any case has run. */
export interface Inspection {
  graph: PortGraph;
  /** Those that the audit of the source found. */
  violations: Violation[];
  isSubmitted: boolean;
  build: Build;
}

/** A port that is audited, built and waiting in a judge's container. */
export interface LoadedPort extends Inspection {
  /** Can be called again and again. It gives no results if the port cannot run. */
  run<C extends Example>(cases: readonly C[]): Promise<CaseResult<C>[]>;
}

function judgeSandbox(sandboxes: Sandboxes, task: Task): Promise<Sandbox> {
  const { images, isCompiled } = targetOf(task);
  return sandboxes.open(images.judge, {
    role: 'judge',
    // The supervisor holds a case to its limit. V8 sizes its heap at half the container's, which must not be less.
    memoryMb: 2 * task.limits.memoryMb,
    folders: { [JUDGE_FOLDER]: { sizeMb: isCompiled ? 136 : 64, executable: isCompiled } },
  });
}

/** Code that the audit could not read must not run, or padding would hide a broken rule. */
function unreadRefusal({ internal: { unread } }: PortGraph): string | undefined {
  if (unread.length === 0) return undefined;
  return refusedPort(`its code is too large or too deeply nested to be audited, at ${unread[0]}`).refusal;
}

/** Audits and builds a port, and keeps its container for as long as the work lasts. */
export async function withLoadedPort<T>(
  sandboxes: Sandboxes,
  task: Task,
  port: Port,
  work: (loaded: LoadedPort) => Promise<T>,
): Promise<T> {
  const target = targetOf(task);
  const graph = await portGraph(port, task.suite.target);
  const violations = audit(graph, task.forbid);
  const isSubmitted = port.refusal !== undefined || target.hasEntry(port);
  const unrunnable = (build: Build): Promise<T> =>
    work({ graph, violations, isSubmitted, build, run: () => Promise.resolve([]) });
  const refusal = port.refusal ?? unreadRefusal(graph) ?? '';
  if (violations.length > 0 || refusal !== '' || !target.hasEntry(port))
    return unrunnable({ log: refusal, diagnostics: refusal });

  // The judge's container starts while the port is being built.
  const starting = judgeSandbox(sandboxes, task);
  try {
    const [sandbox, build] = await Promise.all([starting, target.build(port, sandboxes)]);
    if (build.product === undefined) return await unrunnable(build);
    const { files, links } = build.product;
    await sandbox.put(JUDGE_FOLDER, files, { links, executable: target.isCompiled, asRoot: true });
    const program = { ...target.program(port, task.limits), jailed: true };
    const running = { sandbox, cpu: sandboxes.cpu, program, limits: task.limits };
    const run: LoadedPort['run'] = (cases) =>
      executeAll(running, cases, (execution, entry) => caseResultOf(task, entry, execution));
    return await work({ graph, violations, isSubmitted, build, run });
  } finally {
    starting.then(
      (sandbox) => sandbox.close(),
      () => undefined,
    );
  }
}
