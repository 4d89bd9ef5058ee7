import type { Execution } from '../../../../images/sandbox/command.ts';
import { withCoverage } from '../../../../oracle/coverage/coverage.ts';
import { withOracle } from '../../../../oracle/oracle.ts';
import { variants } from '../../../../oracle/vary/vary.ts';
import { recordingOf } from '../../../../oracle/vet.ts';
import { ifLasting } from '../../../../specs/errors.ts';
import { caseLineOf } from '../../../../specs/suite/cases.ts';
import type { Input } from '../../../../specs/suite/task.ts';
import type { Proposer } from '../inputs/explore.ts';
import { cover, goalsOf, pointsOf, type Sample } from '../inputs/samples.ts';
import { type TaskJob, draftTask, type FunctionJob } from '../job.ts';
import { leakedSource } from '../leaks.ts';
import type { Conversation } from './conversation.ts';
import { driverPrompt, moreInputsPrompt, repairPrompt, specPrompt } from './prompts.ts';
import { readDraft } from './reply.ts';

export const REPAIRS = 3;
export const SHOWN_FAILURES = 3;
const VARIANTS = 60;

export interface Written {
  driver: string;
  inputs: Input[];
}

export async function failuresOf(job: TaskJob, { driver, inputs }: Written): Promise<string[]> {
  const failureOf = (execution: Execution, input: Input): string[] => {
    const recording = recordingOf(execution);
    if ('stdout' in recording) return [];
    return [`${JSON.stringify(caseLineOf(input))}: ${recording.dropped}\n${execution.stderr.toString().slice(-1000)}`];
  };
  const running = withOracle(job.sandboxes, draftTask(job, driver), (oracle) => oracle.run(inputs, failureOf));
  return (await running.catch(ifLasting(({ message }) => inputs.map(() => message)))).flat();
}

function callsTarget(job: FunctionJob, { driver, inputs }: Written): Promise<boolean> {
  return withCoverage(job.sandboxes, draftTask(job, driver), async (probe) => {
    const goals = goalsOf(await probe.totals(), job.subject.definition);
    return goals.length === 0 || pointsOf(await probe.measureTogether(inputs)).some((point) => goals.includes(point));
  });
}

async function problemOf(job: FunctionJob, written: Written): Promise<string | undefined> {
  if (written.driver === '' || written.inputs.length === 0) return 'expected a block of code and a block of inputs';
  const leak = leakedSource(written.driver, job.subject.reached);
  if (leak !== undefined) return `the driver repeats a line of the library: ${leak}`;
  const failures = await failuresOf(job, written);
  if (2 * failures.length > written.inputs.length) return [...new Set(failures)].slice(0, SHOWN_FAILURES).join('\n');
  return (await callsTarget(job, written)) ? undefined : `the driver never runs ${job.subject.name}`;
}

/** A driver and inputs that work, after up to three repairs, or else the last thing that was wrong. */
export async function writeDriver(
  job: FunctionJob,
  conversation: Conversation,
): Promise<(Written & { repairs: number }) | string> {
  let prompt = driverPrompt(job.subject, job.forger);
  for (let repairs = 0; ; repairs += 1) {
    const { driver = '', inputs } = readDraft(await conversation(prompt));
    const problem = await problemOf(job, { driver, inputs });
    if (problem === undefined) return { driver, inputs, repairs };
    if (repairs === REPAIRS) return problem;
    prompt = repairPrompt(problem);
  }
}

/** The model's inputs, more of them for the branches that are left, and variants of those that worked. */
export function modelProposer({ subject, seed }: FunctionJob, conversation: Conversation, first: Input[]): Proposer {
  return async (round, samples, missed) => {
    if (round === 0) return first;
    const asked = readDraft(await conversation(moreInputsPrompt(subject, missed))).inputs;
    return [...asked, ...variants([...cover(samples), ...samples], { seed: `${seed} ${round}`, count: VARIANTS })];
  };
}

/** The model's account of the function, unless it still quotes the library after being told not to. */
export async function describeBehaviour(
  job: FunctionJob,
  conversation: Conversation,
  driver: string,
  visible: Sample[],
): Promise<string | undefined> {
  const { reached } = job.subject;
  const first = await conversation(specPrompt(job.subject, job.forger, driver, visible));
  const leak = leakedSource(first, reached);
  const text =
    leak === undefined ? first : await conversation(`That quotes the library (${leak}). Say it again in words.`);
  return (leakedSource(text, reached) === undefined && text.trim()) || undefined;
}
