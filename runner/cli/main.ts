#!/usr/bin/env node
import { COMMANDS } from './commands.ts';

/** Written without yargs, which takes longer to load and lay out than Node takes to start. */
function overview(): string {
  const width = Math.max(...COMMANDS.map(({ usage }) => usage.length));
  return [
    'portjudge <command>\n',
    'Briefs a coding agent, isolates its port and compares it byte for byte with the original.\n',
    'Commands:',
    ...COMMANDS.map(({ usage, summary }) => `  ${usage.padEnd(width)}  ${summary}`),
    '\nEvery command takes --json. `portjudge <command> --help` lists its flags, and --version gives the version.',
  ].join('\n');
}

// A reader that has seen enough, such as `head`, is no reason to stop a run.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

const args = process.argv.slice(2);
if (args.length === 1 && ['--help', '-h', 'help'].includes(args[0] ?? '')) console.log(overview());
else await (await import('./parse.ts')).parseAndPerform(args);
