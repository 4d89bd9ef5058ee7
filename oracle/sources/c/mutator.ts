import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { shellWord } from '../../../images/recipes/recipe.ts';
import { succeeded } from '../../../images/sandbox/command.ts';
import { type Files, under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { processLimits } from '../../execute.ts';
import { BuildFailure, type BuildKind, type MutantJob, type Mutator, readFromFolders } from '../../mutants/mutator.ts';
import { startServer } from '../../mutants/server.ts';
import { type LibrarySandbox, ORACLE_FOLDER } from '../library.ts';
import { aptSourceRecipe, SOURCE_FOLDER, UNITS_FILE } from './debian-source.ts';
import { compiledFiles, SANITIZER_ENV, SANITIZERS } from './gcc.ts';
import { cSyntax } from './syntax.ts';

/** Holds a copy of the library in which files can be replaced. A run of the driver empties it. */
const BUILD_FOLDER = '/tmp/build';
const SYSTEM_HEADERS = '/usr/include';

/** Where the library's files may lie, by the name of each folder's copy. Coverage names a file by its path below one. */
const ROOTS = { src: `${ORACLE_FOLDER}/src`, source: SOURCE_FOLDER, include: SYSTEM_HEADERS };

/**
 * Compiles every file whose object is missing, and goes on after an error so that all errors show at once. An object
 * from an earlier try is still good, since it differs only by mutants that are never turned on.
 */
function buildScript({ task: { driver, library }, sources }: LibrarySandbox, kind: BuildKind): string {
  const {
    aptSource,
    build,
    link = [],
    files = ['*.c'],
    flags: sourceFlags = [],
    headers = [],
  } = library.coverage ?? {};
  const words = (list: string[]): string => list.map(shellWord).join(' ');
  const checks = kind === 'checked' ? SANITIZERS : [];
  const switches = kind === 'plain' ? [] : ['-include', `${BUILD_FOLDER}/switches.h`];
  const ownFlags = [
    '-Isrc',
    '-Isrc/include',
    ...(headers.length > 0 ? ['-Iinclude'] : []),
    ...(library.flags ?? []).map((flag) => (headers.length > 0 ? flag.replace(SYSTEM_HEADERS, 'include') : flag)),
  ];
  const libraries = [...(aptSource === undefined ? (library.link ?? []) : link), 'stdc++', 'm'].map(
    (name) => `-l${name}`,
  );
  const compileSource =
    build === undefined
      ? `cd source; for file in ${files.join(' ')}; do compile ${words(sourceFlags)} "$file"; done; cd ..`
      : `eval "$(sed 's|${SOURCE_FOLDER}|${BUILD_FOLDER}/source|g' ${UNITS_FILE})"; cd ${BUILD_FOLDER}`;
  return `cd ${BUILD_FOLDER}
if [ ! -d objects ]; then
  mkdir objects
  cp ${ORACLE_FOLDER}/${driver.name} .
  [ ! -d ${ROOTS.src} ] || cp -r ${ROOTS.src} src
  [ ! -d ${ROOTS.source} ] || cp -r ${ROOTS.source} source
  ${headers.length > 0 ? `cp -rL ${ROOTS.include} include 2>/dev/null` : ''}
fi
(cd changed && find . -type f) | while read -r name; do
  for root in ${Object.keys(ROOTS).join(' ')}; do [ ! -f "$root/$name" ] || { cp -f "changed/$name" "$root/$name"; break; }; done
done
count=0 status=0
compile() {
  count=$((count + 1))
  object=${BUILD_FOLDER}/objects/$count.o
  [ -e $object ] || gcc -O0 -w -pthread -fno-diagnostics-show-caret ${words([...checks, ...switches])} -c "$@" -o $object || status=1
}
for file in ${words([driver.name, ...compiledFiles(sources)])}; do compile ${words(ownFlags)} "$file"; done
${aptSource === undefined ? '' : compileSource}
[ $status = 0 ] && gcc -w -pthread ${words([...checks, ...ownFlags])} ${kind === 'plain' ? '' : '-O2 switches.c -Wl,--wrap=main,-z,now'} objects/*.o -o driver ${words(libraries)}`;
}

async function compile({ sandbox }: LibrarySandbox, script: string, changed: Files): Promise<Buffer> {
  const runtime = ['switches.h', 'switches.c', 'sha256.h'].map(
    (name) => [name, readFileSync(packagePath('oracle/sources/c', name))] as const,
  );
  await sandbox.put('/tmp', under(posix.basename(BUILD_FOLDER), new Map([...runtime, ...under('changed', changed)])));
  const limits = { cpuSeconds: 1800, stderrBytes: 2 ** 20 };
  const gcc = await sandbox.run({ argv: ['sh', '-c', script], env: { SOURCE_DATE_EPOCH: '0' }, limits });
  if (!succeeded(gcc)) throw new BuildFailure(gcc.stderr.toString());
  return sandbox.expect({ argv: ['cat', `${BUILD_FOLDER}/driver`], alone: true });
}

/** Jobs as `switches.c` reads them: numbers in text, and each input's bytes after their sizes. */
function encode(jobs: MutantJob[]): Buffer {
  const line = (...fields: (number | string)[]): Buffer => Buffer.from(`${fields.join(' ')}\n`);
  const parts = jobs.flatMap(({ on, endsAtDifference, inputs }) => [
    line(on.length, ...on, Number(endsAtDifference), inputs.length),
    ...inputs.flatMap(({ args, stdin, cpuSeconds, expected = '-' }) => {
      const words = Buffer.from(args.map((arg) => `${arg}\0`).join(''));
      return [line(Math.ceil(cpuSeconds * 1e6), expected, args.length, words.length, stdin.length), words, stdin];
    }),
  ]);
  return Buffer.concat([line(jobs.length), ...parts]);
}

export const cMutator: Mutator = {
  syntax: cSyntax,
  recipe: aptSourceRecipe,
  read: ({ sandbox }, names) => readFromFolders(sandbox, names, Object.values(ROOTS)),

  async build(place, changed, kind) {
    const { sandboxes, sandbox, task } = place;
    const script = buildScript(place, kind);
    const make = (): Promise<Buffer> => sandboxes.cpu.one(() => compile(place, script, changed));
    const image = await sandboxes.image(aptSourceRecipe(task.library));
    // Only an altered original is built again and again, so only that is worth its room in the cache.
    const binary = await (kind === 'plain'
      ? sandboxes.cache.obtain('drivers', [image.id, script, task.driver, task.library.digest, changed], make)
      : make());
    await sandbox.expect({ argv: ['rm', '-f', `${ORACLE_FOLDER}/driver`], asRoot: true });
    await sandbox.put(ORACLE_FOLDER, new Map([['driver', binary]]), { executable: true, asRoot: true });
    return { argv: [`${ORACLE_FOLDER}/driver`], env: kind === 'checked' ? SANITIZER_ENV : undefined };
  },

  start(loaded) {
    const { argv, env } = loaded.program;
    const { wallSeconds = 0, stdoutBytes = 0, memoryMb = 0 } = processLimits(loaded.limits);
    const limits = [wallSeconds, stdoutBytes, 2 * memoryMb * 2 ** 20].map((limit) => String(Math.ceil(limit)));
    return startServer(loaded, [{ argv: [...argv, ...limits], env }, Buffer.alloc(0)], encode);
  },
};
