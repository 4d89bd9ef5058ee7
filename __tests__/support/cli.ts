import { execa } from 'execa';
import { packagePath } from '../../specs/package.ts';

export const CLI = packagePath('dist/runner/cli/main.js');

/** Runs the built command. It never rejects: look at `exitCode`. */
export function portjudge(args: string[], options: { cwd?: string; env?: Record<string, string | undefined> } = {}) {
  return execa(process.execPath, [CLI, ...args], { reject: false, stdin: 'ignore', ...options });
}

/** Runs it with `--json`, checks the exit code and gives the value. */
export async function portjudgeJson(
  args: string[],
  { exitCode = 0, ...options }: Parameters<typeof portjudge>[1] & { exitCode?: number } = {},
) {
  const result = await portjudge([...args, '--json'], options);
  if (result.exitCode !== exitCode)
    throw new Error(`expected exit ${exitCode}, got ${result.exitCode}:\n${result.stderr}`);
  return JSON.parse(result.stdout);
}

/** The attempts of a run's results, by the last part of their task's id. */
export function byTask(results) {
  return Object.fromEntries(results.attempts.map((attempt) => [attempt.task.split('/').at(-1), attempt]));
}
