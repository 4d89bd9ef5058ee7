import { z } from 'zod';
import { SOURCE_NAMES, TIERS } from '../suite/names.ts';
import { count, labels, positive, positiveCount, settingsFile, text, word } from './fields.ts';

const strings = z.array(z.string());

const debianPackages = z.array(
  text(/^[a-z0-9][a-z0-9.+-]*(=[A-Za-z0-9.+~:*-]+)?$/, 'a Debian package such as libyaml-dev=0.2.5-*'),
);
const linkNames = z.array(text(/^[A-Za-z0-9_][A-Za-z0-9._+-]*$/, 'a library name without -l, such as yaml'));
const globs = z.array(word).min(1);

/** Each is the default of the flag of the same name. */
const Budgets = z
  .strictObject({ maxSteps: positiveCount, maxTokens: positiveCount, agentTimeout: positive, commandTimeout: positive })
  .partial();
export type Budgets = z.infer<typeof Budgets>;

/** Documentation in the pinned packages, which becomes reference pages of each port task's brief. */
const Docs = z
  .strictObject({
    readme: z.boolean().describe('The description that the first pip requirement was published with'),
    docstrings: globs.describe('Python modules, whose public signatures and docstrings make a page each'),
    sdist: globs.describe('Globs in the source distribution of the first pip requirement, such as docs/*.rst'),
    apt: globs.describe('Globs in the files of the apt packages and of docs.packages, such as /usr/share/man/man3/*'),
    packages: debianPackages.describe('More Debian packages for docs.apt, such as a -doc package'),
    aptSource: globs.describe('Globs in the Debian source of the first apt package'),
    src: globs.describe('Globs in src/'),
    exclude: globs.describe('Globs of files to leave out'),
  })
  .partial();

export const SuiteFile = settingsFile({
  format: z.literal(1),
  name: text(/^[A-Za-z0-9][A-Za-z0-9._+-]*$/, 'a name of letters, digits and . _ + -'),
  kind: z.enum(['port', 'function']).optional(),
  source: z.enum(SOURCE_NAMES),
  target: word.describe('The language of ports, such as javascript or rust. For function tasks, python.'),
  /** Check scripts run on this version of Python, from conda-forge, in place of Debian's. */
  python: text(/^3\.(9|[1-9][0-9])$/, 'a version of Python from 3.9 on, such as 3.10').optional(),
  origin: z.string().describe('Where the tasks come from. Shown beside every score.').optional(),
  description: z.string().optional(),
  version: z
    .union([word, count])
    .describe('Changes whenever scores stop being comparable. Shown beside every score.')
    .optional(),
  probes: count.describe('The default of --probe').optional(),
  budgets: Budgets.describe(
    'The defaults of --max-steps, --max-tokens, --agent-timeout and --command-timeout',
  ).optional(),
  canary: z.string().describe('A string by which to keep the suite out of training data. No agent sees it.').optional(),
});
export type SuiteFile = z.infer<typeof SuiteFile>;

export const LibraryFile = settingsFile({
  category: z.string().optional(),
  license: z.string().optional(),
  pip: z.array(text(/^[A-Za-z0-9][^\n]*$/, 'a pip requirement such as base58==2.1.1')).optional(),
  apt: debianPackages.optional(),
  link: linkNames.optional(),
  docs: Docs.optional(),
  flags: strings.describe('More arguments for the C or C++ compiler').optional(),
  /** Where to find the lines that count as the library's. */
  coverage: z
    .strictObject({
      modules: strings.describe(
        'Python: import names. Default: the files in src/, else those of the first pip requirement',
      ),
      headers: strings.describe('The folders or files of a header-only library. Files in src/ always count'),
      aptSource: z
        .string()
        .describe('A Debian source package, fetched at the installed version and linked in place of link'),
      prepare: z.string().describe('A line of shell to run in that source first'),
      build: word.describe('A line of shell that runs the source’s own build, from which files and flags are learnt'),
      tools: debianPackages.describe('Debian packages that the build needs, beside make and gcc'),
      exclude: globs.describe('C and C++: globs of files that are compiled, but whose lines do not count'),
      link: linkNames.describe('Other libraries that the source needs'),
      files: strings.describe(
        'The files of that source to compile, as shell globs. Default: *.c, or what build compiles',
      ),
      flags: strings.describe('Compiler arguments for those files'),
    })
    .partial()
    .optional(),
});
export type LibraryFile = z.infer<typeof LibraryFile>;

/** What one case may use, whether the oracle or a port runs it. */
const Limits = z.strictObject({
  cpuSeconds: positive.max(3600).describe('For each case, of the oracle and the port alike. Default: 5'),
  memoryMb: positive.max(65536).describe('Default: 512'),
  outputMb: positive.max(256).describe('Default: 8'),
});
export type Limits = z.infer<typeof Limits>;

