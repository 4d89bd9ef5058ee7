import { finished } from 'node:stream/promises';
import { sha256 } from '../../../specs/digest.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { orThrow, readSource } from '../../../specs/files/text.ts';
import type { Harness } from '../session/harness.ts';
import { killedOn } from '../session/killed-on.ts';
import { Log } from '../session/log.ts';
import { clip } from '../workspace/clip.ts';
import { COMMANDS_FOLDER, IN_WORKSPACE } from '../workspace/workspace.ts';

/** Runs a user's shell script in the workspace, once a round. */
export function scriptHarness(file: string): Harness {
  const script = orThrow((faults) => readSource(file, faults));
  return {
    name: 'script',
    version: 'unknown',
    identity: { script: sha256(script) },

    async start({ workspace: { sandbox } }) {
      await sandbox.put(COMMANDS_FOLDER, filesOf({ '.script': script }), { asRoot: true });
      return {
        async work(stint) {
          const bash = sandbox.spawn({
            ...IN_WORKSPACE,
            argv: ['sh', '-c', 'exec bash "$0" 2>&1 </dev/null', `${COMMANDS_FOLDER}/.script`],
            env: { ...IN_WORKSPACE.env, ...stint.facts },
          });
          const log = new Log();
          const printed = finished(bash.stdout.on('data', (bytes: Buffer) => log.add(bytes)));
          const [{ code }] = await killedOn(stint.signal, () => bash.kill(), Promise.all([bash.exit, printed]));
          stint.log(log.bytes());
          stint.noteTool({ name: 'bash', arguments: { command: script.toString() }, output: clip(log.bytes()) });
          return code === 0 ? 'finished' : 'crashed';
        },
      };
    },
  };
}
