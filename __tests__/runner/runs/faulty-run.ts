import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../../images/engine/connect.ts';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT } from '../../support/suites.ts';

/** `b` dawdles, which leaves time for a fault after `a` is finished. */
const PORTS = {
  'demo/lib/a/main.mjs': SHOUT.javascript,
  'demo/lib/b/main.mjs': `setTimeout(() => { ${SHOUT.javascript} }, 200);`,
  'demo/lib/c/main.mjs': "console.log('FOX');",
};

export const SCORES = ['a pass 2/2', 'b pass 2/2', 'c wrong-output 1/2'];

export function scoresOf({ attempts }) {
  return attempts.map(({ task, verdict, passed, total }) => `${task.split('/').at(-1)} ${verdict} ${passed}/${total}`);
}

export async function until(holds: () => boolean | Promise<boolean>) {
  for (const deadline = Date.now() + 240_000; !(await holds()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${holds}`);
  }
}

export async function engine() {
  return (await connect({ host: process.env.DOCKER_HOST, foundBy: 'the test' })).docker;
}

/** Those of one command, since other tests use the engine too. */
export async function containersOf(pid: number) {
  const all = await (await engine()).listContainers({ all: true, filters: { label: ['portjudge'] } });
  return all.filter(({ Labels }) => Labels['portjudge.owner']?.startsWith(`${pid} `));
}

/** A `judge` command over three ports, which is given again and again. */
export function faultyRun({ out = scratch(), env = {}, ports = {} } = {}) {
  const suite = demoSuite('python', { a: {}, b: {}, c: {} });
  const submissions = scratch({ ...PORTS, ...ports });
  const args = ['judge', suite, '--submissions', submissions, '--out', out, '--jobs=1'];
  const record = (task: string) => join(out, 'attempts/demo/lib', task, '1/attempt.json');
  return {
    args,
    suite,
    submissions,
    out,
    record,
    start: (...more: string[]) => portjudge([...args, '--json', ...more], { env }),
    finish: (...more: string[]) => portjudgeJson([...args, ...more], { env }),
    /** Resolves when `a` is finished and `b` is in its container. */
    midway: (pid: number) =>
      until(async () => {
        if (!existsSync(record('a'))) return false;
        const finished = Date.parse(JSON.parse(readFileSync(record('a'), 'utf8')).finishedAt) / 1000;
        return (await containersOf(pid)).some(
          ({ State, Created }) => State === 'running' && Created >= Math.floor(finished),
        );
      }),
    saved: () => JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')),
  };
}
