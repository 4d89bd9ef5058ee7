import { readFileSync } from 'node:fs';
import { stringify } from 'smol-toml';
import { aptInstall, DEBIAN, type Recipe } from '../../../images/recipes/recipe.ts';
import { processLimits } from '../../../oracle/execute.ts';
import type { Expected } from '../../../oracle/expected.ts';
import { type Example, PORT_FOLDER, TASK_FOLDER, writeBrief } from '../../../specs/brief.ts';
import { sha256 } from '../../../specs/digest.ts';
import { type Files, filesOf, under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { IGNORED_FOLDERS } from '../../../specs/port.ts';
import type { PortTask, Task } from '../../../specs/suite/task.ts';
import { REMOVE_PERL } from '../../targets/images.ts';
import { targetOf } from '../../targets/registry.ts';
import { BUILD_LIMITS } from '../../targets/compile.ts';
import { buildContext } from './dockerfile.ts';

const AGENT_SECONDS = 3600;
const IMAGE_SECONDS = 1800;

const SOLVE = `#!/bin/bash\nset -e\ncp -R "$(dirname "$0")/port/." ${PORT_FOLDER}/\n`;

function script(name: string): Buffer {
  return readFileSync(packagePath('runner/authoring/harbor/scripts', name));
}

/** Harbor installs its agents with apt, which needs Perl, and its terminal agents work through tmux. */
function forAgents(recipe: Recipe): Recipe {
  const { from, script } = recipe;
  return {
    ...recipe,
    from: 'root' in from ? { name: 'tmux', from, script: aptInstall(['tmux']) } : forAgents(from),
    script: script?.replace(REMOVE_PERL, '').trim() || undefined,
  };
}

function launcher(): Recipe {
  const shared = (name: string): Buffer => readFileSync(packagePath('images/supervisor', name));
  return {
    name: 'launcher',
    from: { name: 'compiler', from: DEBIAN, script: aptInstall(['gcc', 'libc6-dev']) },
    files: filesOf({
      'launch.c': script('launch.c'),
      'seccomp.c': shared('seccomp.c'),
      'supervisor.h': shared('supervisor.h'),
    }),
    script: 'gcc -std=gnu17 -O2 -s -o /launch launch.c seccomp.c',
  };
}

/** A line for each case: its arguments and stdin in Base64, and what `outcome` makes of its output. */
function caseLines(cases: Example[], outcome: (stdout: Buffer) => string): string {
  const line = ({ args, stdin, stdout }: Example): string =>
    [
      Buffer.from(args.map((text) => `${text}\0`).join('')).toString('base64'),
      stdin.toString('base64'),
      outcome(stdout),
    ].join(':');
  return cases.map((entry) => `${line(entry)}\n`).join('');
}

function settingsOf({ target, limits }: PortTask): string {
  const { cpuSeconds = 0, wallSeconds = 0, memoryMb = 0, stdoutBytes = 0 } = processLimits(limits);
  const numbers = {
    CPU_MS: cpuSeconds * 1000,
    WALL_MS: wallSeconds * 1000,
    MEMORY_KB: memoryMb * 1024,
    OUTPUT_BYTES: stdoutBytes,
    BUILD_SECONDS: BUILD_LIMITS.wallSeconds,
  };
  const lines = Object.entries(numbers).map(([name, value]) => `${name}=${Math.ceil(value)}\n`);
  return `TARGET=${target}\n${lines.join('')}`;
}

/** Harbor's names are of letters, digits, dots, dashes and underscores. */
function plainName(text: string): string {
  return text.replace(/[^\w.-]|\.(?=\.)/g, '-').replace(/^[^a-z\d]/i, 'x$&');
}

export function folderNameOf({ id }: Task): string {
  return id.split('/').map(plainName).join('__');
}

function configOf(task: PortTask, hidden: number): string {
  const { id, suite, library, name, tier, limits } = task;
  const caseSeconds = (processLimits(limits).wallSeconds ?? 0) + 1;
  const resources = {
    build_timeout_sec: IMAGE_SECONDS,
    memory_mb: Math.ceil(Math.max(BUILD_LIMITS.memoryMb, 2 * limits.memoryMb)),
  };
  const config = {
    artifacts: [{ source: PORT_FOLDER, exclude: IGNORED_FOLDERS }],
    task: {
      name: `${plainName(suite.name)}/${plainName(library.name)}__${plainName(name)}`,
      description: `Port a part of ${library.name} to ${targetOf(task).guide.language}, byte for byte.`,
    },
    metadata: {
      portjudge_task: id,
      digest: task.digest,
      origin: suite.origin,
      difficulty: tier,
      category: library.category,
    },
    // Harbor installs the agent under the environment's policy, and runs it under its own, with the model's host added.
    environment: { network_mode: 'public', ...resources },
    agent: { network_mode: 'no-network', timeout_sec: AGENT_SECONDS },
    verifier: {
      environment_mode: 'separate',
      user: 'root',
      timeout_sec: 2 * BUILD_LIMITS.wallSeconds + hidden * caseSeconds,
      environment: { network_mode: 'no-network', ...resources },
    },
  };
  return `${stringify(config).trimEnd()}\n`;
}

/** A task's folder in Harbor's format. Of a hidden case's output it holds only the digest. */
export function harborFiles(task: PortTask, { visible, hidden }: Expected, solution: Files): Files {
  const { guide, images, harborScript } = targetOf(task);
  const brief = writeBrief(task, guide, visible);
  const workspace = forAgents(images.workspace);
  const building = Buffer.concat([script('port.sh'), readFileSync(packagePath(harborScript))]);
  const shared = { 'port.sh': building, 'task.sh': settingsOf(task) };
  const examples = caseLines(visible, (stdout) => stdout.toString('base64'));
  const environment = new Map([
    ...buildContext(workspace, [
      'ENV LANG=C.UTF-8 TZ=UTC',
      `COPY task/ ${TASK_FOLDER}/`,
      'COPY check/ /opt/portjudge/',
      `RUN install /opt/portjudge/check.sh /usr/local/bin/check && mkdir -m 777 ${PORT_FOLDER}`,
      `WORKDIR ${TASK_FOLDER}`,
    ]),
    ...under('task', brief.files),
    ...under('check', filesOf({ ...shared, 'check.sh': script('check.sh'), 'examples.txt': examples })),
  ]);
  const verifier = {
    name: 'verifier',
    from: workspace,
    copy: [{ from: launcher(), path: '/launch', into: '/usr/local/bin' }],
    script: REMOVE_PERL,
  };
  const tests = new Map([
    ...buildContext(verifier, ['COPY *.sh cases.txt /tests/', 'RUN chmod 700 /tests /tests/test.sh']),
    ...filesOf({ ...shared, 'test.sh': script('test.sh'), 'cases.txt': caseLines(hidden, sha256) }),
  ]);
  return new Map([
    ...filesOf({ 'instruction.md': brief.text, 'task.toml': configOf(task, hidden.length) }),
    ...under('environment', environment),
    ...under('tests', tests),
    ...(solution.size > 0 ? [...filesOf({ 'solution/solve.sh': SOLVE }), ...under('solution/port', solution)] : []),
  ]);
}
