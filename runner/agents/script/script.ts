import { finished } from 'node:stream/promises';
import { sha256 } from '../../../specs/digest.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { orThrow, readSource } from '../../../specs/files/text.ts';
import type { Agent } from '../agent.ts';
import { killedOn } from '../killed-on.ts';
import { Log } from '../log.ts';
import type { AgentOptions } from '../options.ts';
import { clip } from '../workspace/clip.ts';
import { COMMANDS_FOLDER, IN_WORKSPACE } from '../workspace/shell.ts';

/** Runs a user's shell script in the workspace, once a round. */
export function scriptAgent({ script: file = '' }: AgentOptions): Agent {
  const script = orThrow((faults) => readSource(file, faults));
  return {
    name: 'script',
    settings: { script: sha256(script) },
    async start({ workspace: { sandbox } }) {
      await sandbox.put(COMMANDS_FOLDER, filesOf({ '.script': script }), { asRoot: true });
      return async (round) => {
        const bash = sandbox.spawn({
          ...IN_WORKSPACE,
          argv: ['sh', '-c', 'exec bash "$0" 2>&1 </dev/null', `${COMMANDS_FOLDER}/.script`],
          env: { ...IN_WORKSPACE.env, ...round.variables },
        });
        const log = new Log();
        const printed = finished(bash.stdout.on('data', (bytes: Buffer) => log.add(bytes)));
        const [{ code }] = await killedOn(round.signal, () => bash.kill(), Promise.all([bash.exit, printed]));
        round.log(log.bytes());
        round.noteTool({ name: 'bash', arguments: { command: script.toString() }, output: clip(log.bytes()) });
        return code === 0 ? 'finished' : 'crashed';
      };
    },
  };
}
