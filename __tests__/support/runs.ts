import { summarize } from '../../runner/runs/summary.ts';
import { scratch, writeTree } from './scratch.ts';

let clock = Date.UTC(2026, 0, 1);

/** An attempt's result that passes so many of ten hidden cases. `task` is `<library>/<task>` in the suite `demo`. */
export function attemptOf(task: string, passed: number, more: object = {}) {
  const count = { passed, total: 10 };
  return {
    task: `demo/${task}`,
    attempt: 1,
    verdict: passed === 10 ? 'pass' : 'wrong-output',
    ...count,
    dropped: 0,
    visible: { passed: 4, total: 4 },
    repozero: count,
    violations: [],
    flags: [],
    diagnosis: passed === 10 ? null : { cause: 'logic', instruction: 'Check it.' },
    usage: { inputTokens: 0, outputTokens: 0 },
    rounds: [],
    seconds: 1,
    ...more,
  };
}

export function errorOf(task: string, more: object = {}) {
  const nothing = { passed: 0, total: 0 };
  const score = { ...nothing, visible: nothing, repozero: nothing, diagnosis: null };
  return attemptOf(task, 0, { verdict: 'error', error: 'the engine went away', ...score, ...more });
}

/** One attempt a letter, of tasks `lib/t0` and up: `P` passes, `F` fails and `E` is an error. */
export function attemptsOf(letters: string) {
  return [...letters].map((letter, index) =>
    letter === 'E' ? errorOf(`lib/t${index}`) : attemptOf(`lib/t${index}`, letter === 'P' ? 10 : 5),
  );
}

/** An entry of `failures.json`. */
export function failureOf({ args = ['x'], stdin = '', expected = 'a\n', actual = 'b\n', stderr = '' } = {}) {
  const texts = Object.entries({ stdin, expected, actual, stderr });
  const bytes = Object.fromEntries(
    texts.map(([name, text]) => [`${name}Base64`, Buffer.from(text).toString('base64')]),
  );
  return {
    case: 'c1',
    line: 7,
    verdict: 'wrong-output',
    visible: false,
    args,
    ...bytes,
    skippedLines: 0,
    cut: false,
    ended: 'exit 0',
  };
}

/** Writes a run folder without an engine. An attempt's `files` go in its folder. */
export function writeRun(attempts, { folder = scratch(), config = {}, manifest = {}, reused = 0 } = {}) {
  const time = new Date((clock += 1000)).toISOString();
  const suites = [{ name: 'demo', origin: 'local', digest: 'd' }];
  const head = { format: 1, config: { agent: 'script', model: null, labels: {}, suites, ...config } };
  const planned = new Map(attempts.map(({ task: id, attempt }) => [id, { id, digest: 'd', attempts: attempt }]));
  const results = attempts.map((attempt) => ({ ...attempt, files: undefined }));
  for (const result of results) {
    const record = { format: 1, result, finishedAt: time, basis: { task: 'd', ports: 'p', judge: 'j' } };
    const { files } = attempts[results.indexOf(result)];
    writeTree(`${folder}/attempts/${result.task}/${result.attempt}`, { 'attempt.json': record, ...files });
  }
  const times = { version: '0.1.0', createdAt: time, startedAt: time };
  return writeTree(folder, {
    'manifest.json': { ...head, ...times, tasks: [...planned.values()], images: {}, ...manifest },
    'results.json': { ...head, complete: true, summary: summarize(results, reused), attempts: results },
  });
}
