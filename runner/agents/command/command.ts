import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { sha256 } from '../../../specs/digest.ts';
import { PROTOCOLS } from '../../gateway/protocols/registry.ts';
import type { Harness, Stint } from '../session/harness.ts';
import { killedOn } from '../session/killed-on.ts';
import { endingOf, type Launch, serveRound } from '../scaffold/round.ts';

/** A command without `--model` brings its own model and inherits its keys. They must still not reach the log. */
function withoutKeys(line: string): string {
  const keys = Object.values(PROTOCOLS).map(({ keyVariable }) => process.env[keyVariable]?.trim() ?? '');
  return keys.reduce((text, key) => (key.length < 8 ? text : text.replaceAll(key, '[key]')), line);
}

function killGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of it is left.
  }
}

async function run(command: string, promptFile: string, stint: Stint, { endpoints, print }: Launch): Promise<number> {
  await writeFile(promptFile, stint.prompt);
  await once(endpoints.server.listen(0, '127.0.0.1'), 'listening');
  const { port } = endpoints.server.address() as AddressInfo;
  const keyVariable = stint.line?.account.profile.keyVariable;
  const hidden = keyVariable === undefined ? {} : { [keyVariable]: undefined };
  const program = execa('sh', ['-c', command], {
    env: { ...hidden, ...stint.facts, ...endpoints.environment(port), PORTJUDGE_PROMPT_FILE: promptFile },
    stdin: 'ignore',
    all: true,
    buffer: false,
    reject: false,
    // A process group of its own, so that its children end with it.
    detached: true,
  });
  program.once('exit', () => killGroup(program.pid));
  const ended = (async () => {
    for await (const line of program.iterable({ from: 'all', preserveNewlines: true }))
      print(Buffer.from(withoutKeys(line)));
    return (await program).exitCode ?? 1;
  })();
  const kill = (): void => {
    killGroup(program.pid);
    // A child that has left the group may hold these open.
    program.stdout.destroy();
    program.stderr.destroy();
  };
  return killedOn(stint.signal, kill, ended);
}

/** A user's command on this machine. Nothing keeps it from the suite's files, so its runs say that they are not isolated. */
export function commandHarness(command: string): Harness {
  return {
    name: 'command',
    version: 'unknown',
    identity: { command: sha256(command), isolated: false },
    prepare(sandboxes) {
      const message =
        'The agent runs on this machine, where it can read hidden cases. Its results are marked as not isolated.';
      return Promise.resolve(sandboxes.notify({ type: 'notice', message }));
    },
    start: (assignment) =>
      Promise.resolve({
        async work(stint) {
          const folder = await mkdtemp(join(tmpdir(), 'portjudge-prompt-'));
          try {
            const promptFile = join(folder, 'prompt.md');
            return endingOf(await serveRound(assignment, stint, (launch) => run(command, promptFile, stint, launch)));
          } finally {
            await rm(folder, { recursive: true, force: true });
          }
        },
      }),
  };
}
