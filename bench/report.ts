import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeCommand } from './measure.ts';
import { writeSyntheticRun } from './synthetic-run.ts';

const [TASKS, ATTEMPTS] = [600, 10];

export interface ReportTiming {
  attempts: number;
  seconds: number;
  peakMb: number;
}

/** Times the built command from start to exit as it writes every format for a synthetic run. */
export async function benchReport(): Promise<ReportTiming> {
  const cwd = mkdtempSync(join(tmpdir(), 'portjudge-bench-'));
  try {
    writeSyntheticRun(join(cwd, 'run'), TASKS, ATTEMPTS);
    const formats = ['html', 'markdown', 'csv', 'scores-csv', 'junit'].flatMap((format) => [`--${format}`, format]);
    const { seconds, peakMb } = await timeCommand(['report', 'run', ...formats], { cwd });
    return { attempts: TASKS * ATTEMPTS, seconds, peakMb };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
