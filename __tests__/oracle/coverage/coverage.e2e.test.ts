import { Machine } from '../../../images/machine.ts';
import { type Coverage, unionOf, withCoverage } from '../../../oracle/coverage/coverage.ts';
import { readSuites } from '../../../runner/targets/tasks.ts';
import { demoSuite } from '../../support/suites.ts';

const INPUTS = ['a', 'b'].map((word) => ({ args: [word], stdin: Buffer.alloc(0) }));

const listed = ({ lines, branches }: Coverage) => [...lines, ...branches].sort().join(' ');

function measure(suite: string) {
  return Machine.use({}, (machine) =>
    withCoverage(machine, readSuites([suite])[0], async (probe) => ({
      scope: probe.scope,
      reason: probe.reason,
      each: (await probe.measure(INPUTS)).map(listed),
      together: listed(await probe.measureTogether(INPUTS)),
      totals: listed(unionOf((await probe.totals()).values())),
    })),
  );
}

test('Python: counts what a case executes in the library, and nothing that an import does, early or late', async () => {
  const pick =
    'def pick(word):\n    if word == "a":\n        return 1\n    import late\n\ndef setup():\n    return 0\nsetup()\n';
  const suite = demoSuite(
    'python',
    { pick: { 'driver.py': 'import sys, lib\nprint(lib.pick(sys.argv[1]))\n' } },
    { 'src/lib.py': pick, 'src/late.py': 'import lib\nlib.setup()\n' },
  );
  expect(await measure(suite)).toEqual({
    scope: 'library',
    each: ['lib.py:2 lib.py:2>3 lib.py:3', 'lib.py:2 lib.py:2>4 lib.py:4'],
    together: 'lib.py:2 lib.py:2>3 lib.py:2>4 lib.py:3 lib.py:4',
    totals: 'lib.py:2 lib.py:2>3 lib.py:2>4 lib.py:3 lib.py:4 lib.py:7',
  });
});

test('C: counts each input by itself', async () => {
  const suite = demoSuite(
    'c',
    { pick: { 'driver.c': 'int pick(char *);\nint main(int n, char **v) { pick(v[1]); }\n' } },
    { 'src/lib.c': "int pick(char *word) {\n  if (*word == 'a')\n    return 1;\n  return 2;\n}\nvoid idle(void) {}\n" },
  );
  expect(await measure(suite)).toEqual({
    scope: 'library',
    each: ['lib.c:1 lib.c:2 lib.c:2>0 lib.c:3', 'lib.c:1 lib.c:2 lib.c:2>1 lib.c:4'],
    together: 'lib.c:1 lib.c:2 lib.c:2>0 lib.c:2>1 lib.c:3 lib.c:4',
    totals: 'lib.c:1 lib.c:2 lib.c:2>0 lib.c:2>1 lib.c:3 lib.c:4 lib.c:6',
  });
});

test('measures the driver, and says why, when the sources are not where library.json says', async () => {
  const suite = demoSuite('python', { shout: {} }, { 'library.json': { coverage: { modules: ['absent'] } } });
  expect(await measure(suite)).toMatchObject({
    scope: 'driver',
    reason: expect.stringContaining('absent'),
    together: 'driver.py:1 driver.py:2',
  });
});
