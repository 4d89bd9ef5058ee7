import type { ArgumentsCamelCase } from 'yargs';
import { InputError, isDiskFull, MAX_FAULTS, messageOf } from '../../specs/errors.ts';
import { plainText } from '../../specs/visible.ts';
import { type CommandResult, type Command, EXIT } from './command.ts';

const DISK_FULL = 'The disk is full. Finished attempts are kept: make room, then repeat the command to go on.';

function print(stream: NodeJS.WriteStream, text: string): void {
  if (text !== '') stream.write(text.endsWith('\n') ? text : `${text}\n`);
}

/** A URL in the wrong place on the command line is quoted in the message about it. */
function withoutPasswords(text: string): string {
  return text.replace(/(:\/+[^\s:/@]*:)[^\s"]+@/g, '$1…@');
}

function printAnswer({ json, text, isData }: CommandResult, isJson: boolean): void {
  if (isJson && !isData) print(process.stderr, text);
  print(process.stdout, isJson && json !== undefined ? JSON.stringify(json, undefined, 2) : text);
}

/** Says what went wrong without a stack trace, unless `PORTJUDGE_DEBUG` is set. */
export function fail(error: unknown, isJson: boolean, exitCode?: number): void {
  const message = withoutPasswords(isDiskFull(error) ? `${messageOf(error)}\n${DISK_FULL}` : messageOf(error));
  const faults = error instanceof InputError ? error.faults : undefined;
  process.exitCode = exitCode ?? (faults ? EXIT.badInput : EXIT.couldNotFinish);
  const count = faults && (faults.length > MAX_FAULTS ? `over ${MAX_FAULTS}` : faults.length);
  print(
    process.stderr,
    plainText(faults && faults.length > 1 ? `portjudge: ${count} faults\n${message}` : `portjudge: ${message}`),
  );
  if (process.env.PORTJUDGE_DEBUG && error instanceof Error) print(process.stderr, withoutPasswords(error.stack ?? ''));
  if (isJson)
    print(process.stdout, withoutPasswords(JSON.stringify({ error: { message, faults, exitCode: process.exitCode } })));
}

/** Runs a command with progress on stderr. A first signal winds it down, and a second ends it at once. */
export async function perform(command: Command, flags: ArgumentsCamelCase, isJson: boolean): Promise<void> {
  const progress = new (await import('./terminal/progress.ts')).Progress();
  const interruption = new AbortController();
  const { signal } = interruption;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      if (signal.aborted) process.exit(EXIT.interrupted);
      progress.show({ type: 'notice', message: 'Stopping.' });
      interruption.abort(name);
    });
  }
  try {
    const answer = await command
      .run(flags, { signal, onEvent: (event) => progress.show(event) })
      .finally(() => progress.close());
    printAnswer(answer, isJson);
    const isCutShort = signal.aborted && answer.exitCode === EXIT.couldNotFinish;
    process.exitCode = isCutShort ? EXIT.interrupted : (answer.exitCode ?? EXIT.finished);
  } catch (error) {
    if (signal.aborted) fail('Interrupted. The same command again goes on from here.', isJson, EXIT.interrupted);
    else fail(error, isJson);
  }
}
