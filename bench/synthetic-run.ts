import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { seededRandom } from '../runner/reports/statistics/random.ts';
import { attemptFolder, MANIFEST_FILE, RESULTS_FILE } from '../runner/runs/folder.ts';
import { FAILURES_FILE, RECORD_FILE } from '../runner/runs/outcome.ts';
import { summarize } from '../runner/runs/summary.ts';
import { formatJson } from '../specs/files/json.ts';
import type { AttemptResult, FailureRecord } from '../specs/results/attempt.ts';
import type { Manifest, TaskRecord } from '../specs/results/run.ts';

const CASES = 60;
const TIME = '2026-01-01T00:00:00.000Z';
const TIERS = ['easy', 'medium', 'hard'] as const;

function lines(count: number, lineOf: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => `${lineOf(index)}\n`).join('');
}

/** About 8 KB of port, 30 KB of trajectory, and ten failing cases of 20 lines. */
function bulkyFiles(): Record<'port' | 'trajectory' | 'failures', string> {
  const port = lines(160, (line) => `const value${line} = input.length < ${line} ? "a" : "b";`);
  const step = {
    source: 'agent',
    message: 'Next, the visible cases.',
    tool_calls: [{ function_name: 'bash', arguments: { command: 'check' } }],
    observation: { results: [{ content: port.slice(0, 1100) }] },
  };
  const output = (wrong: number): string =>
    btoa(lines(20, (line) => `result ${line}: ${line === wrong ? 0 : line ** 5}`));
  const failures = Array.from({ length: 10 }, (_, index): FailureRecord => ({
    case: String(index),
    line: index + 5,
    verdict: 'wrong-output',
    visible: false,
    args: ['--a', String(index)],
    stdinBase64: '',
    expectedBase64: output(-1),
    actualBase64: output(index + 3),
    stderrBase64: '',
    skippedLines: 0,
    cut: false,
    ended: 'exit 0',
  }));
  return { port, trajectory: formatJson({ steps: Array(20).fill(step) }), failures: formatJson(failures) };
}

function resultOf({ id, tier, category }: TaskRecord, attempt: number, random: () => number): AttemptResult {
  const usage = { inputTokens: 40_000, outputTokens: 5000, cost: 0.2, steps: 7 };
  const rounds: AttemptResult['rounds'] = [];
  let last;
  do {
    const count = { passed: random() < 0.25 ? CASES : Math.floor(random() * CASES), total: CASES };
    last = {
      ...count,
      verdict: count.passed === CASES ? ('pass' as const) : ('wrong-output' as const),
      repozero: count,
    };
    rounds.push({ ...last, round: rounds.length, usage });
  } while (rounds.length < 3 && last.verdict !== 'pass');
  const diagnosis =
    last.verdict === 'pass' ? null : { cause: 'logic' as const, instruction: 'Compare it with the spec.' };
  const rest = { dropped: 0, visible: { passed: 4, total: 4 }, violations: [], flags: [], seconds: 60 * random() };
  return { task: id, attempt, tier, category, ...last, ...rest, diagnosis, usage, rounds, ending: 'finished' };
}

/** Writes a run of made-up results, for timing only. Its libraries have 20 tasks each. */
export function writeSyntheticRun(folder: string, taskCount: number, attempts: number): void {
  const write = (file: string, text: string): void => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  };
  const tasks = Array.from({ length: taskCount }, (_, index): TaskRecord => {
    const library = Math.floor(index / 20);
    return {
      id: `synthetic/library${library}/task${index}`,
      digest: '',
      tier: TIERS[index % 3],
      category: `category ${library % 5}`,
      attempts,
    };
  });
  const config = {
    agent: 'synthetic',
    model: null,
    labels: {},
    suites: [{ name: 'synthetic', origin: 'local', digest: '' }],
  };
  const manifest: Manifest = { format: 1, version: '0', createdAt: TIME, startedAt: TIME, config, tasks, images: {} };
  const [random, bulky] = [seededRandom('synthetic'), bulkyFiles()];
  const results = tasks.flatMap((task) =>
    Array.from({ length: attempts }, (_, index) => resultOf(task, index + 1, random)),
  );
  for (const result of results) {
    const place = attemptFolder(folder, result.task, result.attempt);
    write(
      join(place, RECORD_FILE),
      formatJson({ format: 1, result, finishedAt: TIME, basis: { task: '', ports: '', judge: '' } }),
    );
    write(join(place, 'port/main.mjs'), bulky.port);
    write(join(place, 'trajectory.json'), bulky.trajectory);
    if (result.verdict !== 'pass') write(join(place, FAILURES_FILE), bulky.failures);
  }
  write(join(folder, MANIFEST_FILE), formatJson(manifest));
  write(
    join(folder, RESULTS_FILE),
    formatJson({ format: 1, complete: true, config, summary: summarize(results, 0), attempts: results }),
  );
}
