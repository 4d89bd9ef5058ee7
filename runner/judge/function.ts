import type { Sandboxes } from '../../images/sandboxes.ts';
import { LastingError } from '../../specs/errors.ts';
import { writeFunctionBrief } from '../targets/python/brief.ts';
import { dependencyInvocationRate } from '../targets/python/context.ts';
import type { TargetFunction } from '../../specs/suite/function.ts';
import { originalSite } from '../targets/python/splice.ts';
import { packageVersion } from '../../specs/package.ts';
import { ownName } from '../targets/python/definitions.ts';
import { plainText, shorten } from '../../specs/visible.ts';
import type { PreparedTask } from './prepare.ts';
import { explainViolation } from './explain.ts';
import type { Judgement } from './score.ts';
import { originalPort, portOf, textOf } from '../targets/python/candidate.ts';
import { diagnoseFunction } from '../targets/python/diagnose.ts';

function faultOf({ score, failures: [failure], buildLog }: Judgement): string {
  const lastLine = (text: string): string => shorten(plainText(text.trim().split('\n').at(-1) ?? ''), 300);
  if (score.violations[0]) return `it ${explainViolation(score.violations[0])}`;
  if (score.verdict === 'build-error') return lastLine(buildLog);
  if (failure === undefined) return '';
  const lastWords = lastLine(Buffer.from(failure.stderrBase64, 'base64').toString());
  return `${failure.verdict} at line ${failure.line} of its tests${lastWords && `: ${lastWords}`}`;
}

function quitter({ name }: TargetFunction): string {
  return `def ${ownName(name)}(*args, **keywords):\n    raise SystemExit(0)\n`;
}

/** The original takes the path of a candidate once. If it fails there, the task is broken, and no candidate is blamed. */
async function vouch(sandboxes: Sandboxes, prepared: Omit<PreparedTask, 'brief'>, target: TargetFunction): Promise<void> {
  const dependsOn = [packageVersion(), (await sandboxes.image(prepared.workspace)).id, prepared.task.digest];
  // A failure is not kept, since it may be one of a loaded machine.
  await sandboxes.cache.obtain('originals', dependsOn, async () => {
    const fault = faultOf(await prepared.judge(originalPort(originalSite(target))));
    if (fault !== '') throw new LastingError(`the task is broken: its original fails its own check (${fault})`);
    const isIdle = !target.check && (await prepared.judge(portOf(quitter(target)))).score.verdict === 'pass';
    if (isIdle) throw new LastingError('the task is broken: its driver prints the same if the function exits at once');
    return Buffer.alloc(0);
  });
}

/** Turns an prepared on a task's driver or check script into one on its function. */
export async function functionExam(
  sandboxes: Sandboxes,
  target: TargetFunction,
  prepared: Omit<PreparedTask, 'brief'>,
): Promise<PreparedTask> {
  await vouch(sandboxes, prepared, target);
  return {
    ...prepared,
    brief: writeFunctionBrief(prepared.task, target, prepared.examples),
    async judge(port) {
      const [judgement, text] = [await prepared.judge(port), textOf(port)];
      const diagnosis = diagnoseFunction(judgement, text);
      const score = { ...judgement.score, diagnosis, dependencyInvocationRate: dependencyInvocationRate(target, text) };
      return { ...judgement, score };
    },
  };
}
