import { PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { conditionsEnv, RECORDING } from '../../../oracle/conditions.ts';
import { EMPTY_PORT, type Port } from '../../../specs/port.ts';
import { CANDIDATE_FILE, MODULE_FILE } from '../../../specs/suite/function.ts';
import { type FunctionTask, hasDriver } from '../../../specs/suite/task.ts';
import { PORT_ROOT } from '../graph.ts';
import type { FunctionTarget, Toolchain } from '../target.ts';
import { writeFunctionBrief } from './brief.ts';
import { buildCandidate, portOf, syntaxError, textOf } from './candidate.ts';
import { functionInCompletion, functionInReply } from './completion.ts';
import { dependencyInvocationRate } from './context.ts';
import { ownName } from './definitions.ts';
import { diagnoseBuild, diagnoseRun } from './diagnose.ts';
import { functionRecipe, pythonRecipe, repositoryRecipe } from './images.ts';
import { identifiersOf } from './mask.ts';
import { readFunction } from './read.ts';
import { withScript } from './script.ts';
import { originalSite, promptAt, sourceAt, splice } from './splice.ts';
import { docstringExamples, PASSED } from './steps.ts';

/** Building puts the candidate into its module, and the program is the task's own driver. */
function toolchain(task: FunctionTask): Toolchain {
  const image = functionRecipe(task, task.function);
  const driver = hasDriver(task) ? { 'driver.py': task.driver.code } : undefined;
  return {
    images: { workspace: image, judge: image },

    entry: CANDIDATE_FILE,
    entryFiles: [CANDIDATE_FILE],
    hasEntry: ({ files }) => files.has(CANDIDATE_FILE),
    sourceFile: /^function\.py$/,
    inlineTests: null,
    // A function may import all that its repository can, so nothing is audited. The diagnosis needs only its names.
    fillGraph(port, { entry, internal }) {
      if (port.files.has(entry)) internal.modules.set(entry, [...identifiersOf(textOf(port))]);
      return Promise.resolve();
    },

    isCompiled: false,
    build: (port, sandboxes) =>
      buildCandidate(
        port,
        task.function.name,
        (text) =>
          sandboxes.use(pythonRecipe(task), { role: 'build', task: task.id, memoryMb: 1024 }, (box) =>
            syntaxError(box, text),
          ),
        (candidate) => ({ [MODULE_FILE]: splice(task.function.site, candidate), ...driver }),
      ),
    program: () => ({ argv: [PYTHON_PATH, `${PORT_ROOT}/driver.py`], env: conditionsEnv(RECORDING) }),

    outOfMemory: /^MemoryError\b/m,
    stackOverflow: /^RecursionError\b/m,
    diagnoseBuild,
    diagnoseRun,
    // A traceback counts the lines of the whole module, which are not those of the candidate's file.
    stackFrame: () => undefined,
  };
}

function portIfAny(text: string | undefined): Port {
  return text === undefined ? EMPTY_PORT : portOf(text);
}

export const python: FunctionTarget = {
  read: readFunction,
  toolchain,
  images: (task) => ({ interpreter: pythonRecipe(task), repository: repositoryRecipe(task, task.function) }),
  brief: writeFunctionBrief,
  originalPort: (task) => portOf(sourceAt(originalSite(task.function))),
  exitingPort: (task) => portOf(`def ${ownName(task.function.name)}(*args, **keywords):\n    raise SystemExit(0)\n`),
  portInReply: (task, reply) => portIfAny(functionInReply(reply, originalSite(task.function))),
  portInCompletion: (task, text) => portIfAny(functionInCompletion(text, originalSite(task.function))),
  dependencyInvocationRate: (task, port) => dependencyInvocationRate(task.function, textOf(port)),
  exampleSteps: (task) => ({
    loads: { args: ['load the module'], stdin: Buffer.from('pass') },
    docstring: docstringExamples(promptAt(task.function.check.opening)).map((code) => ({
      args: ['>>>'],
      stdin: Buffer.from(code),
    })),
  }),
  passedOutput: PASSED,
  withScript,
};
