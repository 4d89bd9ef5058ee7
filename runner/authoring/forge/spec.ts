import type { Subject } from '../../../oracle/survey/survey.ts';
import { exampleLine, fenced } from '../../../specs/brief.ts';
import type { Sample } from './inputs/samples.ts';

const MAX_RELATED = 6;

export interface SpecParts {
  library: string;
  language: string;
  subject: Subject;
  /** All of the library's functions. */
  neighbours: Subject[];
  /** The brief of a function task shows the API itself, and only as much of it as `--context` allows. */
  omitsApi?: boolean;
  /** A model's account of the behaviour. */
  behaviour?: string;
  /** What the driver reads and prints. */
  usage?: string;
  examples: Sample[];
}

/** The documented functions that its documentation refers to, as in "Same as crc32()", and those that it calls. */
function relatedTo({ id, doc, reached }: Subject, neighbours: Subject[]): Pick<Subject, 'signature' | 'doc'>[] {
  const cited = new Set(doc.match(/\w+(?=\(\)|`)/g));
  const all = [...neighbours.filter(({ name }) => cited.has(name)), ...reached];
  const documented = all.filter((other) => other.id !== id && other.doc !== '');
  return [...new Map(documented.map((other) => [other.id, other])).values()].slice(0, MAX_RELATED);
}

/** The library's own words stay in code blocks, so that they cannot pass for a part of the brief. */
export function writeSpec(parts: SpecParts): string {
  const { library, language, subject, neighbours, omitsApi, behaviour, usage, examples } = parts;
  const entry = ({ signature, doc }: { signature: string; doc: string }): string[] => [
    fenced(signature, language),
    ...(doc === '' ? [] : [fenced(doc, 'text')]),
  ];
  const related = relatedTo(subject, neighbours);
  return `${[
    `# ${library}: ${subject.name}`,
    ...(omitsApi ? [] : entry(subject)),
    ...(behaviour === undefined ? [] : ['## Behaviour (model-written)', behaviour]),
    ...(omitsApi || related.length === 0 ? [] : ['## What it builds on', ...related.flatMap(entry)]),
    ...(usage === undefined ? [] : [usage]),
    ...(examples.length === 0 ? [] : ['## More examples', fenced(examples.map(exampleLine).join('\n'), 'json')]),
  ].join('\n\n')}\n`;
}
