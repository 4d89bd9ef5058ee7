import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { view } from '../runner/reports/view/view.ts';
import { milliseconds, timeCommand } from './measure.ts';
import { writeSyntheticRun } from './synthetic-run.ts';

const [TASKS, ATTEMPTS] = [600, 10];

export interface ReportTiming {
  attempts: number;
  seconds: number;
  peakMb: number;
  /** From starting `view` until it has answered with the overview, and for a later look at the unchanged run. */
  viewSeconds: number;
  lookMs: number;
}

async function timeView(run: string): Promise<Pick<ReportTiming, 'viewSeconds' | 'lookMs'>> {
  const started = performance.now();
  const viewer = await view({ runs: [run] });
  const look = async (): Promise<string> => (await fetch(`${viewer.url}overview`)).text();
  try {
    await look();
    const viewSeconds = (performance.now() - started) / 1000;
    // The server rests between looks at the folder, and would answer from memory.
    await sleep(3000);
    return { viewSeconds, lookMs: await milliseconds(look) };
  } finally {
    await viewer.close();
  }
}

/** Times the built command from start to exit as it writes every format for a synthetic run. */
export async function benchReport(): Promise<ReportTiming> {
  const cwd = mkdtempSync(join(tmpdir(), 'portjudge-bench-'));
  try {
    writeSyntheticRun(join(cwd, 'run'), TASKS, ATTEMPTS);
    const formats = ['html', 'markdown', 'csv', 'scores-csv', 'junit'].flatMap((format) => [`--${format}`, format]);
    const { seconds, peakMb } = await timeCommand(['report', 'run', ...formats], { cwd });
    return { attempts: TASKS * ATTEMPTS, seconds, peakMb, ...(await timeView(join(cwd, 'run'))) };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
