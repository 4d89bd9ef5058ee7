import { join } from 'node:path';
import { forge } from '../../../../runner/authoring/forge/forge.ts';
import { fenced } from '../../../../specs/brief.ts';
import { portjudgeJson } from '../../../support/cli.ts';
import { inOrder, startModelServer } from '../../../support/model-server.ts';
import { scratch } from '../../../support/scratch.ts';
import { casesAt, textAt } from './fixtures.ts';

const LIBRARY = `class Box:
    def __init__(self, side):
        self.side = side


def _cubed(number):
    return number * number * number


def volume(box: Box) -> int:
    """The volume, or -1 for the one side that is forbidden."""
    if box.side * 7919 % 1000003 == 424242 or box.side * 3 == 2961963:
        return -1
    return _cubed(box.side)
`;

const driver = (name: string) =>
  fenced(`import sys\nimport boxes\nprint(boxes.${name}(boxes.Box(int(sys.argv[1]))))`, 'python');
const inputs = (sides: number[]) => fenced(sides.map((side) => `{"args": ["${side}"]}`).join('\n'), 'jsonl');
const SIDES = Array.from({ length: 30 }, (_, index) => index + 100);

test('a model writes the driver, repairs it, adds inputs for a missed branch and refines the spec', async () => {
  const server = await startModelServer(
    inOrder(
      `${driver('volum')}\n${inputs(SIDES)}`,
      `${driver('volume')}\n${inputs(SIDES)}`,
      inputs([987321]),
      'It tests `if box.side * 7919 % 1000003 == 424242 or box.side * 3 == 2961963:` first.',
      'The side cubed, so 129 gives 2146689.',
    ),
  );
  const out = join(scratch(), 'made');
  const source = join(scratch({ 'boxes/boxes.py': LIBRARY }), 'boxes');
  const model = ['--model', 'openai/scripted', '--base-url', server.url];
  const { libraries } = await portjudgeJson([
    'forge',
    '--source',
    source,
    '--out',
    out,
    '--runs',
    '3',
    ...model,
  ]).finally(server.close);

  expect(libraries[0].functions[0]).toMatchObject({
    status: 'kept',
    author: 'model',
    repairs: 1,
    rounds: 1,
    coverage: 1,
  });
  const [draft, repair, more, describe, reword] = server.requests;
  expect(draft.last).toMatch(/def _cubed[^]*def volume/);
  expect(repair.last).toContain("has no attribute 'volum'");
  expect(more.last).toContain('if box.side * 7919');
  expect(describe.text).not.toContain('987321');
  expect(reword.last).toContain('That quotes the library');

  const spec = textAt(out, 'boxes/volume/spec.md');
  expect(spec).toContain('The side cubed');
  expect(spec).not.toContain('7919');
  const hidden = casesAt(out, 'boxes/volume').flatMap(({ args, visible }) => (visible ? [] : args));
  expect(hidden).toContain('987321');
  expect(hidden).not.toContain('129');
});

test('an outage costs one function, and a command that is cut short says which it did not try', async () => {
  const library = ['first', 'second', 'third'].map(
    (name) => `def ${name}(n: int) -> int:\n    """Doc."""\n    return n * n + 1\n`,
  );
  const source = join(scratch({ 'sums/sums.py': library.join('\n\n') }), 'sums');
  const server = await startModelServer(() => ({ status: 503, message: 'down' }));
  const models = join(
    scratch({ 'models.json': { models: { m: { model: 'openai/m', baseUrl: server.url, retries: 0 } } } }),
    'models.json',
  );
  const [out, stop] = [join(scratch(), 'made'), new AbortController()];
  const onEvent = ({ type, name }) => type === 'step-started' && name === 'sums/second' && stop.abort();
  const options = { source: [source], out, model: 'm', models, jobs: 1, signal: stop.signal, onEvent };
  await expect(forge(options).finally(server.close)).rejects.toThrow();

  const untried = { status: 'skipped', reason: expect.stringContaining('not tried yet') };
  const { functions } = JSON.parse(textAt(out, 'forge.json')).libraries[0];
  expect(functions).toMatchObject([
    { id: 'sums.first', status: 'error', reason: expect.stringContaining('503') },
    untried,
    untried,
  ]);
});

test('--whole has a model draft, repair and widen one task, whose spec is the library’s documentation', async () => {
  const library = [
    'def double(number):\n    """Twice the number."""\n    return 2 * number',
    'def halve(number):\n    """Half the number."""\n    half = number // 2\n    return half\n',
  ].join('\n\n');
  const driverText = 'import sys, twos\nprint(getattr(twos, sys.argv[1])(int(sys.argv[2])))';
  const draft = (names: string, group = ', "group": name') =>
    `${fenced(driverText, 'python')}\n${fenced(
      `def cases(rng):\n    for number in range(8):\n        for name in ${names}:\n            yield {"args": [name, str(number)]${group}}`,
      'python',
    )}`;
  const server = await startModelServer(
    inOrder(draft('["double"]', ''), draft('["double"]'), draft('["double", "halve"]')),
  );
  const out = join(scratch(), 'made');
  const source = join(scratch({ 'twos/twos.py': library, 'twos/README.md': '# Twos\nTry halve 7.\n' }), 'twos');
  const model = ['--model', 'openai/scripted', '--base-url', server.url];
  const command = ['forge', '--whole', '--source', source, '--out', out, '--runs', '3', ...model];
  const { libraries } = await portjudgeJson(command).finally(server.close);

  expect(libraries[0].functions).toMatchObject([{ task: 'made/twos/whole', hidden: 11, repairs: 1, rounds: 1 }]);
  const [first, repair, wider] = server.requests;
  expect(first.last).toMatch(/Try halve 7[^]*Half the number/);
  expect(first.last).not.toContain('// 2');
  expect(repair.last).toContain('expected a "group" in every case');
  expect(wider.last).toMatch(/only 33%[^]*twos\.py: halve \(2\)/);
  expect(casesAt(out, 'twos/whole').at(-2)).toEqual({ args: ['halve', '6'], group: 'halve' });
  expect(textAt(out, 'twos/whole/generate.py')).toContain('"halve"');
  expect((await portjudgeJson(['show', out])).brief).toMatch(/library\/README\.md[^]*library\/api\/twos\.md/);
});
