import { InputError } from '../../../specs/errors.ts';
import { packagePath } from '../../../specs/package.ts';
import type { Agent } from '../agent.ts';
import type { AgentOptions } from '../options.ts';
import { PINNED_VERSION, readAgentFile } from './agent-file.ts';
import { scaffoldAgent } from './agent.ts';

/** A maker's own program, from its bundled agent file. `--agent` gives its name, or `NAME@VERSION`. */
export function cliAgent({ agent, commandTimeout, protocol }: AgentOptions): Agent {
  const [name = '', version] = agent.split(/@(.*)/s);
  // An image is built once, so a tag such as `latest` would go on naming whichever version came first.
  if (version !== undefined && PINNED_VERSION.exec(agent)?.[0] !== version) {
    throw new InputError(`--agent: expected an exact version, as in ${name}@1.2.3, found "${agent}"`);
  }
  if (commandTimeout !== undefined) {
    throw new InputError(`--command-timeout does nothing with --agent ${name}, whose shell has its own time limits`);
  }
  if (protocol !== undefined) {
    throw new InputError(
      `--protocol ${protocol} limits the time of each command, and --agent ${name} has a shell with its own limits. ` +
        'For probes alone, give --probe N',
    );
  }
  return scaffoldAgent(readAgentFile(packagePath('runner', 'agents', name, 'agent.yaml'), version), {
    isBundled: true,
  });
}
