import { join } from 'node:path';
import { portjudgeJson } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { labelSuite, MODULE, RIGHT } from './shapes.ts';

const out = () => ['--out', join(scratch(), 'run')];

test('the reference passes, and nop hands in nothing', async () => {
  const suite = labelSuite();
  const { attempts, summary } = await portjudgeJson(['run', suite, '--agent', 'reference', ...out()]);
  expect(attempts[0]).toMatchObject({ verdict: 'pass', passed: 2, total: 2, dependencyInvocationRate: 1 });
  expect(summary.dependencyInvocationRate).toBe(1);
  const nop = await portjudgeJson(['run', suite, '--agent', 'nop', ...out()]);
  expect(nop.attempts[0]).toMatchObject({ verdict: 'no-submission', dependencyInvocationRate: 0 });
});

test('an agent has the repository and `check`, but neither the original nor a hidden case', async () => {
  const script = `set -ex
    grep -q 'DEPENDENCY BODY' /repo/shapes/frames.py
    test -z "$(grep -Rls 'ORIGINAL BODY\\|FOX' /task /repo/ /opt/venv/lib/)"
    test -z "$(find /repo/ -name '*box*.pyc')"
    test -z "$(grep 'DEPENDENCY BODY\\|Frames a text' TASK.md)"
    python -c 'from shapes.box import Box; Box.label("a")' 2>&1 | grep -q NotImplementedError
    echo 'def label(text): return text' >port/function.py
    check | grep -q '0 of 4 examples pass'
    printf %s '${RIGHT}' >port/function.py
    check`;
  const file = join(scratch({ 'agent.sh': script }), 'agent.sh');
  const args = ['run', labelSuite(), '--agent', 'script', '--script', file, '--context', 'small'];
  expect((await portjudgeJson([...args, ...out()])).attempts[0]).toMatchObject({ verdict: 'pass', ending: 'finished' });
});

test('an original that cannot pass marks the task as broken', async () => {
  const suite = labelSuite({
    module: MODULE.replace('return', '__import__("os").system("true")\n        return'),
  });
  const { attempts } = await portjudgeJson(['run', suite, '--agent', 'nop', ...out()], { exitCode: 4 });
  expect(attempts[0]).toMatchObject({ verdict: 'error', error: expect.stringMatching(/broken.*start a process/) });
});

test('so does a driver that an early exit would satisfy', async () => {
  const suite = labelSuite({ driver: 'print(sys.argv[1]); assert Box.label("a")' });
  const { attempts } = await portjudgeJson(['run', suite, '--agent', 'nop', ...out()], { exitCode: 4 });
  expect(attempts[0].error).toMatch(/broken.*exits at once/);
});
