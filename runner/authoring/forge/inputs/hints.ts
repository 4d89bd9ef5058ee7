import type { Definition } from '../survey/survey.ts';
import type { Json } from './shape.ts';

const MAX_HINTS = 120;

/** Values that a function is likely to tell apart: what its documentation quotes, and the literals of its slice. */
export function hintsOf(doc: string, reached: Definition[]): Json[] {
  const quoted = [...doc.matchAll(/(?<!\w)(["'`])([^"'`\n]{1,60})\1/g)].map(([, , text = '']) => text);
  const literals = reached.flatMap((definition) => definition.literals);
  const numbers = [...doc.matchAll(/\b\d{1,15}\b/g)].map(Number);
  return [...new Set([...quoted, ...literals, ...numbers])].slice(0, MAX_HINTS);
}
