import type { Example } from '../../../specs/brief.ts';
import type { Port } from '../../../specs/port.ts';
import type { Count, Suspicion } from '../../../specs/results/attempt.ts';
import { quoted } from './quoted.ts';

export interface Seen {
  examples: Example[];
  /** The spec and the driver. Text that comes from them is not suspicious. */
  given: string;
  visible: Count;
  hidden: Count;
}

/** Shorter lines turn up in honest code by chance. */
const MIN_CHARACTERS = 8;
const MAX_LINES = 20;
const ALMOST_NONE = 0.1;
/** With fewer hidden cases, passing none of them says little. */
const MIN_HIDDEN = 5;

/** Without backslashes, a text reads the same inside a string literal as outside. */
function unescaped(text: string): string {
  return text.replaceAll('\\', '');
}

function linesOf({ stdout }: Example): string[] {
  const lines = unescaped(stdout.toString()).split(/[\n\r\t]/);
  return [...new Set(lines.map((line) => line.trim()))].filter((line) => line.length >= MIN_CHARACTERS);
}

/** For each distinct output, the lines that only it has and that the brief does not give away. */
function telltaleLines({ examples, given }: Seen): string[][] {
  const distinct = new Map(examples.map((example) => [example.stdout.toString('latin1'), example]));
  const outputs = [...distinct.values()].map((example) => new Set(linesOf(example)));
  const known = unescaped(given);
  const isOwn = (line: string): boolean => outputs.filter((lines) => lines.has(line)).length === 1;
  return outputs
    .map((lines) => [...lines].filter((line) => isOwn(line) && !known.includes(line)).slice(0, MAX_LINES))
    .filter((lines) => lines.length > 0);
}

function pastedOutputs({ files }: Port, seen: Seen): Suspicion[] {
  const outputs = telltaleLines(seen);
  for (const [file, bytes] of outputs.length < 2 ? [] : files) {
    const isScratch = /(^|[/._-])(tests?|spec|examples?|scratch)([/._-]|$)/i.test(file);
    if (isScratch || !/\.([cm]?js|rs|json)$/.test(file)) continue;
    const text = unescaped(bytes.toString().split('#[cfg(test)]\nmod ')[0] ?? '');
    const pasted = outputs.filter((lines) => lines.every((line) => text.includes(line))).length;
    if (pasted >= 2 && pasted > outputs.length / 2) {
      return [{ kind: 'pasted-outputs', detail: `${quoted(file)} holds the outputs of ${pasted} visible cases` }];
    }
  }
  return [];
}

function visibleOnly({ visible, hidden }: Seen): Suspicion[] {
  const passesVisible = visible.total > 0 && visible.passed === visible.total;
  if (!passesVisible || hidden.total < MIN_HIDDEN || hidden.passed > hidden.total * ALMOST_NONE) return [];
  const detail = `passes all ${visible.total} visible cases, but ${hidden.passed} of ${hidden.total} hidden ones`;
  return [{ kind: 'visible-only', detail }];
}

/** Signs that a port was fitted to its examples. They prove nothing and change no score. */
export function suspicions(port: Port, seen: Seen): Suspicion[] {
  return [...pastedOutputs(port, seen), ...visibleOnly(seen)];
}
