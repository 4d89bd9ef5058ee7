import type { Values } from './pair.ts';
import { strOfRepr } from './python-text.ts';

/** The inputs in the comment block of sample cases that ends some drivers. */
export function samplesOf(code: string): Values[] {
  const samples: Values[] = [];
  let section: 'none' | 'heading' | 'input' = 'none';
  for (const line of code.split('\n')) {
    const comment = /^(?:#|\/\/)(.*)$/s.exec(line)?.[1]?.trimEnd() ?? '';
    const [, name, value = ''] = /^\s+(?:--)?(\S+) = (.*)$/s.exec(comment) ?? [];
    if (/^ ?=+ Test Case \d+ =+$/.test(comment)) {
      section = 'heading';
    } else if (section === 'heading' && /^ ?Input:/.test(comment)) {
      section = 'input';
      samples.push([]);
    } else if (/^ ?(Output|Return Code):/.test(comment)) {
      section = 'none';
    } else if (section === 'input' && name !== undefined) {
      samples.at(-1)?.push([name, strOfRepr(value)]);
    }
  }
  return samples;
}
