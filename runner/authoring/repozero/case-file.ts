import { isUtf8 } from 'node:buffer';
import type { Fault } from '../../../specs/errors.ts';
import { filledLines, orThrow, readSource } from '../../../specs/files/text.ts';
import { caseLineProblem } from '../../../specs/suite/cases.ts';
import { shorten } from '../../../specs/visible.ts';
import type { Pair, Values } from './pair.ts';
import { loads } from './python-json.ts';
import { repr, str } from './python-text.ts';

const DRIVER_PATH = /^(\w[\w.+-]*)\/((?:\w[\w.+-]*\/)*(test\d+)(\.\w+))$/;

/** One line of a case file of upstream's. */
export interface UpstreamCase {
  file: string;
  line: number;
  library: string;
  /** `testN` */
  task: string;
  /** From the library's folder. */
  driverPath: string;
  values: Values;
}

function parseLine(pair: Pair, bytes: Buffer): Omit<UpstreamCase, 'file' | 'line'> | string {
  if (!isUtf8(bytes)) return 'expected UTF-8 text';
  const fields = loads(bytes.toString());
  if (fields === undefined) return `expected valid JSON, found ${shorten(bytes.toString(), 100)}`;
  if (!(fields instanceof Map)) return 'expected a JSON object';
  const named = fields.get(pair.driverKey);
  const [, library, driverPath, task, extension] = (typeof named === 'string' && DRIVER_PATH.exec(named)) || [];
  if (library === undefined || driverPath === undefined || task === undefined || extension !== pair.extension) {
    const found = named === undefined ? 'none' : shorten(repr(named), 100);
    return `expected a "${pair.driverKey}" such as <library>/test1${pair.extension}, found ${found}`;
  }
  fields.delete(pair.driverKey);
  return { library, task, driverPath, values: [...fields].map(([name, value]) => [name, str(value)]) };
}

function argumentProblem(args: string[]): string | undefined {
  if (args.some((text) => text.includes('\0'))) return 'expected arguments without NUL, which no program can be given';
  // Its advice on stdin is for authors of suites.
  return caseLineProblem({ args })?.split(';')[0];
}

/** The lines of the wanted tasks. A line that names no task may be of any, so it is always a fault. */
export function readCaseFile(
  pair: Pair,
  file: string,
  isWanted: (id: string) => boolean,
  faults: Fault[],
): UpstreamCase[] {
  const bytes = orThrow((unreadable) => readSource(file, unreadable));
  // One byte a character, so that a line which is not UTF-8 spoils no other.
  return filledLines(bytes.toString('latin1')).flatMap(({ line, text }) => {
    const parsed = parseLine(pair, Buffer.from(text, 'latin1'));
    if (typeof parsed !== 'string' && !isWanted(`${parsed.library}/${parsed.task}`)) return [];
    const message = typeof parsed === 'string' ? parsed : argumentProblem(pair.argsOf(parsed.values));
    if (message !== undefined) faults.push({ file, line, message });
    return message === undefined && typeof parsed !== 'string' ? [{ ...parsed, file, line }] : [];
  });
}
