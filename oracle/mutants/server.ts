import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { type Command, describeExit } from '../../images/sandbox/command.ts';
import { LastingError } from '../../specs/errors.ts';
import { lastLine } from '../../specs/visible.ts';
import type { LoadedProgram } from '../execute.ts';
import type { MutantJob, MutantRunner } from './mutator.ts';

/**
 * Starts a program that loads a library once and then forks for each job. It answers `greeting` with the marks made so
 * far, and each encoded list of jobs with their runs, always as one line of JSON.
 */
export async function startServer(
  { sandbox, cpu }: LoadedProgram,
  [command, greeting]: [Command, Buffer],
  encode: (jobs: MutantJob[]) => Buffer,
): Promise<MutantRunner> {
  const server = sandbox.spawn({ ...command, alone: true, limits: { stderrBytes: 4096 } });
  const stderr = text(server.stderr);
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]();
  const inTurn = pLimit(1);
  const ask = <T>(request: Buffer): Promise<T> =>
    inTurn(() =>
      cpu.one(async () => {
        if (request.length > 0) server.stdin.write(request);
        const answer = await answers.next();
        if (!answer.done) return JSON.parse(answer.value) as T;
        const exit = describeExit(await server.exit);
        throw new LastingError(`running the mutants failed (${exit}): ${lastLine(await stderr)}`);
      }),
    );
  return {
    marksAtStart: await ask<string>(greeting),
    run: (jobs) => ask(encode(jobs)),
    async stop() {
      server.stdin.end();
      await server.exit;
    },
  };
}
