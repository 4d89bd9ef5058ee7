import { posix } from 'node:path';
import pLimit from 'p-limit';
import picomatch from 'picomatch';
import { C_ORACLE } from '../../../images/recipes/oracles.ts';
import { describeExit, succeeded } from '../../../images/sandbox/command.ts';
import { LastingError } from '../../../specs/errors.ts';
import type { Input } from '../../../specs/suite/task.ts';
import {
  COUNTS_FOLDER,
  type Coverage,
  type CoverageSetup,
  type Instrument,
  measuringLimits,
  unionOf,
} from '../../coverage/probe.ts';
import { executeAll } from '../../execute.ts';
import { libraryRecipe, ORACLE_FOLDER } from '../library.ts';
import { aptSourceRecipe, OBJECTS_FOLDER, SOURCE_FOLDER } from './debian-source.ts';
import { compiledFiles } from './gcc.ts';
import { readFunctions, readGcov } from './gcov-report.ts';

const BINARY = `${COUNTS_FOLDER}/driver`;

/** gcov wants each object's notes beside its counts. */
const LINK_NOTES = `for notes in ${OBJECTS_FOLDER}/*.gcno; do [ ! -e "$notes" ] || ln -s "$notes" .; done`;

const REPORT = 'gcov --json-format --stdout --branch-probabilities';

/** Gives the name that reports use for a path, or undefined if the file is not measured. */
function namer({ task, scope }: CoverageSetup): (path: string) => string | undefined {
  const { name } = task.driver;
  if (scope === 'driver') return (path) => (path === `${ORACLE_FOLDER}/${name}` ? name : undefined);
  const headers = task.library.coverage?.headers?.map((path) => posix.resolve('/', path)) ?? [];
  const isExcluded = picomatch(task.library.coverage?.exclude ?? []);
  const nameOf = (path: string): string | undefined => {
    const folder = [`${ORACLE_FOLDER}/src`, SOURCE_FOLDER].find((root) => path.startsWith(`${root}/`));
    if (folder !== undefined) return posix.relative(folder, path);
    const isHeader = headers.some((root) => path === root || path.startsWith(`${root}/`));
    return isHeader ? path.replace(/^\/usr\/include\//, '') : undefined;
  };
  return (path) => [nameOf(path)].find((found) => found !== undefined && !isExcluded(found));
}

async function compile({ sandboxes, task, sandbox, scope, sources }: CoverageSetup): Promise<void> {
  const { flags = [], link = [], coverage } = task.library;
  const objects = scope === 'library' && coverage?.aptSource !== undefined ? `${OBJECTS_FOLDER}/*.o` : '';
  const units = [task.driver.name, ...compiledFiles(sources)];
  const gcc = async (script: string, args: string[]): Promise<void> => {
    const run = await sandbox.run({
      argv: ['sh', '-c', script, 'sh', '--coverage', '-w', '-pthread', '-Isrc', '-Isrc/include', ...flags, ...args],
      cwd: ORACLE_FOLDER,
      env: { SOURCE_DATE_EPOCH: '0' },
      limits: { cpuSeconds: 600, stderrBytes: 1024 },
    });
    if (succeeded(run)) return;
    throw new LastingError(`compiling for gcov failed (${describeExit(run)}):\n${run.stderr.toString().trim()}`);
  };
  await sandboxes.cpu.one(async () => {
    for (const [index, unit] of units.entries()) {
      await gcc('gcc "$@"', ['-O0', '-c', unit, '-o', `${COUNTS_FOLDER}/unit-${index}.o`]);
    }
    const libraries = [...(objects === '' ? link : (coverage?.link ?? [])), 'stdc++', 'm'].map((name) => `-l${name}`);
    await gcc(`gcc ${COUNTS_FOLDER}/*.o ${objects} "$@"`, ['-o', BINARY, ...libraries]);
  });
  if (objects !== '') await sandbox.expect({ argv: ['sh', '-c', LINK_NOTES], cwd: COUNTS_FOLDER });
}

export const gcov: Instrument = {
  hasSources: ({ library: { coverage } }, sources) =>
    sources.length > 0 || coverage?.aptSource !== undefined || Boolean(coverage?.headers?.length),

  recipe: ({ library }, scope) => (scope === 'library' ? aptSourceRecipe(library) : libraryRecipe(C_ORACLE, library)),

  async attach(setup) {
    const { sandboxes, task, sandbox, scope } = setup;
    await compile(setup);
    const report = async (script: string): Promise<string> =>
      String(await sandboxes.cpu.one(() => sandbox.expect({ argv: ['sh', '-c', script], cwd: COUNTS_FOLDER })));
    const notes = await report(`${REPORT} ./*.gcno 2>/dev/null`);
    const totals = readGcov(notes, namer(setup), 'all');
    if (unionOf(totals.values()).lines.size === 0) throw new LastingError('gcov found no line of the library');

    const program = { argv: [BINARY], env: { GCOV_PREFIX: COUNTS_FOLDER, GCOV_PREFIX_STRIP: '99' } };
    const loaded = { sandbox, cpu: sandboxes.cpu, program, limits: measuringLimits(task) };
    // Counts add up in one folder, so measurements take turns.
    const inTurn = pLimit(1);
    const measureTogether = (inputs: readonly Input[]): Promise<Coverage> =>
      inTurn(async () => {
        await executeAll(loaded, inputs, () => undefined);
        const executed = await report(`${REPORT} ./*.gcda 2>/dev/null; rm -f ./*.gcda`);
        return unionOf(readGcov(executed, namer(setup), 'executed').values());
      });
    return {
      scope,
      isQuickerTogether: true,
      measure: (inputs) => Promise.all(inputs.map((input) => measureTogether([input]))),
      measureTogether,
      totals: () => Promise.resolve(totals),
      functions: () => Promise.resolve(readFunctions(notes, namer(setup))),
    };
  },
};
