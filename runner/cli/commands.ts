export interface Entry {
  usage: string;
  summary: string;
  /** Gives its `Command`, whose type differs with its flags. */
  load: () => Promise<unknown>;
}

/** In the order of `--help`. Only the one that is named gets loaded. */
export const COMMANDS: Entry[] = [
  {
    usage: 'run <suites..>',
    summary: 'Brief an agent on each task and judge its ports',
    load: async () => (await import('./commands/run.ts')).runCommand,
  },
  {
    usage: 'judge <suites..>',
    summary: 'Judge ports that exist already',
    load: async () => (await import('./commands/judge.ts')).judgeCommand,
  },
  {
    usage: 'check <task> <dir>',
    summary: 'Judge one port on all cases of a task; exit 1 unless it passes',
    load: async () => (await import('./commands/check.ts')).checkCommand,
  },
  {
    usage: 'shell <task>',
    summary: 'Open a shell in a task’s workspace, as an agent gets it',
    load: async () => (await import('./commands/shell.ts')).shellCommand,
  },
  {
    usage: 'rejudge <run> [suites..]',
    summary: 'Judge a run’s stored ports again, without calling an agent',
    load: async () => (await import('./commands/rejudge.ts')).rejudgeCommand,
  },
  {
    usage: 'sweep <file>',
    summary: 'Carry out a matrix of runs, and report on them together',
    load: async () => (await import('./commands/sweep.ts')).sweepCommand,
  },
  {
    usage: 'report <runs..>',
    summary: 'Show the scores of one run or many',
    load: async () => (await import('./commands/report.ts')).reportCommand,
  },
  {
    usage: 'view <runs..>',
    summary: 'Follow runs in a browser, down to the steps of each attempt',
    load: async () => (await import('./commands/view.ts')).viewCommand,
  },
  {
    usage: 'compare <runs..>',
    summary: 'Exit 1 if the last run is worse than those before it',
    load: async () => (await import('./commands/compare.ts')).compareCommand,
  },
  {
    usage: 'list <suites..>',
    summary: 'List the tasks of suites',
    load: async () => (await import('./commands/list.ts')).listCommand,
  },
  {
    usage: 'show <suites..>',
    summary: 'Print a task’s brief; with RUN TASK, explain that attempt',
    load: async () => (await import('./commands/show.ts')).showCommand,
  },
  {
    usage: 'init <kind> <path>',
    summary: 'Write a small suite, agent, models or sweep file that works',
    load: async () => (await import('./commands/init.ts')).initCommand,
  },
  {
    usage: 'inspect <task>',
    summary: 'Show what a task’s cases print, and which functions they miss',
    load: async () => (await import('./commands/inspect.ts')).inspectCommand,
  },
  {
    usage: 'lock <suites..>',
    summary: 'Vet tasks and write their lock.json',
    load: async () => (await import('./commands/lock.ts')).lockCommand,
  },
  {
    usage: 'cases <suites..>',
    summary: 'Mint a copy of a suite with fresh hidden cases',
    load: async () => (await import('./commands/cases.ts')).casesCommand,
  },
  {
    usage: 'alter <suites..>',
    summary: 'Copy a suite with small seeded changes to its originals',
    load: async () => (await import('./commands/alter.ts')).alterCommand,
  },
  {
    usage: 'forge',
    summary: 'Make a locked suite from libraries',
    load: async () => (await import('./commands/forge.ts')).forgeCommand,
  },
  {
    usage: 'import repozero <dir>',
    summary: 'Make suites from a RepoZero checkout',
    load: async () => (await import('./commands/import-repozero.ts')).importRepoZeroCommand,
  },
  {
    usage: 'import repoexec <file>',
    summary: 'Make a suite of function tasks from RepoExec’s rows',
    load: async () => (await import('./commands/import-repoexec.ts')).importRepoExecCommand,
  },
  {
    usage: 'export harbor <suites..>',
    summary: 'Write tasks in Harbor’s format',
    load: async () => (await import('./commands/export-harbor.ts')).exportHarborCommand,
  },
  {
    usage: 'export run <run>',
    summary: 'Copy a run without its hidden inputs and outputs',
    load: async () => (await import('./commands/export-run.ts')).exportRunCommand,
  },
  {
    usage: 'worker',
    summary: 'Do the attempts that run, judge or sweep put on a queue',
    load: async () => (await import('./commands/worker.ts')).workerCommand,
  },
  {
    usage: 'doctor',
    summary: 'Find the engine and prove that it enforces the limits',
    load: async () => (await import('./commands/doctor.ts')).doctorCommand,
  },
  {
    usage: 'images [suites..]',
    summary: 'Build, list, save or load the container images',
    load: async () => (await import('./commands/images.ts')).imagesCommand,
  },
  {
    usage: 'clean',
    summary: 'Remove the containers, images and caches that portjudge made',
    load: async () => (await import('./commands/clean.ts')).cleanCommand,
  },
];
