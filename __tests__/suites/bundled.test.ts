import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitCases } from '../../specs/suite/cases.ts';
import type { Task } from '../../specs/suite/task.ts';
import { LIBRARIES, TASKS, tasksOf, WHOLE_LIBRARIES } from '../support/bundled.ts';

test.each(TASKS.map((task) => [task.id, task] as const))('%s is complete', (_, task) => {
  const { visible, hidden } = splitCases(task.cases);
  expect(task.spec).toMatch(/^# \S/);
  expect(existsSync(join(task.folder, 'generate.py'))).toBe(true);
  expect(visible.map(({ markedVisible }) => markedVisible)).toEqual([true, true, true, true]);
  expect(hidden.length).toBeGreaterThanOrEqual(60);
  expect(task.hasSolution).toBe(true);
});

test.each(WHOLE_LIBRARIES.map((task) => [task.id, task] as const))('%s covers its library', (_, task) => {
  const { hidden } = splitCases(task.cases);
  const { executed, total } = task.lock.coverage.lines;
  expect(hidden.length).toBeGreaterThanOrEqual(1000);
  expect(new Set(hidden.flatMap(({ group }) => group ?? [])).size).toBeGreaterThanOrEqual(8);
  expect(executed / total).toBeGreaterThanOrEqual(0.7);
  expect(task.lock.mutants.tried).toBeGreaterThanOrEqual(100);
  expect(task.lock.mutants.killed).toBeGreaterThanOrEqual(19 * task.lock.mutants.exposed);
});

test.each(LIBRARIES.map((library) => [library.name, library] as const))('%s is pinned and licensed', (_, library) => {
  const { name, license, category, pip = [], apt = [] } = library;
  expect([license, category]).toEqual([expect.stringMatching(/\S/), expect.stringMatching(/\S/)]);
  expect([...pip, ...apt].filter((pin) => !/^[\w.+-]+==?\d/.test(pin))).toEqual([]);
  // The one library that comes with Python.
  expect(pip.length + apt.length > 0).toBe(name !== 'fractions');
});

test.each([
  { name: 'py2js', libraries: 24, tasks: 120 },
  { name: 'c2rust', libraries: 15, tasks: 60 },
  { name: 'py2js-full', libraries: 6, tasks: 6 },
  { name: 'c2rust-full', libraries: 6, tasks: 6 },
])('$name is large enough', ({ name, libraries, tasks }) => {
  expect(tasksOf(name).length).toBeGreaterThanOrEqual(tasks);
  expect(new Set(tasksOf(name).map((task) => task.library)).size).toBeGreaterThanOrEqual(libraries);
});

/** The pairs of tasks whose texts have more than this share of their three-word phrases in common. */
function alike(textOf: (task: Task) => string, share: number) {
  const texts = TASKS.map((task) => {
    const words = textOf(task).match(/\w+/g);
    return { id: task.id, phrases: new Set(words.slice(2).map((_, at) => words.slice(at, at + 3).join(' '))) };
  });
  return texts.flatMap((a, index) =>
    texts.slice(0, index).flatMap((b) => {
      const shared = [...a.phrases].filter((phrase) => b.phrases.has(phrase)).length;
      return shared / (a.phrases.size + b.phrases.size - shared) > share ? [[b.id, a.id]] : [];
    }),
  );
}

test('no two drivers are alike, but where one call leads to different grammars or algorithms', () => {
  expect(alike((task) => task.driver.code.toString(), 0.7)).toEqual([
    ['py2js/markdown/blocks', 'py2js/markdown/inline'],
    ['c2rust/cmark/block-structure', 'c2rust/cmark/inline-markup'],
    ['c2rust/lz4/compress-fast', 'c2rust/lz4/compress-hc'],
  ]);
});

test('every generator holds the canary string, and nothing that goes into a brief does', () => {
  const id = /[0-9a-f-]{36}$/.exec(TASKS[0].suite.canary)[0];
  const generatorOf = ({ folder }: Task) => readFileSync(join(folder, 'generate.py'), 'utf8');
  expect(TASKS.filter((task) => !task.suite.canary.endsWith(id) || !generatorOf(task).includes(id))).toEqual([]);
  expect(TASKS.filter(({ spec, driver }) => `${spec}${driver.code}`.includes(id))).toEqual([]);
});
