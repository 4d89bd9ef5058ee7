import type { Place, Unresolved } from '../../graph.ts';

export interface Exports {
  names: Set<string>;
  /** The files behind its `export * from`. */
  passedOn: string[];
  /** Whether it may have names that cannot be told: CommonJS, JSON, or a file that did not parse. */
  isOpen: boolean;
}

export interface ImportedName extends Place {
  name: string;
  from: string;
}

/** A name is sought in this many files behind `export *`. Past that it is taken to exist. */
const MAX_FILES = 100;

function offers(modules: Map<string, Exports>, from: string, name: string): boolean {
  const files = new Set([from]);
  for (const file of files) {
    const module = modules.get(file);
    if (module === undefined || module.isOpen || module.names.has(name) || files.size > MAX_FILES) return true;
    if (name !== 'default') for (const other of module.passedOn.slice(0, MAX_FILES)) files.add(other);
  }
  return false;
}

/** The imported names that their modules do not export. */
export function unmet(modules: Map<string, Exports>, imported: ImportedName[]): Unresolved[] {
  const candidates = new Map([...modules].map(([file, { names }]) => [file, [...names]]));
  return imported
    .filter(({ from, name }) => !offers(modules, from, name))
    .map((wanted) => ({ ...wanted, kind: 'export', candidates: candidates.get(wanted.from) ?? [] }));
}
