import type { Definition } from '../../../oracle/survey/survey.ts';
import type { Input } from '../../../specs/suite/task.ts';

/** A shorter line, such as `return result`, says nothing about one library. */
const TELLING_LENGTH = 24;

/** An example in prose or in a doctest has its result within this many lines of its arguments. */
const EXAMPLE_LINES = 3;

const squeezed = (text: string): string => text.replace(/\s+/g, '');

/** A line of the library's code that the text repeats, if there is one. Signatures and documentation are public. */
export function leakedSource(text: string, definitions: Definition[]): string | undefined {
  const written = squeezed(text);
  for (const { source, signature, doc } of definitions) {
    const open = squeezed(`${signature}\n${doc}`);
    const leaked = source.split('\n').find((line) => {
      const code = squeezed(line).replace(/^[rR]?("""|''')|("""|'''|\{)$/g, '');
      return code.length >= TELLING_LENGTH && !open.includes(code) && written.includes(code);
    });
    if (leaked !== undefined) return leaked.trim();
  }
  return undefined;
}

/** The strings and numbers in a piece of JSON, or else the text itself. */
function valuesIn(text: string): string[] {
  const leaves = (value: unknown): string[] =>
    typeof value === 'object' && value !== null ? Object.values(value).flatMap(leaves) : [String(value)];
  try {
    return leaves(JSON.parse(text));
  } catch {
    return text.split('\n').flatMap((line) => line.replace(/^\[(.*)\]$/, '$1') || []);
  }
}

function mentions(passage: string, value: string): boolean {
  if (value === '') return /''|""/.test(passage);
  const forms = [value, JSON.stringify(value).slice(1, -1)].map((form) => form.replace(/[^\w\s]/g, '\\$&'));
  return new RegExp(`(?<!\\w)(${forms.join('|')})(?!\\w)`, /^(true|false)$/.test(value) ? 'i' : '').test(passage);
}

/** Whether the text holds the input as it stands. A very short one may be there by chance. */
export function quotes(text: string, { args, stdin }: Input): boolean {
  const quoted = [...args, stdin.toString()].join(' ').trim();
  return quoted.length >= 6 && (text.includes(quoted) || (args.length > 0 && text.includes(JSON.stringify(args))));
}

/** Tells whether a spec gives a case away: by quoting its input, or by naming its values next to its result. */
export function revealedBy(spec: string): (sample: Input & { stdout: Buffer }) => boolean {
  const lines = spec.split('\n');
  const passages = lines.map((_, index) => lines.slice(index, index + EXAMPLE_LINES).join('\n'));
  return ({ args, stdin, stdout }) => {
    if (quotes(spec, { args, stdin })) return true;
    const values = [...args, stdin.toString(), stdout.toString()].flatMap(valuesIn);
    if (!values.every((value) => mentions(spec, value))) return false;
    return passages.some((passage) => values.every((value) => mentions(passage, value)));
  };
}
