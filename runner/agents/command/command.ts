import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { sha256 } from '../../../specs/digest.ts';
import { PROVIDERS } from '../../gateway/protocols/registry.ts';
import type { Agent, Round } from '../agent.ts';
import { killedOn } from '../killed-on.ts';
import type { AgentOptions } from '../options.ts';
import { type Launch, serveRound } from '../scaffold/round.ts';

/** A shorter value, such as "EMPTY" for a server without keys, is no secret and may occur by chance. */
const SHORTEST_KEY = 8;

/** A command without `--model` brings its own model and inherits its keys. They must still not reach the log. */
function withoutKeys(line: string): string {
  const keys = PROVIDERS.map(({ keyVariable }) => process.env[keyVariable]?.trim() ?? '');
  return keys.reduce((text, key) => (key.length < SHORTEST_KEY ? text : text.replaceAll(key, '[key]')), line);
}

function killGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing of it is left.
  }
}

/** The command inherits the user's environment, less the model's secrets. A proxy must not get its calls to us. */
function inheritedChanges({ model }: Round): Record<string, string | undefined> {
  const inHeaders = Object.values(model?.profile.headers ?? {}).flatMap((value) => value.match(/(?<=\$\{)\w+/g) ?? []);
  const named = model ? [model.profile.keyVariable, ...inHeaders] : [];
  // One key is often exported under several names, such as a proxy's under that of each provider.
  const keys = named.map((name) => process.env[name]).filter((key = '') => key.length >= SHORTEST_KEY);
  const secrets = Object.keys(process.env).filter((name) => named.includes(name) || keys.includes(process.env[name]));
  const { no_proxy, NO_PROXY } = process.env;
  const exempt = (hosts = ''): string => (hosts === '*' ? hosts : ['127.0.0.1', hosts].filter(Boolean).join());
  return {
    ...Object.fromEntries(secrets.map((name) => [name, undefined])),
    no_proxy: exempt(no_proxy || NO_PROXY),
    NO_PROXY: exempt(NO_PROXY || no_proxy),
  };
}

function launchOf(command: string, promptFile: string, round: Round): Launch {
  return async (endpoints, print) => {
    await writeFile(promptFile, round.prompt);
    await once(endpoints.server.listen(0, '127.0.0.1'), 'listening');
    const { port } = endpoints.server.address() as AddressInfo;
    const program = execa('sh', ['-c', command], {
      env: { ...inheritedChanges(round), ...endpoints.environment(port), PORTJUDGE_PROMPT_FILE: promptFile },
      stdin: 'ignore',
      all: true,
      buffer: false,
      reject: false,
      // The command gets a process group of its own, so that its children end with it.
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
    return killedOn(round.signal, kill, ended);
  };
}

/** A user's command on this machine. Nothing keeps it from the suite's files, so its runs say that they are not isolated. */
export function commandAgent({ command = '' }: AgentOptions): Agent {
  return {
    name: 'command',
    settings: { command: sha256(command), isolated: false },
    prepare(sandboxes) {
      const message =
        'The agent runs on this machine, where it can read hidden cases. Its results are marked as not isolated.';
      return Promise.resolve(sandboxes.notify({ type: 'notice', message }));
    },
    start:
      ({ workspace }) =>
      async (round) => {
        const folder = await mkdtemp(join(tmpdir(), 'portjudge-prompt-'));
        try {
          return await serveRound(workspace, round, launchOf(command, join(folder, 'prompt.md'), round));
        } finally {
          await rm(folder, { recursive: true, force: true });
        }
      },
  };
}
