import type { Port } from '../../../specs/port.ts';
import type { Named } from '../graph.ts';
import { textAt } from '../paths.ts';

/** A port without a `go.mod` is built as this module, so it imports its own folders as `port/NAME`. */
export const DEFAULT_MODULE = 'port';

/** The top folders of the standard library. */
const STANDARD = new Set(
  `archive bufio bytes cmp compress container context crypto database debug embed encoding errors expvar flag fmt go hash
  html image index io iter log maps math mime net os path plugin reflect regexp runtime slices sort strconv strings
  structs sync syscall testing text time unicode unique unsafe weak`.split(/\s+/),
);

export function isStandard(path: string): boolean {
  return STANDARD.has(path.split('/', 1)[0] ?? '');
}

/** The module's name, and the other modules that its `go.mod` asks for. */
export function readModule(port: Port): { name: string; required: Named[] } {
  const module = { name: DEFAULT_MODULE, required: [] as Named[] };
  let block: string | undefined;
  for (const [index, line] of (textAt(port, 'go.mod') ?? '').split('\n').entries()) {
    const words: string[] = line.split('//', 1)[0]?.match(/[()]|[^\s()"`]+/g) ?? [];
    const [directive, subject] = block === undefined ? words : [block, ...words];
    if (subject === '(') block = words.includes(')') ? undefined : directive;
    else if (subject === ')') block = undefined;
    else if (subject !== undefined && directive === 'module') module.name = subject;
    else if (subject !== undefined && (directive === 'require' || directive === 'replace')) {
      module.required.push({ name: subject, file: 'go.mod', line: index + 1 });
    }
  }
  return module;
}
