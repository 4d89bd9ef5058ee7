import { sha256 } from '../../specs/digest.ts';
import { filesOf } from '../../specs/files/folder.ts';
import { orThrow, readSource } from '../../specs/files/text.ts';
import { NO_USAGE } from '../../specs/results/attempt.ts';
import type { WorkingAgent } from './agent.ts';
import { COMMANDS_FOLDER, IN_WORKSPACE } from './workspace.ts';

const LOG_BYTES = 2 ** 20;

/** Runs a user's shell script in the workspace, once a round. */
export function scriptAgent(file: string, agentTimeout: number): WorkingAgent {
  const script = orThrow((faults) => readSource(file, faults));
  return {
    kind: 'working',
    identity: { agent: 'script', model: null, script: sha256(script), agentTimeout },

    async start({ workspace: { sandbox }, exam, attempt, earlier }) {
      await sandbox.put(COMMANDS_FOLDER, filesOf({ '.script': script }), { asRoot: true });
      let log = earlier?.files.get('agent.log') ?? Buffer.alloc(0);
      return {
        async work(_prompt, round) {
          const facts = { PORTJUDGE_TASK: exam.task.id, PORTJUDGE_ATTEMPT: `${attempt}`, PORTJUDGE_ROUND: `${round}` };
          const { code, stoppedBy, stderr } = await sandbox.run({
            ...IN_WORKSPACE,
            argv: ['sh', '-c', 'exec bash "$0" >&2', `${COMMANDS_FOLDER}/.script`],
            env: { ...IN_WORKSPACE.env, ...facts },
            limits: { wallSeconds: agentTimeout, stderrBytes: LOG_BYTES },
          });
          log = Buffer.concat([log, stderr]);
          const ending = stoppedBy === 'wall-time' ? 'agent-timeout' : code === 0 ? 'finished' : 'crashed';
          return { ending, usage: NO_USAGE, files: filesOf({ 'agent.log': log }) };
        },
        close: () => Promise.resolve(),
      };
    },
  };
}
