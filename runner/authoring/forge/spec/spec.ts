import { exampleLine, fenced } from '../../../../specs/brief.ts';
import type { Trial } from '../inputs/trial.ts';
import type { Subject } from '../survey/choose.ts';

const MAX_RELATED = 6;

export interface SpecParts {
  library: string;
  language: string;
  subject: Subject;
  /** The brief of a function task shows the API itself, and only as much of it as `--context` allows. */
  omitsApi?: boolean;
  /** A model's account of the behaviour. */
  behaviour?: string;
  /** What the driver reads and prints. */
  usage?: string;
  examples: Trial[];
}

/** The library's own words stay in code blocks, so that they cannot pass for a part of the brief. */
export function writeSpec({ library, language, subject, omitsApi, behaviour, usage, examples }: SpecParts): string {
  const entry = ({ signature, doc }: { signature: string; doc: string }): string[] => [
    fenced(signature, language),
    ...(doc === '' ? [] : [fenced(doc, 'text')]),
  ];
  const related = subject.reached.filter(({ id, doc }) => id !== subject.id && doc !== '').slice(0, MAX_RELATED);
  return `${[
    `# ${library}: ${subject.name}`,
    ...(omitsApi ? [] : entry(subject)),
    ...(behaviour === undefined ? [] : ['## Behaviour (model-written)', behaviour]),
    ...(omitsApi || related.length === 0 ? [] : ['## What it builds on', ...related.flatMap(entry)]),
    ...(usage === undefined ? [] : [usage]),
    ...(examples.length === 0 ? [] : ['## More examples', fenced(examples.map(exampleLine).join('\n'), 'json')]),
  ].join('\n\n')}\n`;
}
