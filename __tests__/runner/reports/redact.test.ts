import { symlinkSync } from 'node:fs';
import { reportText } from '../../../runner/cli/terminal/report.ts';
import { compare } from '../../../runner/reports/compare/compare.ts';
import { exportRun } from '../../../runner/reports/publish/export.ts';
import { report } from '../../../runner/reports/report.ts';
import { readFolder } from '../../../specs/files/folder.ts';
import { attemptOf, errorOf, failureOf, writeRun } from '../../support/runs.ts';
import { scratch } from '../../support/scratch.ts';

const MARKER = 'HIDDENMARKER';
const LEAK = new RegExp(`${MARKER}|${btoa(MARKER)}`);

/** The marker is in every place that hidden data can reach, and in some that do not exist yet. */
function plantedRun(work: string, config = {}) {
  const usage = { inputTokens: 1, outputTokens: 1, future: MARKER };
  const review = { outcome: 'failed', future: MARKER };
  const rounds = [{ folder: 'port', links: {}, usage, review }];
  const files = {
    'failures.json': JSON.stringify([
      failureOf({ args: [MARKER], stdin: MARKER, expected: MARKER, actual: `${MARKER}!`, stderr: MARKER }),
    ]),
    'future.txt': MARKER,
    'rounds/0/FEEDBACK.md': MARKER,
    'rounds/0/port/main.mjs': work,
    'work.json': {
      format: 1,
      task: 'd',
      isFinished: true,
      rounds,
      files: ['trajectory.json', 'future.txt'],
      future: MARKER,
    },
    'port/main.mjs': `// ${work}`,
    'build.log': work,
    'trajectory.json': { steps: [{ source: 'agent', message: work }] },
  };
  const attempts = [
    attemptOf('lib/a', 3, {
      firstFailure: { case: MARKER, line: 7, verdict: 'wrong-output' },
      diagnosis: { cause: 'internal-reference', file: MARKER, instruction: MARKER },
      rounds: [{ ...attemptOf('lib/a', 3), round: 0, usage, review }],
      future: MARKER,
      files,
    }),
    attemptOf('lib/b', 0, { verdict: 'build-error', files }),
    attemptOf('lib/c', 0, { verdict: 'violation', violations: [{ rule: 'package', detail: work }] }),
    errorOf('lib/d', { error: `the oracle failed on ${MARKER}` }),
  ];
  return writeRun(attempts, { config, manifest: { future: MARKER } });
}

const leaking = (texts: Iterable<[string, Buffer | string]>) =>
  [...texts].filter(([, text]) => LEAK.test(String(text))).map(([name]) => name);

async function leaksOf(run: string, redact: boolean) {
  const out = scratch();
  const files = Object.fromEntries(
    ['html', 'markdown', 'csv', 'scoresCsv', 'junit'].map((name) => [name, `${out}/${name}`]),
  );
  const found = await report({ runs: [run], redact, ...files });
  const base = writeRun(['a', 'b', 'c'].map((task) => attemptOf(`lib/${task}`, 10)));
  const comparison = await compare({ base: [base], new: run, redact, markdown: `${out}/compare.md` });
  return leaking([
    ...readFolder(out),
    ['json', JSON.stringify(found)],
    ['text', reportText(found)],
    ['compare', JSON.stringify(comparison)],
  ]);
}

describe.each([
  ['an isolated agent', () => plantedRun('honest work'), true],
  ['an agent that could read hidden cases', () => plantedRun(MARKER, { isolated: false }), false],
])('for %s', (_, plant, hasWork) => {
  test('--redact leaves hidden data out of every format', async () => {
    const run = plant();
    expect(await leaksOf(run, false)).toEqual(['compare.md', 'csv', 'html', 'junit', 'json', 'compare']);
    expect(await leaksOf(run, true)).toEqual([]);
  });

  test('an exported run holds none, and has the same scores', async () => {
    const [run, out] = [plant(), `${scratch()}/public`];
    symlinkSync('../failures.json', `${run}/attempts/demo/lib/a/1/port/link.json`);
    expect(await exportRun({ run, out })).toEqual({ runs: [{ folder: out, attempts: 4, complete: true, hasWork }] });
    expect(leaking(readFolder(out))).toEqual([]);
    const kept = [...readFolder(`${out}/attempts/demo/lib/a/1`).keys()];
    expect(kept).toEqual([
      'attempt.json',
      ...(hasWork ? ['build.log', 'port/main.mjs', 'trajectory.json', 'work.json'] : []),
    ]);
    const [before, after] = (await report({ runs: [run, out] })).runs;
    expect(after).toMatchObject({
      redacted: true,
      summary: before.summary,
      scores: before.scores,
      analyses: before.analyses,
    });
  });
});

test('an export never writes into a folder that holds something', async () => {
  const run = plantedRun('work');
  await expect(exportRun({ run, out: run })).rejects.toThrow('expected a new or empty folder');
});
