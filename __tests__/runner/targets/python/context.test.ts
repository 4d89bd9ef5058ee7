import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFunctionBrief } from '../../../../runner/targets/python/brief.ts';
import { abridge, dependencyInvocationRate } from '../../../../runner/targets/python/context.ts';
import { loadTasks } from '../../../../runner/targets/tasks.ts';
import { labelSuite } from '../../judge/function/shapes.ts';
import { writeTree } from '../../../support/scratch.ts';
import { demoSuite } from '../../../support/suites.ts';

test('each level shows less, has its own digest, and never holds the original', () => {
  const suite = labelSuite();
  const tasks = (['full', 'medium', 'small'] as const).map((context) => loadTasks([suite], { context })[0]);
  const briefs = tasks.map((task) => writeFunctionBrief(task, []));
  const marks = ['DEPENDENCY BODY', 'Frames a text', 'def pad(text)', 'MARK = "!"', 'in capitals'];
  expect(briefs.map(({ text }) => marks.filter((mark) => text.includes(mark)))).toEqual([
    marks,
    marks.slice(1),
    marks.slice(2),
  ]);
  expect(briefs.flatMap(({ files }) => [...files.values()]).join()).not.toMatch(/ORIGINAL BODY|upper/);
  expect(new Set(tasks.map(({ digest }) => digest)).size).toBe(3);
  expect(loadTasks([suite])[0].digest).toBe(tasks[0].digest);
});

test('a class keeps its fields and the signatures of its methods', () => {
  const code =
    'class A:\n  """Doc."""\n  n = 1\n  def m(self):\n    """Does."""\n    def i(): pass\nclass E(A):\n  "Doc."\n';
  expect(abridge(code, 'medium')).toBe(code.replace('def i(): pass', '...'));
  expect(abridge(code, 'small')).toBe('class A:\n  n = 1\n  def m(self):\n    ...\nclass E(A):\n  ...\n');
});

test.each([
  ['return pad(text) + MARK', 1],
  ['return f"{pad(text)} MARK"  # MARK', 0.5],
  ['"""pad"""\n    return text', 0],
  ['return pad(', 0.5],
])('the invocation rate of %j is %d', (body, rate) => {
  const [task] = loadTasks([labelSuite()]);
  expect(dependencyInvocationRate(task.function, `def label(text):\n    ${body}\n`)).toBe(rate);
  expect(dependencyInvocationRate({ ...task.function, contexts: { full: 'import os' } }, '')).toBeUndefined();
});

test('faults of a function suite are named together', () => {
  const suite = writeTree(labelSuite(), {
    'suite.json': { format: 1, name: 'fn', kind: 'function', source: 'python', target: 'rust', python: '3.10' },
    'shapes/label/function.json': { module: 'shapes.box', name: 'Box.lable' },
  });
  rmSync(join(suite, 'shapes/label/cases.jsonl'));
  expect(() => loadTasks([suite])).toThrow(
    /"target" to be "python"[^]*module.py: .*Box.label[^]*cases.jsonl[^]*not for drivers/,
  );
  expect(() => loadTasks([demoSuite('python', { shout: {} })], { context: 'small' })).toThrow('--context is for');
});
