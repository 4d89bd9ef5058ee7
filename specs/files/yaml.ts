import { isNode, LineCounter, parseDocument, visit } from 'yaml';
import { type Fault, messageOf } from '../errors.ts';
import { schemaFaults, type ValuePath } from './schema.ts';
import { readText } from './text.ts';

/** Parsing YAML is slow, and a file of settings is a few pages at most. */
const MAX_SETTINGS_MB = 1;

export interface Settings<T> {
  value: T;
  /** A fault at the line of one value, for checks that a schema cannot make. */
  faultAt: (path: ValuePath, message: string) => Fault;
}

/** Reads a YAML or JSON file that must match a published schema. */
export function readSettings<T>(file: string, schema: string, faults: Fault[]): Settings<T> | undefined {
  const text = readText(file, faults, MAX_SETTINGS_MB);
  if (text === undefined) return undefined;
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const before = faults.length;
  const invalid = (offset: number, cause: string): void =>
    void faults.push({
      file,
      line: lineCounter.linePos(offset).line,
      message: `expected valid YAML or JSON: ${cause}`,
    });
  for (const { pos, message } of document.errors) invalid(pos[0], message);
  let value: unknown;
  try {
    const anchors = new Set<string | undefined>();
    visit(document, {
      Value: (_, node) => void anchors.add(node.anchor),
      Alias(_, { source, range }) {
        if (!anchors.has(source)) invalid(range?.[0] ?? 0, `*${source} names no anchor; put a glob in quotes`);
      },
    });
    if (faults.length === before) value = document.toJS();
  } catch (error) {
    invalid(0, messageOf(error));
  }
  if (faults.length > before) return undefined;

  const faultAt = (path: ValuePath, message: string): Fault => {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return { file, line: lineCounter.linePos(node.range[0]).line, message };
    return path.length === 0 ? { file, line: 1, message } : faultAt(path.slice(0, -1), message);
  };
  const found = schemaFaults(schema, value);
  faults.push(...found.map(({ path, message }) => faultAt(path, message)));
  return found.length === 0 ? { value: value as T, faultAt } : undefined;
}
