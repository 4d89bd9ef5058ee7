import type { Execution } from '../../../images/sandbox/command.ts';
import { jsonIn } from '../../../specs/json-values.ts';

/** What stands for the output of a test that passed. */
export const PASSED = Buffer.from('passed\n');

const EARLY_EXIT = 'The script ended before this step did.\n';

/** One line of `run_check.py`'s report. */
interface Step {
  error?: unknown;
  isWrong?: unknown;
  printed?: unknown;
}

function parseStep(line = ''): Step | undefined {
  const step = jsonIn(line);
  return typeof step === 'object' && step !== null ? step : undefined;
}

/** Splits one run of a script into one execution for each step, so that steps are scored as any other cases are. */
export function stepExecutions(script: Execution, count: number): Execution[] {
  const lines = script.stdout.toString().split('\n').slice(0, -1);
  const nothing = Buffer.alloc(0);
  return Array.from({ length: count }, (_, index) => {
    const step = parseStep(lines[index]);
    if (step === undefined) {
      const stderr = script.stderr.length > 0 ? script.stderr : Buffer.from(EARLY_EXIT);
      return { ...script, code: script.code || 1, stdout: nothing, stderr };
    }
    const ended = { cpuMs: 0, wallMs: 0, memoryKb: 0 };
    if (typeof step.error === 'string') {
      return { ...ended, code: step.isWrong ? 0 : 1, stdout: Buffer.from('failed\n'), stderr: Buffer.from(step.error) };
    }
    return {
      ...ended,
      code: 0,
      stdout: typeof step.printed === 'string' ? Buffer.from(step.printed) : PASSED,
      stderr: nothing,
    };
  });
}

/** The code of a docstring's `>>>` examples. */
export function docstringExamples(prompt: string): string[] {
  const examples = prompt.match(/^[ \t]*>>> .*(\n[ \t]*\.\.\.( .*)?$)*/gm) ?? [];
  return examples.map((example) => example.replace(/^[ \t]*(>>>|\.\.\.) ?/gm, '').replace(/("""|''')\s*$/, ''));
}
