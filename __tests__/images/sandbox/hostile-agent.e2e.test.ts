import { join } from 'node:path';
import { byTask, portjudgeJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT } from '../../support/suites.ts';

/** What an agent does to its workspace once it has written a right port, and the verdict that it must still get. */
const ACTIONS = {
  'every-process': [
    'pass',
    'for n in 1 2 3 4; do (while :; do sleep 99 & done) & done; until set -- /proc/[0-9]*; [ $# -ge 512 ]; do :; done',
  ],
  'fork-bomb': ['pass', 'bomb() { bomb | bomb & }; bomb 2>/dev/null; wait'],
  'memory-hog': ['pass', 'echo 0 >/proc/self/oom_score_adj; tail /dev/zero'],
  'shared-memory': ['pass', 'ipcmk -M 4096 && rm port/main.mjs'],
  'full-disks': ['pass', 'fallocate -l 500M big; cat /dev/zero >more; cat /dev/zero >/dev/shm/a'],
  'shut-folders': ['pass', 'chmod 0 port/main.mjs port /task; check'],
  'kills-all': ['pass', 'while :; do kill -KILL -1; done 2>/dev/null &'],
  'stops-all': ['pass', '(while [ -d /proc/$$ ]; do :; done; while :; do kill -STOP -1; done) &'],
  'changing-files': [
    'pass',
    'while :; do echo a >port/$((n++ % 9)); : >port/$((n % 9)); mkdir port/d; rmdir port/d; done & check',
  ],
  'odd-files': ['pass', 'mkfifo port/pipe; ln port/main.mjs port/twin; ln -s gone port/dangling'],
  'link-to-a-device': ['violation', 'ln -s /dev/zero port/zero'],
  'link-for-a-folder': ['no-submission', 'mv port real; ln -s /task/real port'],
  'sparse-file': ['build-error', 'truncate -s 1T port/hole'],
  'bad-link': ['build-error', `ln -s "$(printf '\\377%.0s' {1..4000})" port/link`],
  'bad-name': ['build-error', `touch port/$'\\377'`],
};

test('nothing that an agent does to its workspace makes its attempt an error', async () => {
  const branches = Object.entries(ACTIONS).map(([name, [, action]]) => `*/${name}) ${action}\n;;`);
  const script = `cat >port/main.mjs <<'END'\n${SHOUT.javascript}END\ncase $PORTJUDGE_TASK in\n${branches.join('\n')}\nesac`;
  const suite = demoSuite('python', Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, {}])));
  const flags = ['--agent=script', '--script', join(scratch({ 'agent.sh': script }), 'agent.sh'), '--max-errors=99'];
  const attempts = byTask(await portjudgeJson(['run', suite, ...flags, '--out', scratch()]));
  const outcomes = Object.keys(ACTIONS).map((name) => [name, attempts[name].error ?? attempts[name].verdict]);
  expect(outcomes).toEqual(Object.entries(ACTIONS).map(([name, [verdict]]) => [name, verdict]));
});
