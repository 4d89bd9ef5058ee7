#!/usr/bin/env node
import { createRequire } from 'node:module';
import type { Argv } from 'yargs';
import { InputError, messageOf } from '../../specs/errors.ts';
import { packageVersion } from '../../specs/package.ts';
import type { Command } from './command.ts';
import { COMMANDS } from './commands.ts';
import { fail, perform } from './perform.ts';

// The CommonJS build of yargs is one file, and loads in half the time of the other.
const yargs = createRequire(import.meta.url)('yargs/yargs') as (args: string[]) => Argv;

const args = process.argv.slice(2);
const parser = yargs(args)
  .scriptName('portjudge')
  .usage('$0 <command>\n\nBriefs a coding agent, isolates its port and compares it byte for byte with the original.')
  .parserConfiguration({ 'dot-notation': false, 'parse-numbers': false, 'parse-positional-numbers': false })
  .option('json', { type: 'boolean', describe: 'Print one JSON value on stdout, and all else on stderr' })
  .version(packageVersion())
  .alias('help', 'h')
  .locale('en')
  .wrap(Math.min(process.stdout.columns || 100, 120))
  .demandCommand(1, 'Name a command')
  .recommendCommands()
  .strict()
  // An unset shell variable, as in `--out "$RUN"`, must not stand for the current folder.
  .check((flags) => {
    const empty = Object.keys(flags).find((name) => flags[name] === '');
    return empty === undefined || `--${empty}: expected a value, found ""`;
  })
  .fail((message: string | null, error: unknown) => {
    throw new InputError(`${message ?? messageOf(error)}\nSee \`portjudge --help\`.`);
  });

function register(on: Argv, usage: string, command: Command): void {
  on.command(usage, command.summary, command.flags, (flags) => perform(command, flags, flags.json === true));
}

const GROUPS = { import: 'Make suites from official data sets', export: 'Write tasks or a run for use elsewhere' };
const groupOf = ({ usage }: Command): string | undefined =>
  Object.keys(GROUPS).find((name) => usage.startsWith(`${name} `));

for (const command of COMMANDS.filter((entry) => groupOf(entry) === undefined))
  register(parser, command.usage, command);
for (const [name, summary] of Object.entries(GROUPS)) {
  parser.command(name, summary, (group) => {
    const members = COMMANDS.filter((entry) => groupOf(entry) === name);
    for (const command of members) register(group, command.usage.slice(name.length + 1), command);
    return group.demandCommand(1, `Name what to ${name}`);
  });
}

// A reader that has seen enough, such as `head`, is no reason to stop a run.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

try {
  await parser.parseAsync();
} catch (error) {
  fail(error, args.includes('--json'));
}
