import { type Brief, driverSections, type Example, fenced, PORT_FOLDER, TASK_FOLDER } from '../../../specs/brief.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { type FunctionTask, hasDriver } from '../../../specs/suite/task.ts';
import { CANDIDATE_FILE, MODULE_FILE, REPOSITORY_FOLDER, type TargetFunction } from '../../../specs/suite/function.ts';
import { originalSite, promptAt, withBody } from './splice.ts';

const SHOWN = {
  full: 'The module’s imports, and what the function may need from the repository.',
  medium: 'The module’s imports, and what the function may need from the repository, without bodies.',
  small: 'The module’s imports, and what the function may need from the repository, as signatures only.',
};

function rulesOf({ limits }: FunctionTask, { check }: TargetFunction): string {
  const resources = `${limits.cpuSeconds} s of CPU and ${limits.memoryMb} MB of memory`;
  const byScript = [
    `You are scored on hidden tests, which together get ${resources}. There is no network.`,
    'The command `check` loads your function and runs the examples in its docstring.',
  ];
  const byDriver = [
    'Do not start a process or open a network socket. Any attempt scores zero.',
    'A case passes if the driver exits 0 and prints the same bytes with your function as with the original.',
    `Each case is a fresh process with ${resources}. You are scored on hidden cases.`,
    'The command `check` judges your function on the examples.',
  ];
  return [
    `Put the whole definition, from \`def\` on, in \`${PORT_FOLDER}/${CANDIDATE_FILE}\`. Only that file is judged. ` +
      'It may also hold imports and helpers.',
    'Your definition takes the original’s place in its module, so it can use every name there. Decorators stay.',
    `The repository is in \`${REPOSITORY_FOLDER}/\`, and \`python\` imports it. The function’s module ` +
      `is a link to \`${TASK_FOLDER}/${MODULE_FILE}\`, which you may edit to try things out.`,
    ...(check ? byScript : byDriver),
  ]
    .map((rule) => `- ${rule}`)
    .join('\n');
}

/** The brief is given only the visible cases, and shows nothing of the original but its signature and docstring. */
export function writeFunctionBrief(task: FunctionTask, examples: Example[]): Brief {
  const target = task.function;
  const { name, module, site, contexts, level } = target;
  const rules = rulesOf(task, target);
  const driven = hasDriver(task) ? driverSections(task, examples) : { sections: [], files: {} };
  const decorators = site.text.slice(site.definition.decoratedStart, site.definition.start).replace(/^\s+/gm, '');
  const text = `${[
    `# Task ${task.id}`,
    `Write the Python ${name.includes('.') ? 'method' : 'function'} \`${name}\` of the module \`${module}\`.`,
    '## Rules',
    rules,
    ...(contexts[level].trim() ? ['## Context', SHOWN[level], fenced(contexts[level].trim(), 'python')] : []),
    '## Function',
    fenced(decorators + promptAt(originalSite(target)), 'python'),
    ...(task.spec?.trim() ? ['## Spec', task.spec.trim()] : []),
    ...driven.sections,
  ].join('\n\n')}\n`;
  const stub = withBody(site, 'raise NotImplementedError');
  return { text, rules, files: filesOf({ 'TASK.md': text, [MODULE_FILE]: stub, ...driven.files }) };
}
