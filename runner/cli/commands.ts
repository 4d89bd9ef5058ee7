export interface Entry {
  usage: string;
  summary: string;
  /** Gives its `Command`, whose type differs with its flags. */
  load: () => Promise<unknown>;
}

/** Each command's summary by its usage, in the order of `--help`. */
const SUMMARIES = {
  'run <suites..>': 'Brief an agent on each task and judge its ports',
  'judge <suites..>': 'Judge ports that exist already',
  'check <task> <dir>': 'Judge one port on all cases of a task; exit 1 unless it passes',
  'shell <task>': 'Open a shell in a task’s workspace, as an agent gets it',
  'rejudge <run> [suites..]': 'Judge a run’s stored ports again, without calling an agent',
  'sweep <file>': 'Carry out a matrix of runs, and report on them together',
  'report <runs..>': 'Show the scores of one run or many',
  'view <runs..>': 'Follow runs in a browser, down to the steps of each attempt',
  'compare <runs..>': 'Exit 1 if the last run is worse than those before it',
  'list <suites..>': 'List the tasks of suites',
  'show <suites..>': 'Print a task’s brief; with RUN TASK, explain that attempt',
  'init <kind> <path>': 'Write a small suite, agent, models or sweep file that works',
  'inspect <task>': 'Show what a task’s cases print, and which functions they miss',
  'lock <suites..>': 'Vet tasks and write their lock.json',
  'cases <suites..>': 'Mint a copy of a suite with fresh hidden cases',
  'alter <suites..>': 'Copy a suite with small seeded changes to its originals',
  forge: 'Make a locked suite from libraries',
  'import repozero <dir>': 'Make suites from a RepoZero checkout',
  'import repoexec <file>': 'Make a suite of function tasks from RepoExec’s rows',
  'export harbor <suites..>': 'Write tasks in Harbor’s format',
  'export run <run>': 'Copy a run without its hidden inputs and outputs',
  worker: 'Do the attempts that run, judge or sweep put on a queue',
  doctor: 'Find the engine and prove that it enforces the limits',
  'images [suites..]': 'Build, list, save or load the container images',
  clean: 'Remove the containers, images and caches that portjudge made',
};

/** A command's module is named after its words: `import repozero <dir>` is in `commands/import-repozero.ts`. */
async function load(usage: string): Promise<unknown> {
  const name = usage.replace(/ [<[].*/, '').replace(' ', '-');
  return ((await import(`./commands/${name}.ts`)) as { definition: unknown }).definition;
}

/** Only the one that is named gets loaded. */
export const COMMANDS: Entry[] = Object.entries(SUMMARIES).map(([usage, summary]) => ({
  usage,
  summary,
  load: () => load(usage),
}));
