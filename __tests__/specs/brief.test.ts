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

describe('a task with reference pages fits the shell’s output limit', () => {
  const section = (number: number) => `## Section ${number}\n\n${'Wörds. '.repeat(700)}\n\n`;
  const long = Array.from({ length: 20 }, (_, number) => section(number)).join('');
  const manyPages = Object.fromEntries([...Array(250).keys()].map((at) => [`spec/${at}.md`, `# ${'t'.repeat(99)}`]));

  test.each([
    ['a long page', { 'spec/all.md': long }, 'spec/all.part-4.md'],
    ['a page of one line', { 'spec/all': '𝒳'.repeat(9000) }, 'spec/all.part-2'],
    ['a long spec.md', { 'spec/a.md': 'A', 'spec.md': long }, 'spec/_overview.part-1.md'],
    ['a long driver', { 'spec/a.md': 'A', 'driver.py': long }, 'driver.py'],
    ['a long index', manyPages, 'spec/_index.part-1.md'],
  ])('with %s', (_, given, named) => {
    const { text, files } = briefOf(taskWith(given));
    expect(text).toContain(`/task/${named}`);
    expect([...files].filter(([path, { length }]) => length > 30_000 && path !== 'driver.py')).toEqual([]);
  });

  test('and parts start at headings and lose nothing', () => {
    const parts = [...briefOf(taskWith({ 'spec/all.md': long })).files].filter(([path]) => path.startsWith('spec/'));
    expect(parts.every(([, text]) => text.toString().startsWith('## Section'))).toBe(true);
    expect(parts.map(([, text]) => text).join('')).toBe(long);
  });
});
