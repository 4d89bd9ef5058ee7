import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSuites } from '../../../../runner/targets/tasks.ts';
import { byTask, portjudgeJson } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { CHECKOUT, ROWS } from './fixture.ts';

const folder = scratch();
const suite = join(folder, 'suite');
const PROMPT = ROWS[0].target_function_prompt;

beforeAll(() =>
  portjudgeJson(['import', 'repoexec', join(CHECKOUT, 'rows.parquet'), '--projects', CHECKOUT, '--out', suite]),
);

test('generations are judged on Python 3.10, one attempt for each sample', async () => {
  const samples = [
    ROWS[0].prompt + ROWS[0].solution.slice(PROMPT.length),
    // Right only going up, and only with the script's own import of numpy.
    `${PROMPT}    print("{}")\n    return [column_name(int(n)) for n in np.arange(1, stop + 1)]`,
    `${PROMPT}    os._exit(0)`,
    `${PROMPT}    return []\nraise SystemExit(0)`,
    `${PROMPT}    from sheetkit.generation import column_range as original\n    return original(stop, start, step)`,
    `${PROMPT}    return (`,
  ];
  const hex = 'def random_token(byte_count: np.int64) -> List:\n    return os.urandom(byte_count).hex()';
  const file = join(scratch({ 'generations.json': JSON.stringify([samples, [hex], ['']]) }), 'generations.json');
  const out = join(folder, 'judged');
  const results = await portjudgeJson(['judge', suite, '--generations', file, '--out', out], { exitCode: 4 });
  const facts = results.attempts.map((one) => [one.verdict, one.passed, one.dependencyInvocationRate]);
  expect(facts).toEqual([
    ['pass', 3, 1],
    ['wrong-output', 2, 1],
    ['runtime-error', 0, 0],
    ['runtime-error', 0, 0],
    ['runtime-error', 0, 0],
    ['build-error', 0, 0],
    ['pass', 2, 0.5],
    ['error', 0, undefined],
  ]);
  expect(results.summary.dependencyInvocationRate).toBeCloseTo(2.5 / 7);
  expect(byTask(results).ticket.error).toMatch(/the task is broken.*AssertionError/);
  expect(readFileSync(join(out, 'manifest.json'), 'utf8')).toContain('Python 3.10.');
});

test('`check` runs the docstring’s examples, and shows nothing of the tests', async () => {
  const script = `set -ex
    printf 'import os\\ndef column_range(stop, start=1, step=1):\\n    return [os.listdir("/output"), missing]\\n' >port/function.py
    check >/tmp/said || true
    grep -q "NameError: name 'missing'" /tmp/said
    test -z "$(grep -Rls 'test_[0-9]\\|one_past' /tmp/said /task /repo/)"
    sed -i 's/, missing//' port/function.py
    check | grep -q 'actual  *\\[\\]'
    printf 'def column_range(stop, start=1, step=1):\\n    return map(column_name, range(start, stop + step, step))\\n' >port/function.py
    check`;
  const file = join(scratch({ 'agent.sh': script }), 'agent.sh');
  const args = ['run', suite, '--only', '*/column_range', '--agent', 'script', '--script', file];
  const { attempts } = await portjudgeJson([...args, '--out', join(folder, 'scripted')]);
  // It satisfies `check`, but not the test of a bad argument.
  expect(attempts[0]).toMatchObject({ ending: 'finished', verdict: 'wrong-output', passed: 2, visible: { total: 0 } });
});

test('`check --case` judges one test of a check script', async () => {
  const [task] = readSuites([suite]);
  const args = ['check', task.folder, join(task.folder, 'solution'), `--case=${task.cases[1].line}`];
  expect(await portjudgeJson(args)).toMatchObject({ verdict: 'pass', target: 'python', passed: 1, total: 1 });
});
