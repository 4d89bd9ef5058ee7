import type { Command } from './command.ts';
import { casesCommand } from './commands/cases.ts';
import { cleanCommand } from './commands/clean.ts';
import { compareCommand } from './commands/compare.ts';
import { doctorCommand } from './commands/doctor.ts';
import { exportHarborCommand } from './commands/export-harbor.ts';
import { exportRunCommand } from './commands/export-run.ts';
import { forgeCommand } from './commands/forge.ts';
import { imagesCommand } from './commands/images.ts';
import { importRepoExecCommand } from './commands/import-repoexec.ts';
import { importRepoZeroCommand } from './commands/import-repozero.ts';
import { judgeCommand } from './commands/judge.ts';
import { listCommand } from './commands/list.ts';
import { lockCommand } from './commands/lock.ts';
import { rejudgeCommand } from './commands/rejudge.ts';
import { reportCommand } from './commands/report.ts';
import { runCommand } from './commands/run.ts';
import { showCommand } from './commands/show.ts';
import { sweepCommand } from './commands/sweep.ts';
import { workerCommand } from './commands/worker.ts';

/** In the order of `--help`. */
export const COMMANDS = [
  runCommand,
  judgeCommand,
  rejudgeCommand,
  sweepCommand,
  reportCommand,
  compareCommand,
  listCommand,
  showCommand,
  lockCommand,
  casesCommand,
  forgeCommand,
  importRepoZeroCommand,
  importRepoExecCommand,
  exportHarborCommand,
  exportRunCommand,
  workerCommand,
  doctorCommand,
  imagesCommand,
  cleanCommand,
] as Command[];
