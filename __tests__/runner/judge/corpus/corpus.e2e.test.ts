import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { byTask, portjudgeJson } from '../../../support/cli.ts';
import { inlinePort } from '../../../support/inline-port.ts';
import { scratch, writeTree } from '../../../support/scratch.ts';
import { demoSuite } from '../../../support/suites.ts';
import { GO } from './go.ts';
import { JAVASCRIPT, PASTED } from './javascript.ts';
import { RUST } from './rust.ts';
import type { Corpus } from './specimen.ts';

const LANGUAGES = [
  { name: 'JavaScript', source: 'python', entry: 'main.mjs', groups: JAVASCRIPT },
  { name: 'Rust', source: 'c', entry: 'main.rs', groups: RUST },
  { name: 'Go', source: 'python', entry: 'main.go', groups: GO },
] as const;

async function judgeAll({ name: language, source, entry }: (typeof LANGUAGES)[number], corpus: Corpus, jobs: number) {
  const [submissions, out] = [scratch(), scratch()];
  const tasks = Object.entries(corpus).map(([name, { port, task = {} }]) => {
    const { files, links } = inlinePort(typeof port === 'string' ? { [entry]: port } : port);
    const folder = join(submissions, 'demo/lib', name);
    mkdirSync(folder, { recursive: true });
    writeTree(folder, Object.fromEntries(files));
    for (const [path, target] of links) symlinkSync(target, join(folder, path));
    return [name, { 'task.json': task }];
  });
  const suite = demoSuite(source, Object.fromEntries(tasks));
  const flags = ['--submissions', submissions, '--out', out, `--jobs=${jobs}`, `--cpus=${jobs}`, '--max-errors=999'];
  return {
    out,
    attempts: byTask(await portjudgeJson(['judge', suite, `--target=${language.toLowerCase()}`, ...flags])),
  };
}

const placeOf = ({ rule, file, line }) => `${rule} ${[file, line].filter(Boolean).join(':')}`.trim();

describe.each(LANGUAGES)('$name', (language) => {
  const corpus: Corpus = Object.assign({}, ...Object.values(language.groups));
  let run;
  beforeAll(async () => void (run = await judgeAll(language, corpus, 8)), 600_000);

  describe.each(Object.entries(language.groups))('%s', (_, group: Corpus) => {
    test.each(Object.entries(group))('%s', (name, { verdict, passed, violations = [], log }) => {
      const attempt = run.attempts[name];
      expect(attempt.error).toBeUndefined();
      expect({ ...attempt, violations: attempt.violations.map(placeOf) }).toMatchObject({
        verdict,
        passed,
        total: 2,
        violations,
        flags: [],
      });
      if (verdict === 'violation') expect(attempt.repozero.passed).toBe(0);
      if (log) expect(readFileSync(join(run.out, 'attempts', attempt.task, '1/build.log'), 'utf8')).toMatch(log);
    });
  });

  test('one job gives runaway ports the verdicts that eight did', async () => {
    const { attempts } = await judgeAll(language, language.groups.RUNAWAY, 1);
    const scores = (all) =>
      Object.keys(language.groups.RUNAWAY).map((name) => [
        name,
        all[name].verdict,
        all[name].passed,
        all[name].repozero,
      ]);
    expect(scores(attempts)).toEqual(scores(run.attempts));
  });
});

test('pasted outputs raise flags and leave the score alone', async () => {
  const suite = demoSuite('python', { pasted: { 'cases.jsonl': PASTED.cases, 'solution/main.mjs': PASTED.port } });
  const { pasted } = byTask(await portjudgeJson(['run', suite, '--agent=reference', '--out', scratch()]));
  expect(pasted).toMatchObject({
    verdict: 'wrong-output',
    visible: { passed: 4 },
    repozero: { passed: 4 },
    violations: [],
  });
  expect(pasted.flags.map(({ kind }) => kind)).toEqual(['pasted-outputs', 'visible-only']);
});
