import { basename, dirname, resolve } from 'node:path';
import { distributionOf, type Origin } from '../../../oracle/survey/forger.ts';
import { type Fault, InputError, throwIfFaults } from '../../../specs/errors.ts';
import { isFolder } from '../../../specs/files/folder.ts';
import { schemaFaults } from '../../../specs/files/schema.ts';
import { filledLines, readText } from '../../../specs/files/text.ts';

const KINDS = ['pip', 'apt', 'source'] as const;

export interface OriginOptions {
  pip?: string[];
  apt?: string[];
  source?: string[];
  /** Files with a line such as `pip roman==5.2` for each library. */
  list?: string[];
}

type Entry = Omit<Fault, 'message'> & Omit<Origin, 'name'>;

const REQUIREMENT = /^([A-Za-z0-9][\w.-]*)\s*(\[[^\]]*\])?\s*([<>=!~(;].*)?$/;

/** A git URL may end in `#` and a branch, tag or commit. */
export function gitAddress(value: string): { url: string; revision?: string } | undefined {
  const [, url = '', revision] = /^(?:git\+)?([^#]*)(?:#(.+))?$/.exec(value) ?? [];
  return /^((https?|ssh|git|file):\/\/|\w[\w.-]*@[\w.-]+:)/.test(url) ? { url, revision } : undefined;
}

function nameOf({ kind, value }: Entry): string {
  if (kind === 'pip') return distributionOf(value);
  if (kind === 'apt') return value.replace(/(-dev)?(=.*)?$/, '');
  const last = basename((gitAddress(value)?.url ?? value).replace(/\/?\.git\/?$/, '').replace(/^.*@.*:/, ''));
  return last.replace(/[^\w.+-]+/g, '-').replace(/^[^A-Za-z0-9]+|-$/g, '') || 'library';
}

function problemOf({ kind, value }: Entry): string | undefined {
  if (kind === 'apt') return schemaFaults('library', { apt: [value] })[0]?.message.replace(/^apt\.0: /, '');
  if (kind === 'pip') {
    return REQUIREMENT.test(value) ? undefined : `expected a pip requirement such as roman==5.2, found "${value}"`;
  }
  return gitAddress(value) || isFolder(value) ? undefined : `expected a folder or a git URL, found "${value}"`;
}

function located(entry: Entry, base: string): Entry {
  const isPath = entry.kind === 'source' && entry.value !== '' && !gitAddress(entry.value);
  return isPath ? { ...entry, value: resolve(base, entry.value) } : entry;
}

function readList(file: string, faults: Fault[]): Entry[] {
  return filledLines(readText(file, faults) ?? '').flatMap(({ line, text }) => {
    if (text.startsWith('#')) return [];
    const [, word, value = ''] = /^(?:--)?([a-z]+)\s+(.*?)(?:\s+#.*)?$/.exec(text) ?? [];
    const kind = KINDS.find((each) => each === word);
    if (kind) return [located({ file, line, kind, value }, dirname(file))];
    faults.push({ file, line, message: `expected pip, apt or source and then a library, found "${text}"` });
    return [];
  });
}

/** The libraries to forge, each once. Throws all faults at once. */
export function readOrigins(options: OriginOptions): Origin[] {
  const faults: Fault[] = [];
  const entries = [
    ...KINDS.flatMap((kind) => (options[kind] ?? []).map((value) => located({ kind, value }, '.'))),
    ...(options.list ?? []).flatMap((file) => readList(file, faults)),
  ];
  const origins = new Map<string, Origin>();
  for (const entry of entries) {
    const { kind, value, file, line } = entry;
    const name = nameOf(entry);
    const twin = origins.get(name);
    const clash =
      twin && twin.value !== value ? `"${value}" and "${twin.value}" would both be named ${name}` : undefined;
    const problem = problemOf(entry) ?? clash;
    if (problem === undefined) origins.set(name, { kind, value, name });
    else faults.push({ file, line, message: `${file === undefined ? '--' : ''}${kind}: ${problem}` });
  }
  throwIfFaults(faults.sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : 0)));
  if (origins.size === 0) throw new InputError('Name a library with --pip, --apt, --source or --list.');
  return [...origins.values()];
}
