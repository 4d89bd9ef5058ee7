import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../specs/package.ts';
import { writeSyntheticRun } from './synthetic-run.ts';

const [TASKS, ATTEMPTS] = [600, 10];
const PRINT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

export interface ReportTiming {
  attempts: number;
  seconds: number;
  cpuSeconds: number;
  peakMb: number;
  pageMb: number;
}

/** Times the built command from start to exit as it writes every format for a synthetic run. */
export async function benchReport(): Promise<ReportTiming> {
  const cwd = mkdtempSync(join(tmpdir(), 'portjudge-bench-'));
  try {
    writeSyntheticRun(join(cwd, 'run'), TASKS, ATTEMPTS);
    const formats = ['html', 'markdown', 'csv', 'scores-csv', 'junit'].flatMap((format) => [`--${format}`, format]);
    const args = ['--import', PRINT_USAGE, packagePath('dist/runner/cli/main.js'), 'report', 'run', ...formats];
    const { durationMs, stderr } = await execa(process.execPath, args, { cwd });
    const usage = JSON.parse(stderr.split('\n').at(-1) ?? '') as NodeJS.ResourceUsage;
    return {
      attempts: TASKS * ATTEMPTS,
      seconds: durationMs / 1000,
      cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
      peakMb: usage.maxRSS / 1024,
      pageMb: statSync(join(cwd, 'html')).size / 2 ** 20,
    };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
