import { placeOf } from '../../../../oracle/coverage/coverage.ts';
import type { Forger } from '../../../../oracle/survey/forger.ts';
import { sliceOf } from '../../../../oracle/survey/graph.ts';
import type { Subject } from '../../../../oracle/survey/survey.ts';
import { exampleLine, fenced } from '../../../../specs/brief.ts';
import type { Files } from '../../../../specs/files/folder.ts';
import { shorten } from '../../../../specs/visible.ts';
import type { LibraryCoverage } from '../../inspect.ts';
import type { Sample } from '../inputs/samples.ts';

export const SYSTEM = 'You write tasks for a benchmark in which a program is rewritten and compared with the original.';

const CASES_FORM =
  'a `jsonl` code block with one input a line, such as {"args": ["a", "1"]} or {"args": [], "stdin": "text"}';

function sliceText({ reached, signature, doc }: Subject, forger: Forger): string {
  const parts = sliceOf(reached).map(({ file, source }) => `${forger.lineComment} ${file}\n${source}`);
  return fenced(parts.length > 0 ? parts.join('\n\n') : `/* ${doc} */\n${signature}`, forger.language);
}

export function driverPrompt(subject: Subject, forger: Forger): string {
  const { name, module } = subject;
  const access = `${forger.importKeyword} ${module}`;
  return [
    `Write a test driver for \`${name}\`, which ${module ? `\`${access}\` gives` : 'the driver must declare itself'}.`,
    'The function, after what it depends on:',
    sliceText(subject, forger),
    [
      '- The driver reads plain arguments, JSON or stdin, calls the function and prints its result.',
      '- Someone will rewrite it in another language without the library, so print plain text or JSON: no addresses,',
      '  times, random values or hash order. Print a refusal of the function as a line that starts with `error:`.',
      '- It exits 0, uses no network or files, and copies none of the library’s code.',
      '- Give about 30 varied inputs that take every branch. Give no outputs: the original supplies them.',
    ].join('\n'),
    `Answer with the driver in a \`${forger.language}\` code block, then ${CASES_FORM}.`,
  ].join('\n\n');
}

export function repairPrompt(problem: string): string {
  return `That did not work:\n\n${fenced(problem)}\n\nAnswer again with the whole driver and all inputs, in the same form.`;
}

export function moreInputsPrompt({ definition }: Subject, missed: string[]): string {
  const source = definition?.source.split('\n') ?? [];
  const lines = [...new Set(missed.map((point) => placeOf(point).line))].map(
    (line) => source[line - (definition?.first ?? 0)]?.trim() ?? '',
  );
  const need =
    lines.length > 0
      ? `No input takes every branch of these lines yet:\n\n${fenced(lines.join('\n'))}`
      : 'There are too few inputs with different outputs.';
  return `${need}\n\nGive about 20 more inputs for the same driver, as ${CASES_FORM}.`;
}

/** This prompt starts a new conversation, so that the model has seen no hidden input when it writes the spec. */
export function specPrompt(subject: Subject, forger: Forger, driver: string, visible: Sample[]): string {
  return [
    `Describe \`${subject.name}\` so exactly that it can be rewritten without its source, edge cases included. ` +
      'Also say what the driver reads and how it prints results. Use prose and tables in Markdown. Quote no code of ' +
      'the library, and add no examples. Answer with the description alone.',
    sliceText(subject, forger),
    'The driver:',
    fenced(driver, forger.language),
    'Some runs of it:',
    fenced(visible.map(exampleLine).join('\n'), 'json'),
  ].join('\n\n');
}

/** About 25,000 and 4,000 tokens. */
const DOCS_CHARACTERS = 100_000;
const API_CHARACTERS = 16_000;
const SHOWN_UNREACHED = 60;

const WHOLE_FORM =
  'Answer with the whole driver in one code block, and the whole generator in a second, `python` block.';

/** Short pages are shown whole, and the long ones share the room that is left. */
function pagesText(pages: Files): string[] {
  const texts = [...pages].map(([path, bytes]) => ({ path, text: bytes.toString() }));
  let room = DOCS_CHARACTERS;
  for (const [index, page] of texts.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    page.text = shorten(page.text, Math.max(1, Math.floor(room / (texts.length - index))));
    room -= page.text.length;
  }
  return texts.map(({ path, text }) => `${path}:\n${fenced(text)}`);
}

export function wholePrompt(library: string, pages: Files, subjects: Subject[], forger: Forger): string {
  const api = subjects
    .filter(({ obstacle }) => obstacle === undefined)
    .map(
      ({ module, name, signature }) =>
        `${signature} ${forger.lineComment} ${[module, name].filter(Boolean).join(': ')}`,
    );
  return [
    `Write one task for the whole of the ${forger.title} library ${library}. Someone will rewrite its driver in ` +
      'another language, without the library, from the driver and this documentation alone:',
    ...pagesText(pages),
    'The public functions:',
    fenced(shorten(api.join('\n'), API_CHARACTERS), forger.language),
    [
      `- The driver is a short ${forger.title} program that reads arguments or stdin, reaches the whole documented API and prints results.`,
      '- It prints plain text or JSON that the documentation decides: no addresses, times, random values or hash order.',
      '  It prints a refusal as the line `error`, without the library’s message.',
      '- It exits 0, uses no network or files, and copies none of the library’s code.',
      '- The generator is Python that defines `def cases(rng):`, which yields cases without end, such as',
      '  {"args": ["a"], "stdin": "text", "group": "tables"}. It takes all randomness from `rng`, a `random.Random`.',
      '- A group is a feature of the library. Use at least eight, in turn, and give thousands of distinct, mostly valid',
      '  cases. Give no outputs, and do not copy the documentation’s examples.',
    ].join('\n'),
    WHOLE_FORM,
  ].join('\n\n');
}

export function wholeRepairPrompt(problem: string): string {
  return `That did not work:\n\n${fenced(problem)}\n\n${WHOLE_FORM}`;
}

export function widerPrompt(reach: number, unreached: LibraryCoverage['functions']): string {
  const lines = unreached
    .slice(0, SHOWN_UNREACHED)
    .map(({ name, file, executed, total }) => `${file}: ${name} (${total - executed})`);
  return [
    `That works, but its cases execute only ${Math.floor(100 * reach)}% of the library's lines. These functions have the most lines left:`,
    fenced(lines.join('\n')),
    `Reach those that the documentation describes. ${WHOLE_FORM}`,
  ].join('\n\n');
}
