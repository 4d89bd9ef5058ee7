/** The library: one function for each command, with options named as the flags are, in camel case. */
import type { WorkerOptions } from './runs/queue/worker.ts';

export { type Fault, HaltError, InputError } from '../specs/errors.ts';
export type {
  AttemptResult,
  Diagnosis,
  Ending,
  FailureRecord,
  Usage,
  Verdict,
  Violation,
} from '../specs/results/attempt.ts';
export type { Manifest, Results, RunConfig, Summary } from '../specs/results/run.ts';
export type { Selection } from '../specs/suite/select.ts';
export { alter, type AlterOptions, type AlterResult } from './authoring/alter/alter.ts';
export { cases, type CasesOptions, type CasesResult } from './authoring/cases/cases.ts';
export { forge, type ForgeOptions } from './authoring/forge/forge.ts';
export { exportHarbor, type ExportHarborOptions, type HarborExport } from './authoring/harbor/export.ts';
export { init, type InitOptions, type InitResult } from './authoring/init.ts';
export { inspect, type Inspection, type InspectOptions } from './authoring/inspect.ts';
export { lock, type LockOptions } from './authoring/lock/lock.ts';
export { importRepoExec, type ImportRepoExecOptions, type RepoExecImport } from './authoring/repoexec/import.ts';
export { importRepoZero, type ImportRepoZeroOptions, type RepoZeroImport } from './authoring/repozero/import.ts';
export { showAttempt, type ShowAttemptOptions, type ShownAttempt } from './reports/attempt.ts';
export { compare, type CompareOptions, type Comparison } from './reports/compare/compare.ts';
export { type ExportedRun, exportRun, type ExportRunOptions } from './reports/publish/export.ts';
export { report, type ReportOptions } from './reports/report.ts';
export { view, type Viewer, type ViewOptions } from './reports/view/view.ts';
export { list, type ListOptions, show, type ShownBrief, type TaskListing } from './runs/browse.ts';
export { check, type CheckOptions, type CheckResult } from './runs/check.ts';
export { type Checkup, doctor } from './runs/doctor.ts';
export { type DryRun, dryRun, type DryRunOptions } from './runs/dry-run.ts';
export type { ProgressEvent, WorkOptions } from './runs/events.ts';
export { judge, type JudgeOptions } from './runs/judge.ts';
export { rejudge, type RejudgeOptions } from './runs/rejudge.ts';
export { run, type RunOptions } from './runs/run.ts';
export { shell, type ShellOptions } from './runs/shell.ts';
export { sweep, type SweepOptions, type SweepResult } from './runs/sweep/sweep.ts';
export {
  clean,
  type CleanOptions,
  type CleanResult,
  images,
  type ImagesOptions,
  type ImagesResult,
} from './runs/upkeep.ts';
export type { WorkerOptions };

/** Does queued attempts until `signal` is aborted. The Redis client is not loaded before this call. */
export async function worker(options: WorkerOptions): Promise<{ finished: number }> {
  return (await import('./runs/queue/worker.ts')).worker(options);
}
