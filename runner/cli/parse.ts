import { createRequire } from 'node:module';
import type { Argv } from 'yargs';
import { InputError, messageOf } from '../../specs/errors.ts';
import { packageVersion } from '../../specs/package.ts';
import { type Command, EXIT } from './command.ts';
import { COMMANDS, type Entry } from './commands.ts';
import { fail, perform } from './perform.ts';

// The CommonJS build of yargs is one file, and loads in half the time of the other.
const yargs = createRequire(import.meta.url)('yargs/yargs') as (args: string[]) => Argv;

const parserOf = (args: string[]): Argv =>
  yargs(args)
    .scriptName('portjudge')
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

function register(on: Argv, usage: string, { summary, load }: Entry): void {
  const command = load as () => Promise<Command>;
  on.command(
    usage,
    summary,
    async (own) => (await command()).flags(own),
    async (flags) => perform(await command(), flags, flags.json === true),
  );
}

const GROUPS = { import: 'Make suites from official data sets', export: 'Write tasks or a run for use elsewhere' };
const groupOf = ({ usage }: Entry): string | undefined =>
  Object.keys(GROUPS).find((name) => usage.startsWith(`${name} `));

export async function parseAndPerform(args: string[]): Promise<void> {
  const parser = parserOf(args);
  for (const command of COMMANDS.filter((entry) => groupOf(entry) === undefined))
    register(parser, command.usage, command);
  for (const [name, summary] of Object.entries(GROUPS)) {
    parser.command(name, summary, (group) => {
      const members = COMMANDS.filter((entry) => groupOf(entry) === name);
      for (const command of members) register(group, command.usage.slice(name.length + 1), command);
      return group.demandCommand(1, `Name what to ${name}`);
    });
  }

  try {
    await parser.parseAsync();
  } catch (error) {
    // A command reports its own faults, so this one is about the arguments.
    fail(error, args.includes('--json'), EXIT.badInput);
  }
}
