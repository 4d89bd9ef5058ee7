import { Machine } from '../../images/machine.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { type CoverageProbe, placeOf, withCoverage } from '../../oracle/coverage/coverage.ts';
import type { FunctionSpan } from '../../oracle/coverage/probe.ts';
import { withOracle } from '../../oracle/oracle.ts';
import { type Recording, recordingOf } from '../../oracle/vet.ts';
import { byText, sha256 } from '../../specs/digest.ts';
import { InputError } from '../../specs/errors.ts';
import type { Share } from '../../specs/formats/suite.ts';
import { groupBy } from '../../specs/lists.ts';
import { didYouMean } from '../../specs/nearest.ts';
import { bytesField, type CaseLine, caseLineOf } from '../../specs/suite/cases.ts';
import { type Case, type DriverTask, hasDriver } from '../../specs/suite/task.ts';
import type { WorkOptions } from '../runs/events.ts';
import { loadTask } from '../targets/tasks.ts';

const COMMON_OUTPUTS = 10;

export interface InspectOptions extends WorkOptions {
  /** A suite, then `/<library>/<task>`. */
  task: string;
  /** Only the case on this line of `cases.jsonl`. */
  case?: number;
  /** Only the cases of this group. */
  group?: string;
  /** `false` leaves coverage unmeasured. */
  coverage?: boolean;
}

interface Printed {
  stdout?: string;
  stdoutBase64?: string;
}

/** `dropped` says how the oracle failed. */
export type InspectedCase = CaseLine & Printed & { line: number; dropped?: string };

export interface LibraryCoverage {
  files: (Share & { file: string })[];
  /** Every function with a line that no case executes, those with the most such lines first. */
  functions: (Share & { name: string; file: string; line: number })[];
}

export interface Inspection {
  id: string;
  cases: InspectedCase[];
  /** The outputs that several cases share, the most common first. `line` is that of the first such case. */
  common: (Printed & { count: number; line: number })[];
  /** `outputs` counts the distinct ones. */
  groups: { group: string; cases: number; dropped: number; outputs: number }[];
  coverage?: LibraryCoverage;
  /** Why the library's coverage could not be measured. */
  unmeasured?: string;
}

function chosenCases({ id, cases }: DriverTask, { case: line, group }: InspectOptions): Case[] {
  const groups = [...new Set(cases.flatMap((entry) => entry.group ?? []))];
  if (group !== undefined && !groups.includes(group))
    throw new InputError(`--group: ${id} has no group "${group}"${didYouMean(group, groups)}`);
  const chosen = cases.filter((entry) => (line ?? entry.line) === entry.line && (group ?? entry.group) === entry.group);
  if (chosen.length === 0) throw new InputError(`--case: no such case of ${id} first appears on line ${line}`);
  return chosen;
}

/** Counts the executed lines of each file and function. `all` holds each file's lines, as `file:line`. */
export function libraryCoverage(
  all: Map<string, { lines: Set<string> }>,
  spans: FunctionSpan[],
  executed: Set<string>,
): LibraryCoverage {
  const shareOf = (lines: string[]): Share => ({
    executed: lines.filter((line) => executed.has(line)).length,
    total: lines.length,
  });
  const linesOf = new Map(
    [...all].map(([file, { lines }]) => [file, [...lines].map((point) => ({ point, ...placeOf(point) }))]),
  );
  const functions = spans.map(({ name, file, first, last }) => {
    const inside = linesOf.get(file)?.filter(({ line }) => line >= first && line <= last) ?? [];
    return { name, file, line: first, ...shareOf(inside.map(({ point }) => point)) };
  });
  const missed = (share: Share): number => share.total - share.executed;
  return {
    files: [...all]
      .map(([file, { lines }]) => ({ file, ...shareOf([...lines]) }))
      .filter(({ total }) => total > 0)
      .sort((a, b) => missed(b) - missed(a) || byText(a.file, b.file)),
    functions: functions.filter((each) => missed(each) > 0).sort((a, b) => missed(b) - missed(a)),
  };
}

async function measure(probe: CoverageProbe, cases: Case[]): Promise<Pick<Inspection, 'coverage' | 'unmeasured'>> {
  if (probe.scope !== 'library') return { unmeasured: probe.reason };
  const { lines } = await probe.measureTogether(cases);
  return { coverage: libraryCoverage(await probe.totals(), await probe.functions(), lines) };
}

async function inspectCases(sandboxes: Sandboxes, task: DriverTask, cases: Case[], options: InspectOptions) {
  const ran = await withOracle(sandboxes, task, (oracle) =>
    oracle.run(cases, (execution, entry): Case & Recording => ({ ...entry, ...recordingOf(execution) })),
  );
  const usable = ran.filter((entry) => 'stdout' in entry);
  const byOutput = (some: typeof usable) => [...groupBy(some, ({ stdout }) => sha256(stdout)).values()];
  const common = byOutput(usable)
    .flatMap(([first, ...others]) => (first && others.length > 0 ? [{ first, count: others.length + 1 }] : []))
    .sort((a, b) => b.count - a.count)
    .slice(0, COMMON_OUTPUTS);
  return {
    id: task.id,
    cases: ran.map((entry) => ({
      ...{ line: entry.line, group: entry.group, ...caseLineOf(entry) },
      ...('stdout' in entry ? bytesField('stdout', entry.stdout) : { dropped: entry.dropped }),
    })),
    common: common.map(({ first, count }) => ({ count, line: first.line, ...bytesField('stdout', first.stdout) })),
    groups: [...groupBy(ran, ({ group }) => group ?? '')].map(([group, members]) => {
      const printed = members.filter((entry) => 'stdout' in entry);
      const dropped = members.length - printed.length;
      return { group, cases: members.length, dropped, outputs: byOutput(printed).length };
    }),
    ...(options.coverage !== false && (await withCoverage(sandboxes, task, (probe) => measure(probe, usable)))),
  };
}

/** Runs a task's cases once, whatever its lock says, and tells its author what they print and what they leave unreached. */
export async function inspect(options: InspectOptions): Promise<Inspection> {
  const task = loadTask(options.task);
  if (!hasDriver(task)) throw new InputError(`${task.id} is judged by a check script, so it has no outputs to show`);
  const cases = chosenCases(task, options);
  return Machine.use(options, (sandboxes) => inspectCases(sandboxes, task, cases, options));
}
