import { succeeded } from '../../../../images/sandbox/command.ts';
import { executeAll } from '../../../execute.ts';
import { type Forger, SAMPLE_CPU_SECONDS, SAMPLE_LIMITS } from '../../../survey/forger.ts';
import { SANITIZER_ENV, SANITIZERS } from '../gcc.ts';
import { surveyApt } from './apt.ts';
import { surveyCTree } from './tree.ts';

export const cForger: Forger = {
  language: 'c',
  title: 'C',
  driverFile: 'driver.c',
  usualTarget: 'rust',
  packages: 'apt',
  endings: ['.c', '.h'],
  projectFiles: [],
  lineComment: '//',
  importKeyword: '#include',
  surveyPackage: surveyApt,
  surveyTree: (sandboxes, _origin, tree) => surveyCTree(sandboxes, tree),
  sampleFlags: SANITIZERS,

  sample(loaded, _task, inputs) {
    const limits = { ...SAMPLE_LIMITS, cpuSeconds: SAMPLE_CPU_SECONDS };
    const sanitized = { ...loaded, limits, program: { ...loaded.program, env: SANITIZER_ENV } };
    return executeAll(sanitized, inputs, (execution) => (succeeded(execution) ? execution.stdout : undefined));
  },
};
