import { type Command, describeExit, type Execution, succeeded } from '../sandbox/command.ts';
import { FILES_PER_FOLDER, type SandboxOptions, SCRATCH_FOLDERS } from '../sandbox/container.ts';
import type { Sandbox } from '../sandboxes.ts';
import { PROBE_PATH } from './recipe.ts';

/** The probe's sandbox is small, so that its limits are soon reached: 162 MB with the folders and the headroom. */
export const PROBE_SANDBOX: SandboxOptions = {
  role: 'probe',
  memoryMb: 16,
  processes: 32,
  folders: { '/tmp': { sizeMb: 2 } },
};

export interface Probe extends Omit<Command, 'argv'> {
  name: string;
  /** The probe's arguments. */
  action: string;
  /** How the probe must end, or what it must print. */
  expected: string;
  fix: string;
}

export interface LimitCheck {
  name: string;
  holds: boolean;
  expected: string;
  found: string;
  /** Present only if the limit does not hold. */
  fix?: string;
}

const USE_RUNC = 'Use an engine whose default runtime is runc or crun, on Linux 5.8 or later.';
const USE_SECCOMP = `${USE_RUNC} Its seccomp profile must allow the call \`seccomp\`.`;
const AS_ASKED = 'Use an engine that creates containers as asked, with no proxy or plug-in that rewrites them.';
const enable = (controller: string): string =>
  `Enable the ${controller} cgroup controller (\`docker info\` warns if it is missing). A rootless engine needs cgroups v2 with it delegated.`;

export const PROBES: Probe[] = [
  {
    name: 'CPU time',
    action: 'spin 2',
    limits: { cpuSeconds: 0.02 },
    expected: 'signal SIGKILL at the CPU time limit',
    fix: USE_RUNC,
  },
  {
    name: 'wall time',
    action: 'sleep 20',
    limits: { wallSeconds: 0.02 },
    expected: 'signal SIGKILL at the wall time limit',
    fix: USE_RUNC,
  },
  {
    name: 'memory of a case',
    action: 'hog 48',
    limits: { memoryMb: 16 },
    expected: 'signal SIGKILL at the memory limit',
    fix: USE_RUNC,
  },
  {
    name: 'memory of a container',
    action: 'hog 256',
    expected: 'signal SIGKILL at the memory limit',
    fix: `${enable('memory')} If the host has swap, it must be accounted too (boot with swapaccount=1).`,
  },
  {
    name: 'output',
    action: 'flood 4',
    limits: { stdoutBytes: 1024 },
    expected: 'signal SIGKILL at the output limit',
    fix: USE_RUNC,
  },
  { name: 'processes', action: 'fork 64', expected: 'EAGAIN', fix: enable('pids') },
  { name: 'size of /tmp', action: 'write 8 /tmp/full', expected: 'ENOSPC', fix: AS_ASKED },
  { name: '/tmp emptied', action: 'find /tmp/full', expected: 'ENOENT', fix: AS_ASKED },
  { name: 'read-only root', action: 'write 1 /written', asRoot: true, expected: 'EROFS', fix: AS_ASKED },
  {
    name: 'writable mounts',
    action: `writable ${SCRATCH_FOLDERS.join(' ')}`,
    expected: 'scratch folders only',
    fix: AS_ASKED,
  },
  { name: 'no privileges', action: 'become-root', expected: 'EPERM', fix: AS_ASKED },
  { name: 'no network', action: 'networks', expected: 'loopback only', fix: AS_ASKED },
  { name: 'filter on fork', action: 'fork 1', restricted: true, expected: 'forbidden call (fork)', fix: USE_SECCOMP },
  { name: 'filter on exec', action: 'exec', restricted: true, expected: 'forbidden call (exec)', fix: USE_SECCOMP },
  {
    name: 'filter on sockets',
    action: 'socket',
    restricted: true,
    expected: 'forbidden call (socket)',
    fix: USE_SECCOMP,
  },
];

function observation(execution: Execution): string {
  if (succeeded(execution))
    return execution.stdout
      .toString()
      .replace(/\0/g, '')
      .trim()
      .replace(/^done$/, 'nothing stopped it');
  // A limit is also reported for a program that passed it and then ended by itself, which proves nothing.
  const wasKilled = execution.stoppedBy !== undefined && execution.signal !== undefined && !execution.forbiddenCall;
  return `${wasKilled ? `signal ${execution.signal} at the ` : ''}${describeExit(execution)}`;
}

async function check(sandbox: Sandbox, { name, action, expected, fix, ...command }: Probe): Promise<LimitCheck> {
  const argv = [PROBE_PATH, ...action.split(' ')];
  const found = await sandbox.run({ ...command, argv, alone: true }).then(observation, (error: Error) => {
    // A container that the engine lost is tried again. A supervisor that gave up, as when it cannot kill, is a finding.
    if (sandbox.failure && !error.message.includes('supervisor: ')) throw error;
    return error.message;
  });
  return found === expected ? { name, holds: true, expected, found } : { name, holds: false, expected, found, fix };
}

export interface Findings {
  /** Nothing is judged unless all of these hold. */
  checks: LimitCheck[];
  /** Limits that are missing, and that no verdict depends on. */
  warnings: string[];
}

const NO_FILE_LIMIT = 'This engine cannot limit the number of files in a sandbox. Only its memory limit bounds them.';

/** Runs into each limit in turn. The sandbox is one of `probeRecipe` and `PROBE_SANDBOX`. */
export async function probeLimits(sandbox: Sandbox): Promise<Findings> {
  const checks = await Promise.all(PROBES.map((probe) => check(sandbox, probe)));
  const files = { name: 'number of files', action: 'inodes /tmp', expected: String(FILES_PER_FOLDER), fix: '' };
  return { checks, warnings: (await check(sandbox, files)).holds ? [] : [NO_FILE_LIMIT] };
}
