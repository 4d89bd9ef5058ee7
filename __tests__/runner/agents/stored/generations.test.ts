import { join } from 'node:path';
import { generationsAgent } from '../../../../runner/agents/stored/generations.ts';
import { readSuites } from '../../../../runner/targets/tasks.ts';
import { scratch } from '../../../support/scratch.ts';
import { demoSuite } from '../../../support/suites.ts';
import { importedSuite, ROWS } from '../../authoring/repoexec/fixture.ts';

let tasks;

// The rows are in another order than the tasks, and their ids have gaps.
beforeAll(async () => {
  const rows = [2, 0, 1].map((index, position) => ({ ...ROWS[index], id: 2 * position }));
  tasks = readSuites([await importedSuite(join(scratch({ rows }), 'rows'))]);
});

const fileOf = (value) => join(scratch({ 'g.json': JSON.stringify(value) }), 'g.json');
const body = (number) => `    return ${number}`;
const api = (task_id, number) => ({ task_id, prediction: body(number) });

test.each([
  ['arrays by row', [[body(1), body(2)], [body(3)], []]],
  ['flat objects', [api(1, 3), api(0, 1), api(0, 2)]],
  ['nested objects', [[api(0, 1), api(0, 2)], [api(1, 3)]]],
  ['arrays by id', [[body(1), body(2)], [], [body(3)], [body(9)], []]],
  ['task ids', [1, 2, 3].map((n) => api(`repoexec/sheetkit/${n < 3 ? 'ticket' : 'column_range'}`, n))],
])('%s', (_, value) => {
  const agent = generationsAgent(fileOf(value), tasks);
  const returned = (task) =>
    Array.from({ length: agent.stored.count(task) }, (_, index) =>
      Number(
        /return (\d)\n$/.exec(
          agent.stored
            .port(task, index + 1)
            .files.get('function.py')
            .toString(),
        )[1],
      ),
    );
  expect(Object.fromEntries(tasks.map((task) => [task.name, returned(task)]))).toEqual({
    ticket: [1, 2],
    column_range: [3],
    random_token: [],
  });
});

test('an empty prediction is an attempt that hands in nothing', () => {
  const agent = generationsAgent(fileOf([{ task_id: 1, prediction: null }]), tasks);
  expect([agent.stored.count(tasks[0]), agent.stored.port(tasks[0], 1).files.size]).toEqual([1, 0]);
});

test.each([
  [{}, 'expected array'],
  [[], 'expected at least one sample'],
  [[[7]], 'g.json:1: 0.0: expected string or object'],
  [[{ task_id: 0 }], 'expected the key "prediction"'],
  [[api(9, 1), api('other', 1)], `the suite's 3 rows, found some for 9, "other"`],
])('%j is refused', (value, message) => {
  expect(() => generationsAgent(fileOf(value), tasks)).toThrow(message);
});

test('a suite of ports is refused', () => {
  expect(() => generationsAgent(fileOf([['']]), readSuites([demoSuite('python', { shout: {} })]))).toThrow(
    '"function"',
  );
});
