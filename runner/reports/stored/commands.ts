import { join, relative, sep } from 'node:path';
import { attemptFolder, type AttemptPlace } from '../../runs/folder.ts';
import type { StoredRun } from './load.ts';

/** A task as `check` and `shell` take it. Its id serves only if its suite is bundled. */
function taskArgument({ manifest }: StoredRun, id: string): string {
  const [suite = '', ...rest] = id.split('/');
  const [, folder] = Object.entries(manifest.suiteFolders ?? {}).find(([name]) => name === suite) ?? [];
  if (folder === undefined) return id;
  const nearby = relative('.', folder) || '.';
  const isBelow = nearby.split(sep)[0] !== '..' && !nearby.startsWith('-');
  return [isBelow ? nearby : folder, ...rest].join('/');
}

/** The arguments of the `portjudge` commands that judge an attempt's port again, and that open it in a workspace. */
export function commandsFor(run: StoredRun, { task, attempt }: AttemptPlace): Record<'check' | 'shell', string[]> {
  const { target, suites } = run.manifest.config;
  const runtime = suites.find(({ name }) => task.startsWith(`${name}/`))?.runtime;
  const flags = Object.entries({ target, runtime }).flatMap(([name, value]) => (value ? [`--${name}`, value] : []));
  const argument = taskArgument(run, task);
  const port = join(attemptFolder(run.folder, task, attempt), 'port');
  return {
    check: ['check', argument, port, ...flags],
    shell: ['shell', argument, '--from', run.folder, ...(attempt > 1 ? ['--attempt', `${attempt}`] : [])],
  };
}
