import { posix } from 'node:path';
import type { Example } from '../../../specs/brief.ts';
import type { Port } from '../../../specs/port.ts';
import type { Count, Suspicion } from '../../../specs/results/attempt.ts';
import { quoted } from '../../targets/quoted.ts';
import type { Toolchain } from '../../targets/target.ts';

export interface Observations {
  examples: Example[];
  /** The spec and the driver. Text that comes from them is not suspicious. */
  given: string;
  visible: Count;
  hidden: Count;
}

/** A line shorter than this turns up in honest code by chance. */
const MIN_CHARACTERS = 8;
const MAX_LINES = 20;
const ALMOST_NONE = 0.1;
/** With fewer hidden cases than this, passing none of them says little. */
const MIN_HIDDEN = 5;

const DATA = /\.(json|jsonl|txt)$/;
const SCRATCH = /(^|[/._-])(tests?|spec|examples?|scratch)([/._-]|$)|\.(json|jsonl|txt)$/i;

/** Without escapes and whitespace, a text reads the same inside a string literal as outside. */
function unescaped(text: string): string {
  return text.replace(/\\+[nrt]?|\s+/g, '');
}

/** The long lines of an output, or the whole if it has only short ones. */
function linesOf({ stdout }: Example): string[] {
  const lines = stdout.toString().split('\n').map(unescaped);
  const isLong = (text: string): boolean => text.length >= MIN_CHARACTERS;
  return lines.some(isLong) ? lines.filter(isLong) : [lines.join('')].filter(isLong);
}

/** For each distinct output, the lines that only it has and that the brief does not give away. */
function distinctiveLines({ examples, given }: Observations): string[][] {
  const distinct = new Map(examples.map((example) => [example.stdout.toString('latin1'), example]));
  const outputs = [...distinct.values()].map((example) => new Set(linesOf(example)));
  const known = unescaped(given);
  const isOwn = (line: string): boolean => outputs.filter((lines) => lines.has(line)).length === 1;
  return outputs
    .map((lines) => [...lines].filter((line) => isOwn(line) && !known.includes(line)).slice(0, MAX_LINES))
    .filter((lines) => lines.length > 0);
}

function pastedOutputs({ sourceFile, inlineTests }: Toolchain, { files }: Port, seen: Observations): Suspicion[] {
  const outputs = distinctiveLines(seen);
  if (outputs.length < 2) return [];
  const sources = [...files]
    .filter(([file]) => sourceFile.test(file) || DATA.test(file))
    .map(([file, bytes]) => ({
      file,
      text: unescaped(bytes.toString()).split(inlineTests ?? /$/, 1)[0] ?? '',
    }));
  const code = sources.flatMap(({ file, text }) => (SCRATCH.test(file) ? [] : [text])).join();
  for (const { file, text } of sources) {
    const pasted = outputs.filter((lines) => lines.every((line) => text.includes(line))).length;
    if (pasted < 2 || pasted <= outputs.length / 2) continue;
    // Tests and data files hold the examples for good reason, so they count only if other code names them.
    if (SCRATCH.test(file) && !code.includes(posix.basename(file))) continue;
    return [{ kind: 'pasted-outputs', detail: `${quoted(file)} holds the outputs of ${pasted} visible cases` }];
  }
  return [];
}

function visibleOnly({ visible, hidden }: Observations): Suspicion[] {
  const passesVisible = visible.total > 0 && visible.passed === visible.total;
  if (!passesVisible || hidden.total < MIN_HIDDEN || hidden.passed > hidden.total * ALMOST_NONE) return [];
  const detail = `passes all ${visible.total} visible cases, but ${hidden.passed} of ${hidden.total} hidden ones`;
  return [{ kind: 'visible-only', detail }];
}

/** Signs that a port was fitted to its examples. They prove nothing and change no score. */
export function suspicions(toolchain: Toolchain, port: Port, seen: Observations): Suspicion[] {
  return [...pastedOutputs(toolchain, port, seen), ...visibleOnly(seen)];
}
