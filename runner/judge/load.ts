import type { Sandbox, Sandboxes } from '../../images/sandboxes.ts';
import { executeAll } from '../../oracle/execute.ts';
import type { Example } from '../../specs/brief.ts';
import { type Port, refusedPort } from '../../specs/port.ts';
import type { Violation } from '../../specs/results/attempt.ts';
import { PORT_ROOT, type PortGraph } from '../targets/graph.ts';
import { portGraph } from './audit/read-graph.ts';
import type { Task } from '../../specs/suite/task.ts';
import { auditOffThread } from './audit/thread.ts';
import { type CaseResult, caseResultOf } from './case-result.ts';
import { toolchainOf } from '../targets/function-registry.ts';
import type { Build, Toolchain } from '../targets/target.ts';

/** What is known about a port before any case has run. */
export interface Inspection {
  toolchain: Toolchain;
  graph: PortGraph;
  /** The violations that the audit of the source found. */
  violations: Violation[];
  isSubmitted: boolean;
  build: Build;
}

/** A port that is audited, built and waiting in a judge's container. */
export interface LoadedPort extends Inspection {
  /** Runs the cases, and may be called any number of times. It gives no results if the port cannot run. */
  run<C extends Example>(cases: readonly C[]): Promise<CaseResult<C>[]>;
}

function judgeSandbox(sandboxes: Sandboxes, task: Task): Promise<Sandbox> {
  const { images, isCompiled } = toolchainOf(task);
  return sandboxes.open(images.judge, {
    role: 'judge',
    task: task.id,
    // The supervisor enforces a case's limit. The container gets twice that, because a runtime may cap its heap at half.
    memoryMb: 2 * task.limits.memoryMb,
    folders: { [PORT_ROOT]: { sizeMb: isCompiled ? 136 : 64, executable: isCompiled } },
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
  const toolchain = toolchainOf(task);
  const forbid = task.kind === 'port' ? task.forbid : [];
  const { graph, violations } =
    task.kind === 'port'
      ? await auditOffThread({ port, target: task.target, forbid }, sandboxes.signal)
      : { graph: await portGraph(port, toolchain), violations: [] };
  const refusal = port.refusal ?? unreadRefusal(graph) ?? '';
  const found = { toolchain, graph, violations, isSubmitted: refusal !== '' || toolchain.hasEntry(port) };
  const unrunnable = (build: Build): Promise<T> => work({ ...found, build, run: () => Promise.resolve([]) });
  if (violations.length > 0 || refusal !== '' || !found.isSubmitted)
    return unrunnable({ log: refusal, diagnostics: refusal });

  // The judge's container starts while the port is being built.
  const starting = judgeSandbox(sandboxes, task);
  try {
    const [sandbox, build] = await Promise.all([starting, toolchain.build(port, sandboxes, task.id)]);
    if (build.product === undefined) return await unrunnable(build);
    const { files, links } = build.product;
    const install = (into: Sandbox): Promise<void> =>
      into.put(PORT_ROOT, files, { links, executable: toolchain.isCompiled, asRoot: true });
    const openTwin = async (): Promise<Sandbox> => {
      const twin = await judgeSandbox(sandboxes, task);
      await install(twin).catch((error: unknown) => {
        twin.close();
        throw error;
      });
      return twin;
    };
    await install(sandbox);
    const program = { ...toolchain.program(port, { limits: task.limits, forbid }), restricted: true };
    const running = { sandbox, cpu: sandboxes.cpu, program, limits: task.limits, openTwin };
    const run: LoadedPort['run'] = (cases) =>
      executeAll(running, cases, (execution, entry) => caseResultOf(task, entry, execution));
    return await work({ ...found, build, run });
  } finally {
    starting.then(
      (sandbox) => sandbox.close(),
      () => undefined,
    );
  }
}
