import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, filesOf, under, writeFolderAtomically } from '../specs/files/folder.ts';
import { packagePath } from '../specs/package.ts';
import { EMPTY_PORT, type Port } from '../specs/port.ts';
import type { Results } from '../specs/results/run.ts';
import { type CommandTiming, timeCommand } from './measure.ts';

/** Real tasks and their reference ports. Every case of one has the same shape, so the floor needs only one. */
export const KINDS = {
  javascript: {
    source: 'python',
    library: 'py2js/base58',
    task: 'encode',
    driver: 'driver.py',
    entry: 'main.mjs',
    args: (index: number): string[] => ['bitcoin', 'text', `case number ${index}`],
  },
  rust: {
    source: 'c',
    library: 'c2rust/xxhash',
    task: 'xxh64',
    driver: 'driver.c',
    entry: 'main.rs',
    args: (index: number): string[] => [String(index)],
  },
};

export type Kind = keyof typeof KINDS;

export interface Load {
  kind: Kind;
  attempts: number;
  cases: number;
  /** Whether all attempts hand in the same port. */
  isIdentical?: boolean;
}

/** The reference port, made unlike any other so that no cache knows it. */
export function distinctPort(kind: Kind): Port {
  const { library, task, entry } = KINDS[kind];
  const code = readFileSync(packagePath('suites', library, task, 'solution', entry), 'utf8');
  return { ...EMPTY_PORT, files: filesOf({ [entry]: `${code}// ${randomUUID()}\n` }) };
}

function filesOfLoad({ kind, attempts, cases, isIdentical }: Load): Files {
  const { source, library, task, driver, args } = KINDS[kind];
  const lines = Array.from({ length: cases }, (_, index) => `${JSON.stringify({ args: args(index) })}\n`);
  const taskFiles = filesOf({
    [driver]: readFileSync(packagePath('suites', library, task, driver)),
    'cases.jsonl': lines.join(''),
  });
  const shared = distinctPort(kind);
  const name = library.split('/')[1] ?? '';
  return new Map([
    [`${kind}/suite.json`, Buffer.from(JSON.stringify({ format: 1, name: kind, source, target: kind }))],
    [`${kind}/${name}/library.json`, readFileSync(packagePath('suites', library, 'library.json'))],
    ...Array.from({ length: attempts }, (_, index) => [
      ...under(`${kind}/${name}/t${index}`, taskFiles),
      ...under(`ports/${kind}/${name}/t${index}`, (isIdentical ? shared : distinctPort(kind)).files),
    ]).flat(),
  ]);
}

/** Suites and ports on disk, with the oracle's outputs cached. */
export interface Workload {
  suites: string[];
  /** Runs `portjudge judge`, and checks that every port passed. A second call finds the run folder finished. */
  judge(...flags: string[]): Promise<CommandTiming>;
}

export async function writeWorkload(scratch: string, loads: Load[]): Promise<Workload> {
  const cwd = join(scratch, randomUUID());
  await writeFolderAtomically(cwd, new Map(loads.flatMap((load) => [...filesOfLoad(load)])));
  const suites = loads.map(({ kind }) => join(cwd, kind));
  await timeCommand(['run', ...suites, '--only', '*/t0', '--agent', 'nop', '--out', 'warm'], { cwd });
  return {
    suites,
    async judge(...flags) {
      const timing = await timeCommand(
        ['judge', ...suites, '--submissions', 'ports', '--out', 'run', '--json', ...flags],
        { cwd },
      );
      const { summary } = JSON.parse(timing.stdout) as Results;
      if (summary.allPassRate !== 1) throw new Error(`not every port passed: ${JSON.stringify(summary)}`);
      return timing;
    },
  };
}
