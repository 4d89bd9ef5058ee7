import jsonc, { type Node, type ParseError } from 'jsonc-parser';
import { type Fault, MAX_FAULTS } from '../errors.ts';
import { jsonIn } from '../json-values.ts';
import { schemaFaults } from './schema.ts';
import { filledLines, readText } from './text.ts';

interface Place {
  file: string;
  /** The line of the file on which the text starts. */
  line: number;
}

function lineAt(text: string, offset: number, start: number): number {
  return start + text.slice(0, offset).split('\n').length - 1;
}

/** Parses with positions. This parser recurses, so it gives up on text that is nested too deeply. */
function treeOf(text: string, errors?: ParseError[]): Node | undefined {
  try {
    return jsonc.parseTree(text, errors, { disallowComments: true });
  } catch {
    return undefined;
  }
}

function syntaxFault(text: string, { file, line }: Place): Fault {
  const errors: ParseError[] = [];
  treeOf(text, errors);
  const [first] = errors;
  const cause = first && jsonc.printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
  const message = `expected valid JSON${cause === undefined ? '' : `: ${cause.toLowerCase()}`}`;
  return { file, line: lineAt(text, first?.offset ?? 0, line), message };
}

function parseChecked<T>(text: string, schema: string, place: Place, faults: Fault[]): T | undefined {
  const value = jsonIn(text);
  if (value === undefined) {
    faults.push(syntaxFault(text, place));
    return undefined;
  }
  const found = schemaFaults(schema, value);
  const tree = found.length > 0 ? treeOf(text) : undefined;
  for (const { path, message } of found) {
    const offset = (tree && jsonc.findNodeAtLocation(tree, path)?.offset) ?? tree?.offset ?? 0;
    faults.push({ file: place.file, line: lineAt(text, offset, place.line), message });
  }
  return found.length === 0 ? (value as T) : undefined;
}

/** Reads a JSON file that must match a published schema. */
export function readJson<T>(file: string, schema: string, faults: Fault[]): T | undefined {
  const text = readText(file, faults);
  return text === undefined ? undefined : parseChecked<T>(text, schema, { file, line: 1 }, faults);
}

/** Reads the valid lines of a JSON Lines file, and reports the others. */
export function readJsonLines<T>(file: string, schema: string, faults: Fault[]): { line: number; value: T }[] {
  const before = faults.length;
  return filledLines(readText(file, faults) ?? '').flatMap(({ line, text }) => {
    if (faults.length - before > MAX_FAULTS) return [];
    const value = parseChecked<T>(text, schema, { file, line }, faults);
    return value === undefined ? [] : [{ line, value }];
  });
}

/** The form in which we write JSON files. */
export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}
