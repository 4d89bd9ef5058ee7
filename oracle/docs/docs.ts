import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Cache } from '../../images/host/cache.ts';
import { PYTHON_PATH } from '../../images/recipes/oracles.ts';
import { describeExit, succeeded } from '../../images/sandbox/command.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { LastingError } from '../../specs/errors.ts';
import { type Files, filesOf, readFolder, under } from '../../specs/files/folder.ts';
import { packagePath } from '../../specs/package.ts';
import type { Library, PortTask } from '../../specs/suite/task.ts';
import { lastLine } from '../../specs/visible.ts';
import { distributionOf } from '../survey/forger.ts';
import { withoutBodies } from './header.ts';
import { docsRecipe, FETCHED, TOOLS_FOLDER } from './recipe.ts';

const FOLDER = '/docs';
const FOLDERS = { ...FETCHED, src: `${FOLDER}/src` };
const LIMITS = { cpuSeconds: 300, stdoutBytes: 64 * 2 ** 20, stderrBytes: 2 ** 20 };

const script = (): Buffer => readFileSync(packagePath('oracle/docs/pages.py'));

/** The key holds the image's recipe and not its id, so that pages in the cache can be found without an engine. */
function cacheKey(library: Library): unknown {
  return [docsRecipe(library), library.docs, library.digest, script()];
}

async function extract(sandboxes: Sandboxes, library: Library): Promise<Buffer> {
  const { docs = {}, pip: [own = ''] = [] } = library;
  const request = {
    tools: TOOLS_FOLDER,
    readme: docs.readme ? distributionOf(own) : undefined,
    docstrings: docs.docstrings ?? [],
    exclude: docs.exclude ?? [],
    folders: Object.entries(FOLDERS).flatMap(([key, folder]) => {
      const globs = docs[key as keyof typeof FOLDERS];
      return globs ? [{ key, folder, globs }] : [];
    }),
  };
  const files = new Map([...under('src', readFolder(join(library.folder, 'src'))), ['pages.py', script()]]);
  const options = { role: 'oracle', memoryMb: 2048, folders: { [FOLDER]: { sizeMb: 1024 } } };
  const run = await sandboxes.use(docsRecipe(library), options, async (sandbox) => {
    await sandbox.put(FOLDER, files, { asRoot: true });
    const env = { PYTHONPATH: FOLDERS.src, PYTHONHASHSEED: '0' };
    const command = { argv: [PYTHON_PATH, '-P', `${FOLDER}/pages.py`], env, limits: LIMITS };
    return sandboxes.cpu.one(() => sandbox.run(command, Buffer.from(JSON.stringify(request))));
  });
  if (succeeded(run)) return run.stdout;
  const cause = lastLine(run.stderr.toString()) || `reading its docs failed (${describeExit(run)})`;
  throw new LastingError(`${join(library.folder, 'library.json')}: ${cause}`);
}

function pagesOf(extracted: Buffer): Files {
  const pages = Object.entries(JSON.parse(extracted.toString()) as Record<string, string>).map(([path, page]) => {
    const text = page.replaceAll('\r\n', '\n');
    return [path, /\.(h|hh|hpp)$/i.test(path) ? withoutBodies(text) : text] as const;
  });
  return filesOf(Object.fromEntries(pages));
}

/** The documentation that `library.json` names, as text. */
export async function libraryDocs(sandboxes: Sandboxes, library: Library): Promise<Files> {
  if (library.docs === undefined) return new Map();
  return pagesOf(await sandboxes.cache.obtain('docs', cacheKey(library), () => extract(sandboxes, library)));
}

function withPages(task: PortTask, docs: Files): PortTask {
  return docs.size === 0 ? task : { ...task, pages: new Map([...(task.pages ?? []), ...under('library', docs)]) };
}

/** The task with its library's documentation after its own reference pages. */
export async function withDocs(sandboxes: Sandboxes, task: PortTask): Promise<PortTask> {
  return withPages(task, await libraryDocs(sandboxes, task.library));
}

/** Does the same without an engine, if the cache allows. */
export async function withCachedDocs(cache: Cache, task: PortTask): Promise<PortTask | undefined> {
  if (task.library.docs === undefined) return task;
  const extracted = await cache.find('docs', cacheKey(task.library));
  return extracted && withPages(task, pagesOf(extracted));
}
