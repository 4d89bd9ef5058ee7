import { TARGET_NAMES, TARGETS } from '../../../runner/targets/registry.ts';
import { readSuites } from '../../../runner/targets/tasks.ts';
import { writeBrief } from '../../../specs/brief.ts';
import { demoSuite } from '../../support/suites.ts';
import { labelSuite } from '../judge/function/shapes.ts';

const SPEC =
  'Hash it<!--if javascript--> with `node:crypto`<!--else--> somehow<!--end-->.<!--if go--> Go on.<!--end-->';
const suiteWith = (forbid: string[], spec = SPEC) =>
  demoSuite('python', { a: { 'task.json': { forbid }, 'spec.md': spec, 'solution-go/main.go': '' } });

test.each([
  ['javascript', ['node:zlib', 'crypto', 'typo'], 'Hash it with `node:crypto`.', false],
  ['rust', ['std::hash', 'typo'], 'Hash it somehow.', false],
  ['go', ['crypto', 'hash', 'net/url', 'typo'], 'Hash it somehow. Go on.', true],
])('a task in %s has its own part of forbid and of the spec', (target, forbid, spec, hasSolution) => {
  const suite = suiteWith(['node:zlib', 'std::hash', 'crypto', 'go:hash', 'net/url', 'typo']);
  expect(readSuites([suite], { target })).toMatchObject([{ id: 'demo/lib/a', target, forbid, spec, hasSolution }]);
});

test('what a task says for other targets is no part of its digest, but its target is', () => {
  const digest = (suite: string, target?: string) => readSuites([suite], { target })[0].digest;
  const plain = suiteWith(['node:zlib'], 'Hash it with `node:crypto`.');
  expect(digest(suiteWith(['node:zlib', 'go:compress']))).toBe(digest(plain));
  expect(digest(plain, 'javascript')).toBe(digest(plain));
  expect(digest(plain, 'rust')).not.toBe(digest(plain));
});

test('an unknown target, or one for function tasks alone, is refused', () => {
  expect(() => readSuites(['py2js'], { target: 'constructor' })).toThrow('--target: expected javascript or rust or go');
  expect(() => readSuites([labelSuite()], { target: 'go' })).toThrow('--target is for port suites');
});

describe.each(TARGET_NAMES)('the bundled tasks in %s', (target) => {
  const tasks = readSuites(['py2js', 'c2rust', 'py2js-full', 'c2rust-full'], { target });

  test('speak of no other target', () => {
    const words = { javascript: /JavaScript|node:/, rust: /\bRust\b/, go: /\bgo:/ };
    const others = Object.entries(words).filter(([name]) => name !== target);
    const speaking = tasks.filter((task) => {
      const { rules } = writeBrief(task, TARGETS[target].guide, []);
      return /<!--(if |else--|end--)/.test(task.spec) || others.some(([, word]) => word.test(task.spec + rules));
    });
    expect(speaking.map(({ id }) => id)).toEqual([]);
  });

  test('forbid only built-ins that it has', () => {
    expect(tasks.flatMap(({ forbid }) => forbid).filter((entry) => !TARGETS[target].isBuiltIn(entry))).toEqual([]);
  });
});

test('a bundled task that forbids Node’s crypto or URLs forbids Go’s too', () => {
  const forbidding = (target: string, entry: string) =>
    readSuites(['py2js'], { target }).flatMap(({ id, forbid }) => (forbid.includes(entry) ? [id] : []));
  expect(forbidding('go', 'crypto')).toEqual(forbidding('javascript', 'node:crypto'));
  expect(forbidding('go', 'net/url')).toEqual(expect.arrayContaining(forbidding('javascript', 'node:url')));
});
