import type { Sandboxes } from '../../../../images/sandboxes.ts';
import { succeeded } from '../../../../images/sandbox/command.ts';
import { type Coverage, type CoverageProbe, unionOf } from '../../../../oracle/coverage/coverage.ts';
import { executeAll } from '../../../../oracle/execute.ts';
import { forkAnswers, forkCall, putForkScripts } from '../../../../oracle/forks/forks.ts';
import { conditionsEnv, Oracle, RECORDING } from '../../../../oracle/oracle.ts';
import { readFolder } from '../../../../specs/files/folder.ts';
import { libraryDigest } from '../../../../specs/suite/read.ts';
import type { Input, Task } from '../../../../specs/suite/task.ts';

/** An input that takes the original longer than this would leave a slower port too little of its limit. */
const PATIENCE_SECONDS = 0.2;
const TRIAL_LIMITS = { cpuSeconds: 1, memoryMb: 256, outputMb: 1 / 256 };

/** No port can be asked to match what undefined behaviour happens to give. */
const SANITIZERS = ['-O0', '-w', '-fsanitize=address,undefined,float-cast-overflow', '-fno-sanitize-recover=all'];
const SANITIZER_ENV = { ASAN_OPTIONS: 'detect_leaks=0:symbolize=0', UBSAN_OPTIONS: 'symbolize=0' };

const GROUP = 12;

/** The oracle that inputs are tried on. For C it is built with sanitizers. */
export function trialOracle(sandboxes: Sandboxes, task: Task): Oracle {
  if (task.driver.language === 'python') return new Oracle(sandboxes, task);
  const library = { ...task.library, flags: [...(task.library.flags ?? []), ...SANITIZERS] };
  const digest = libraryDigest(library, readFolder(`${library.folder}/src`));
  return new Oracle(sandboxes, { ...task, library: { ...library, digest } });
}

/** Each input's stdout, or undefined where the driver fails, is slow or prints much. */
export async function sampleOutputs(oracle: Oracle, inputs: Input[]): Promise<(Buffer | undefined)[]> {
  const { sandbox, program, cpu } = await oracle.load();
  const { driver } = oracle.task;
  if (driver.language !== 'python') {
    const limits = { ...TRIAL_LIMITS, cpuSeconds: PATIENCE_SECONDS };
    const loaded = { sandbox, cpu, limits, program: { ...program, env: SANITIZER_ENV } };
    return executeAll(loaded, inputs, (execution) => (succeeded(execution) ? execution.stdout : undefined));
  }
  await putForkScripts(sandbox, 'forks/sample.py');
  const env = { ...program.env, ...conditionsEnv(RECORDING) };
  const call = forkCall({ driver, limits: TRIAL_LIMITS }, inputs, env, { patienceSeconds: PATIENCE_SECONDS });
  const answers = forkAnswers<string | null>((await cpu.one(() => sandbox.run(...call))).stdout);
  return inputs.map((_, index) => {
    const answer = answers[index];
    const stdout = typeof answer === 'string' ? Buffer.from(answer, 'base64') : undefined;
    // A fork's output is cut at the limit, and the driver may not notice.
    return stdout && stdout.length < TRIAL_LIMITS.outputMb * 2 ** 20 ? stdout : undefined;
  });
}

/** What each input executes. gcov is slow, so for C a group that reaches nothing new is put down as nothing. */
export async function measureNew(
  probe: CoverageProbe,
  task: Task,
  inputs: Input[],
  known: Coverage[],
): Promise<Coverage[]> {
  if (task.driver.language === 'python') return probe.measure(inputs);
  const sizeOf = (parts: Coverage[]): number => unionOf(parts).lines.size + unionOf(parts).branches.size;
  const found: Coverage[] = [];
  for (let at = 0; at < inputs.length; at += GROUP) {
    const [group, seen] = [inputs.slice(at, at + GROUP), unionOf([...known, ...found])];
    const isNew = sizeOf([seen, await probe.measureTogether(group)]) > sizeOf([seen]);
    found.push(...(isNew ? await probe.measure(group) : group.map(() => unionOf([]))));
  }
  return found;
}
