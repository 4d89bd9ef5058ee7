import { SOURCES } from '../../../../oracle/sources/registry.ts';
import { baselineProblem, scoreBaselines } from '../../../../runner/authoring/lock/baselines.ts';
import { caseChanges, drift, steadied } from '../../../../runner/authoring/lock/changes.ts';
import { measuredTier } from '../../../../runner/authoring/lock/report.ts';
import { vettingAnswer } from '../../../../runner/cli/terminal/vetting.ts';
import { sha256 } from '../../../../specs/digest.ts';
import type { CoverageScope, Lock } from '../../../../specs/suite/lock.ts';

const digests = (texts: string[]) => texts.map((text) => sha256(text));
const covering = (executed: number, scope: CoverageScope = 'library') => ({
  scope,
  lines: { executed, total: 5000 },
  branches: { executed: 1, total: 2 },
});
const lock = (parts: Partial<Lock>): Lock => ({ format: 1, outputs: {}, dropped: {}, ...parts });

test('each baseline is scored at its best', () => {
  const hidden = digests(['', 'a', 'a', 'b', 'b', 'b']);
  expect(scoreBaselines(digests(['z', 'a']), hidden)).toEqual({ empty: 1, constant: 3, lookup: 2 });
});

test('only a baseline that passes every hidden case is a problem', () => {
  expect(baselineProblem({ empty: 0, constant: 5, lookup: 5 }, 6)).toBeUndefined();
  expect(baselineProblem({ empty: 0, constant: 0, lookup: 0 }, 0)).toBeUndefined();
  expect(baselineProblem({ empty: 0, constant: 6, lookup: 6 }, 6)).toMatch(/always prints the same, and by a lookup/);
});

test('a tier starts at its threshold, and needs a measure of the library', () => {
  const { medium, hard } = SOURCES.python.tierLines;
  const tiers = [medium - 1, medium, hard - 1, hard].map((lines) => measuredTier('python', covering(lines)));
  expect(tiers).toEqual(['easy', 'medium', 'medium', 'hard']);
  expect(measuredTier('python', covering(hard, 'driver'))).toBeUndefined();
});

test('what differs by chance leaves a lock as it was', () => {
  const old = lock({ coverage: covering(500), dropped: { a: 'the oracle failed (exit 1): at 0x7f01' } });
  const dropped = { a: 'the oracle failed (exit 1): at 0x7f99' };
  expect(steadied(old, lock({ coverage: covering(503), dropped }))).toEqual(old);
  expect(steadied(old, lock({ coverage: covering(9, 'driver'), dropped }))).toEqual(old);
});

test.each([
  lock({ coverage: covering(600) }),
  lock({ coverage: covering(503), outputs: { a: '1' } }),
  lock({ coverage: covering(503), resolved: { lib: '2' } }),
])('a real change is kept: %j', (now) => {
  expect(steadied(lock({ coverage: covering(500) }), now)).toEqual(now);
});

test('names every kind of change', () => {
  const old = lock({ outputs: { a: '11', b: '22', c: '33', d: '4444' }, dropped: { e: '' }, resolved: { lib: '1' } });
  const now = lock({ outputs: { a: '99', d: '44', e: '55', f: '66' }, dropped: { b: '' }, resolved: { lib: '2' } });
  expect([...caseChanges(old, now), ...drift(old, now)]).toEqual([
    '1 case not in the lock',
    '1 case no longer in cases.jsonl',
    '1 case with another output',
    '1 case newly dropped',
    '1 case no longer dropped',
    'lib 1 is now 2',
  ]);
});

test('a measure against mutants is kept while the outputs stay the same, and no longer', () => {
  const now: Lock = { format: 1, outputs: { a: '0'.repeat(16) }, dropped: {} };
  const old = { ...now, mutants: { tried: 9, killed: 7, exposed: 1 } };
  expect(steadied(old, now).mutants).toEqual(old.mutants);
  expect(steadied(old, { ...now, outputs: {} }).mutants).toBeUndefined();
});

test('coverage of the driver alone is not shown as the library’s', () => {
  const report = { id: 's/l/t', status: 'written' as const, hidden: 2, dropped: [], problems: [], notes: [] };
  expect(vettingAnswer({ tasks: [{ ...report, coverage: covering(20, 'driver') }] }).text).toMatch(
    /not measured +not measured/,
  );
});
