import { loadTasks } from '../../runner/targets/tasks.ts';
import { writeBrief } from '../../specs/brief.ts';
import type { PortTask } from '../../specs/suite/task.ts';
import { demoSuite } from '../support/suites.ts';

const taskWith = (files: Record<string, string | object>) =>
  loadTasks([demoSuite('python', { t: files })])[0] as PortTask;
const briefOf = (task: PortTask) => writeBrief(task, { language: 'JavaScript', rules: [] }, []);

const place = { start: 0, end: 1 };
const change = {
  file: 'secret.py',
  line: 4711,
  kind: 'bound',
  expression: place,
  edit: place,
  replacement: '($& + 1)',
  cases: ['a'],
};
const ALTERATIONS = { format: 1, files: {}, changes: [change], unaltered: {} };

test('reference pages go to the workspace, and the brief lists them', () => {
  const task = taskWith({ 'spec/tables.md': '\uFEFF# Tables\r\nRows.\r\n', 'spec/more/cells.txt': 'Cells.' });
  const { text, files } = briefOf(task);
  expect(text).toContain('- `/task/spec/more/cells.txt` (1 KB)\n- `/task/spec/tables.md`: Tables (1 KB)');
  expect(text).not.toMatch(/Rows|The driver is the spec/);
  expect(files.get('spec/tables.md').toString()).toBe('# Tables\nRows.\n');
  expect(task.digest).not.toBe(taskWith({}).digest);
});

test('a spec folder without a page is a fault', () => {
  expect(() => taskWith({ 'spec/.keep': '' })).toThrow('expected a folder with at least one page');
});

test('the brief of an altered task says so, and names no change', () => {
  const { text, files } = briefOf(taskWith({ 'alterations.json': ALTERATIONS }));
  expect(text).toContain('The original departs from this spec');
  expect([...files].join()).not.toMatch(/secret|4711|bound|alterations/);
  expect(briefOf(taskWith({})).text).not.toContain('departs');
});

test.each(['../x.py', '/etc/x.py', 'a/../../x.py'])('a change to %s is refused', (file) => {
  const alterations = { ...ALTERATIONS, changes: [{ ...change, file }] };
  expect(() => taskWith({ 'alterations.json': alterations })).toThrow('expected a relative path inside the library');
});
