import { decideVerdict } from '../../../runner/judge/verdict.ts';

const SOUND = { violations: [], isSubmitted: true, isBuilt: true, failures: [undefined, undefined] };

test.each([
  ['violation', { violations: [{ rule: 'package' }], isSubmitted: false, isBuilt: false }],
  ['no-submission', { isSubmitted: false, isBuilt: false, failures: [] }],
  ['build-error', { isBuilt: false, failures: [] }],
  ['unscored', { failures: [] }],
  ['timeout', { failures: [undefined, 'timeout', 'wrong-output'] }],
  ['pass', {}],
])('%s comes before the verdicts below it', (verdict, findings) => {
  expect(decideVerdict({ ...SOUND, ...findings })).toBe(verdict);
});
