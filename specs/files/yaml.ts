import { isNode, LineCounter, parseDocument } from 'yaml';
import type { Fault } from '../errors.ts';
import { schemaFaults, type ValuePath } from './schema.ts';
import { readText } from './text.ts';

export interface Settings<T> {
  value: T;
  /** A fault at the line of one value, for checks that a schema cannot make. */
  faultAt: (path: ValuePath, message: string) => Fault;
}

/** Reads a YAML or JSON file that must match a published schema. */
export function readSettings<T>(file: string, schema: string, faults: Fault[]): Settings<T> | undefined {
  const text = readText(file, faults);
  if (text === undefined) return undefined;
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  for (const { pos, message } of document.errors) {
    faults.push({ file, line: lineCounter.linePos(pos[0]).line, message: `expected valid YAML or JSON: ${message}` });
  }
  if (document.errors.length > 0) return undefined;

  const faultAt = (path: ValuePath, message: string): Fault => {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return { file, line: lineCounter.linePos(node.range[0]).line, message };
    return path.length === 0 ? { file, line: 1, message } : faultAt(path.slice(0, -1), message);
  };
  const value: unknown = document.toJS();
  const found = schemaFaults(schema, value);
  faults.push(...found.map(({ path, message }) => faultAt(path, message)));
  return found.length === 0 ? { value: value as T, faultAt } : undefined;
}
