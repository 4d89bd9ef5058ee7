import { type Files, filesOf, under } from './files/folder.ts';
import { inParts, MAX_SHOWN_BYTES, titleOf } from './pages.ts';
import { PORT_FOLDER } from './port.ts';
import { bytesField } from './suite/cases.ts';
import type { DriverTask, Input, PortTask } from './suite/task.ts';

export const TASK_FOLDER = '/task';
export { PORT_FOLDER };

/** All that an agent is shown. */
export interface Brief {
  /** `TASK.md` */
  text: string;
  /** The part of the text that must never drop out of an agent's view. */
  rules: string;
  /** What the workspace holds under `/task`. */
  files: Files;
}

export interface Example extends Input {
  stdout: Buffer;
}

/** What the brief says about the language to write in. */
export interface TargetGuide {
  language: string;
  rules: string[];
}

const SOURCE_NAMES = { python: 'Python', c: 'C', cpp: 'C++' };

const OTHER_TARGET_NOTE =
  'This spec also serves ports to other languages. Where it speaks of one of those, the rules above come first.';

const ALTERED_NOTE =
  'The original departs from this spec, and from the published library, in a few places that are not listed. ' +
  'The examples show what it really prints. You are judged against the original as it is, so find where it differs.';

/** Longer examples are only in `examples.jsonl`, so that they do not fill a model's context. */
const MAX_EXAMPLE_CHARACTERS = 8000;
const SHORT_EXAMPLE_CHARACTERS = 1000;

/** The pages that take what a brief has no room for. */
const OVERVIEW_PAGE = '_overview.md';
const INDEX_PAGE = '_index.md';

/** A Markdown code block that no text inside it can close. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}

/** One line of `examples.jsonl`. */
export function exampleLine({ args, stdin, stdout }: Example): string {
  return JSON.stringify({ args, ...bytesField('stdin', stdin), ...bytesField('stdout', stdout) });
}

function rulesOf({ limits, forbid }: PortTask, guide: TargetGuide): string {
  return [
    `Put your port in \`${PORT_FOLDER}/\`. Only that folder is judged.`,
    ...guide.rules,
    ...(forbid.length === 0
      ? []
      : [`For this task, also do not use ${forbid.map((name) => `\`${name}\``).join(', ')}.`]),
    'Do not start a process, open a network socket or load code from outside your port. Any attempt scores zero.',
    'A case passes if your program exits 0 and its stdout equals the original’s byte for byte. stderr is ignored.',
    `Each case is a fresh process with ${limits.cpuSeconds} s of CPU, ${limits.memoryMb} MB of memory and ` +
      `${limits.outputMb} MB of output. Only \`/tmp\` is writable.`,
    'You are scored on hidden cases, so implement the behaviour, not just the examples.',
    'The command `check` judges your port on the examples.',
  ]
    .map((rule) => `- ${rule}`)
    .join('\n');
}

/** The end of a brief that shows a driver and its examples, and the files that go with it. */
export function driverSections(
  { driver }: DriverTask,
  examples: Example[],
  mostCharacters = MAX_EXAMPLE_CHARACTERS,
): { sections: string[]; files: Record<string, Buffer | string> } {
  const lines = examples.map(exampleLine);
  const shown = lines.map((line) =>
    line.length > mostCharacters ? `${line.slice(0, mostCharacters)} … (cut; see the file)` : line,
  );
  const sections = [
    `## Driver (\`${TASK_FOLDER}/${driver.name}\`)`,
    fenced(driver.code.toString(), driver.language),
    `## Examples (\`${TASK_FOLDER}/examples.jsonl\`)`,
    'Each line gives the arguments, stdin and the expected stdout. A key that ends in `Base64` holds raw bytes.',
    fenced(shown.join('\n'), 'json'),
  ];
  return { sections, files: { 'examples.jsonl': `${lines.join('\n')}\n`, [driver.name]: driver.code } };
}

/** Lists the reference pages, each with its first heading and its size, so that an agent can choose what to read. */
function pageIndex(pages: Files): string {
  const entries = [...pages].map(([path, bytes]) => {
    const title = titleOf(path, bytes);
    return `- \`${TASK_FOLDER}/spec/${path}\`${title ? `: ${title}` : ''} (${Math.ceil(bytes.length / 1024)} KB)`;
  });
  return ['Read these reference pages, which are part of the spec:', '', ...entries].join('\n');
}

/**
 * The API spec and the end of the brief. A task with reference pages gets several versions, each shorter than the last:
 * its examples, its `spec.md`, its driver and the index itself are left to their files in turn.
 */
function* versionsOf(task: PortTask, examples: Example[]): Generator<{ sections: string[]; pages: Files }, void, void> {
  const spec = task.spec?.trim() ?? '';
  const { sections: whole } = driverSections(task, examples);
  if (task.pages === undefined)
    return yield { sections: [spec || 'The driver is the spec.', ...whole], pages: new Map() };
  const short = driverSections(task, examples, SHORT_EXAMPLE_CHARACTERS).sections;
  const own = inParts(task.pages);
  for (const end of [whole, short]) yield { sections: [spec, pageIndex(own), ...end], pages: own };

  const pages = new Map([...inParts(filesOf(spec ? { [OVERVIEW_PAGE]: `${spec}\n` } : {})), ...own]);
  const shortest = short.with(1, 'The driver is too long to show here. Read its file.');
  for (const end of [short, shortest]) yield { sections: [pageIndex(pages), ...end], pages };
  const index = inParts(filesOf({ [INDEX_PAGE]: `${pageIndex(pages)}\n` }));
  yield { sections: [pageIndex(index), ...shortest], pages: new Map([...index, ...pages]) };
}

/**
 * Writes a port task's brief. It is given only the visible cases, so nothing hidden can get in. If the task has
 * reference pages, a shell can show the brief and each page whole.
 */
export function writeBrief(task: PortTask, guide: TargetGuide, examples: Example[]): Brief {
  const rules = rulesOf(task, guide);
  const opening = [
    `# Task ${task.id}`,
    `Write a ${guide.language} program that behaves exactly like the ${SOURCE_NAMES[task.driver.language]} driver below. ` +
      'The library that the driver calls is not available: implement what it needs yourself.',
    '## Rules',
    rules,
    '## API spec',
    ...((task.spec || task.pages) && task.target !== task.suite.target ? [OTHER_TARGET_NOTE] : []),
    ...(task.alterations ? [ALTERED_NOTE] : []),
  ];
  let [text, pages]: [string, Files] = ['', new Map()];
  for (const version of versionsOf(task, examples)) {
    [text, pages] = [`${[...opening, ...version.sections].filter(Boolean).join('\n\n')}\n`, version.pages];
    if (Buffer.byteLength(text) <= MAX_SHOWN_BYTES) break;
  }
  const { files } = driverSections(task, examples);
  return { text, rules, files: new Map([...filesOf({ 'TASK.md': text, ...files }), ...under('spec', pages)]) };
}
