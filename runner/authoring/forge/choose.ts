import type { Definition, Subject } from '../../../oracle/survey/survey.ts';
import { byText } from '../../../specs/digest.ts';

export interface Choice {
  /** The most promising first. */
  chosen: Subject[];
  skipped: { id: string; reason: string }[];
  entryPoints: Set<Subject>;
}

export interface ChoiceOptions {
  hasModel: boolean;
  undocumented?: boolean;
  /** The library's name. */
  library?: string;
}

/** A function is left out if it, or anything that it calls, uses one of these. */
const ANYWHERE: Record<string, RegExp> = {
  'the network': /^(socket|ssl|requests|httpx|aiohttp|smtplib|ftplib|urllib\.request|http\.client)\b|^getaddrinfo$/,
  'a GPU': /^(torch\.cuda|cupy|pycuda|numba\.cuda|tensorflow)\b|^cuda[A-Z]/,
  'a display': /^(tkinter|turtle|curses|pygame|webbrowser|PyQt\d|matplotlib\.pyplot)\b|^XOpenDisplay$/,
  'another process': /^(subprocess|multiprocessing|os\.(system|popen|fork))\b|^(system|popen|fork|execvp?)$/,
  randomness: /^(random|secrets)\.|^(os\.urandom|uuid\.uuid[14]|s?rand|random|getrandom|arc4random)$/,
};

/** A callee may use these for a cache or for its own data, so only the function itself is held to them. */
const DIRECTLY: Record<string, RegExp> = {
  files:
    /^(open|fopen|opendir|shutil\..*|glob\..*|os\.(listdir|walk|stat|remove|mkdir|makedirs|path\.(exists|is\w+)))$/,
  'the environment': /^(os\.(environ|getenv)\b|getenv$|input$)/,
  'the clock': /^(time\.(time|monotonic|sleep)|datetime\.\w+\.(now|utcnow|today)|clock|gettimeofday|clock_gettime)$/,
};

function effectOf(definitions: Definition[], effects: Record<string, RegExp>): string | undefined {
  const names = definitions.flatMap(({ outside }) => outside);
  for (const [effect, pattern] of Object.entries(effects)) {
    const name = names.findLast((entry) => pattern.test(entry));
    if (name !== undefined) return `needs ${effect}: ${name}`;
  }
  return undefined;
}

function flawOf({ definition, reached, obstacle }: Subject, all: Subject[]): string | undefined {
  if (obstacle !== undefined || definition === undefined) return obstacle;
  const { result, forwards } = definition;
  if (result === 'none') return 'returns nothing';
  if (result === 'constant') return 'returns a constant';
  // The one public way to a private function is worth a task, however thin it is.
  const isOnlyWay =
    reached.some(({ id }) => id === forwards) && !all.some(({ id, obstacle }) => id === forwards && !obstacle);
  if (forwards !== null && !isOnlyWay) return `a thin wrapper: calls ${forwards}`;
  return effectOf(reached, ANYWHERE) ?? effectOf([definition], DIRECTLY);
}

function priorityOf({ doc, definition, reached, derived }: Subject): number {
  const decisions = reached.reduce((sum, part) => sum + part.decisions, 0);
  const hasSeeds = typeof derived !== 'string' && derived.seeds.length > 0;
  const own = Math.min(definition?.decisions ?? 0, 3);
  return own + Math.min(decisions, 3) + Math.min(doc.length / 100, 3) + (hasSeeds ? 3 : 0) + (doc === '' ? 0 : 10);
}

function linesOf(definitions: Definition[]): number {
  return definitions.reduce((sum, { kind, first, last }) => sum + (kind === 'function' ? last - first + 1 : 0), 0);
}

/** A main entry point has the name of its library or module, or runs more than half of the library's code. */
function entryPointsOf(fit: Subject[], all: Subject[], library = ''): Set<Subject> {
  const plain = (name = ''): string => name.toLowerCase().replace(/[\W_]/g, '');
  const size = linesOf(all.flatMap(({ definition }) => definition ?? []));
  const isMain = ({ name, module, reached }: Subject): boolean =>
    [library, module].some((each) => plain(each) === plain(name)) || 2 * linesOf(reached) > size;
  return new Set(fit.filter(isMain));
}

/** Which functions are worth a task, and why each of the others is not. */
export function choose(subjects: Subject[], { hasModel, undocumented, library }: ChoiceOptions): Choice {
  const reasons = new Map(
    subjects.map((subject) => {
      const undrivable = !hasModel && typeof subject.derived === 'string' ? subject.derived : undefined;
      return [subject, flawOf(subject, subjects) ?? undrivable];
    }),
  );
  const fit = subjects.filter((subject) => reasons.get(subject) === undefined);
  const entryPoints = entryPointsOf(fit, subjects, library);
  const rank = (subject: Subject): number => priorityOf(subject) + (entryPoints.has(subject) ? 100 : 0);
  if (!hasModel && !undocumented && fit.some(({ doc }) => doc !== '')) {
    for (const subject of fit.filter((each) => each.doc === '' && !entryPoints.has(each)))
      reasons.set(subject, 'undocumented');
  }
  return {
    entryPoints,
    chosen: fit
      .filter((subject) => reasons.get(subject) === undefined)
      .sort((a, b) => rank(b) - rank(a) || byText(a.id, b.id)),
    skipped: [...reasons].flatMap(([{ id }, reason]) => (reason === undefined ? [] : [{ id, reason }])),
  };
}