/** A ready-built original in the task's folder, which is run in place of the driver. */
const Executable = z.strictObject({
  file: text(/^[^/]+$/, "a file name in the task's folder"),
  sha256: text(/^[0-9a-f]{64}$/, 'a hexadecimal SHA-256 digest'),
});
export type Executable = z.infer<typeof Executable>;

export const TaskFile = settingsFile({
  tier: z.enum(TIERS).optional(),
  limits: Limits.partial().optional(),
  forbid: z.array(word).describe('Built-ins that a port may not use, for every target').optional(),
  executable: Executable.describe('A ready-built original, run in place of the driver').optional(),
});
export type TaskFile = z.infer<typeof TaskFile>;

/** One line of `cases.jsonl`. */
export const CaseLine = z.strictObject({
  // eslint-disable-next-line no-control-regex -- NUL is the one byte that an argument cannot hold.
  args: z.array(text(/^[^\u0000]*$/, 'an argument without NUL')),
  stdin: z.string().optional(),
  stdinBase64: text(/^[A-Za-z0-9+/]*={0,2}$/, 'Base64').optional(),
  visible: z.boolean().describe('The agent is shown the case').optional(),
  exampleOnly: z.boolean().describe('The case is visible, and is left out of the upstream score too').optional(),
  group: word.describe('The feature that the case tests. Each group is scored by itself too').optional(),
  hardened: z.boolean().describe('--harden added the case, so drawing the task’s own cases again keeps it').optional(),
});
export type CaseLine = z.infer<typeof CaseLine>;

/** Whose lines were measured: the library's, only the driver's, or none because not even that could be built. */
export const CoverageScope = z.enum(['library', 'driver', 'none']);
export type CoverageScope = z.infer<typeof CoverageScope>;

const Share = z.strictObject({ executed: count, total: count });
export type Share = z.infer<typeof Share>;

/** What a task's usable cases execute between them. */
const LockedCoverage = z.strictObject({ scope: CoverageScope, lines: Share, branches: Share });
export type LockedCoverage = z.infer<typeof LockedCoverage>;

/** How many hidden cases each port that does no work passes. */
const Baselines = z.strictObject({ empty: count, constant: count, lookup: count });
export type Baselines = z.infer<typeof Baselines>;

const MutantScore = z.strictObject({
  tried: count,
  killed: count.describe('The mutants that a hidden case tells from the original'),
  exposed: count.describe('The survivors that were shown to differ on some other input'),
  outside: count.describe('Those of the exposed that differ only on inputs which the spec may rule out').optional(),
});
export type MutantScore = z.infer<typeof MutantScore>;

const outputDigests = z.record(z.string(), text(/^[0-9a-f]{16,64}$/, 'a hexadecimal SHA-256 digest'));

/** `lock.json`. Cases are keyed by their id. */
export const Lock = settingsFile({
  format: z.literal(1),
  runs: count.describe('How many runs of each case agreed').optional(),
  resolved: labels.describe('The version of every package that the oracle had').optional(),
  coverage: LockedCoverage.describe('What the usable cases execute').optional(),
  baselines: Baselines.describe('How many hidden cases each port that does no work passes').optional(),
  mutants: MutantScore.describe(
    'The last measure against mutants. It is kept while the outputs stay the same',
  ).optional(),
  outputs: outputDigests.describe('By a hash of each usable case’s input: the first digits of its stdout’s SHA-256'),
  dropped: labels.describe('Why each of the other cases is left out'),
});
export type Lock = z.infer<typeof Lock>;

/** The offsets of a first byte and of the byte after the last. */
const byteRange = z.strictObject({ start: count, end: count });

/** One small change to a library's source, as a place and a replacement. It holds none of that source. */
const Change = z.strictObject({
  /** The file's name as coverage gives it. */
  file: text(/^(?!\/)(?!(.*\/)?\.\.(\/|$)).+$/, 'a relative path inside the library'),
  line: count,
  kind: z.enum(['bound', 'comparison', 'constant', 'operator', 'dropped check', 'dropped statement', 'swapped call']),
  /** The expression that changes, which is put in brackets. */
  expression: byteRange,
  /** The part of that expression which is replaced. */
  edit: byteRange,
  /** `$&` in it stands for the text that it replaces. */
  replacement: z.string(),
});
export type Change = z.infer<typeof Change>;

/** `alterations.json`: how a task's original departs from its library. */
export const Alterations = settingsFile({
  format: z.literal(1),
  /** The SHA-256 of each file that changes, as the library has it. */
  files: outputDigests,
  /** `cases` are the ids of the hidden cases that this change alone alters. */
  changes: z.array(Change.extend({ cases: z.array(z.string()).min(1) })).min(1),
  /** For each of those cases: the SHA-256 of what the unaltered library prints. */
  unaltered: outputDigests,
});
export type Alterations = z.infer<typeof Alterations>;
