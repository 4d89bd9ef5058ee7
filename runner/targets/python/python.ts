import { PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { conditionsEnv, RECORDING } from '../../../oracle/conditions.ts';
import { CANDIDATE_FILE, MODULE_FILE, type TargetFunction } from '../../../specs/suite/function.ts';
import { splice } from './splice.ts';
import type { Task } from '../../../specs/suite/task.ts';
import { buildCandidate, syntaxError } from './candidate.ts';
import { functionRecipe, pythonRecipe } from './images.ts';
import { JUDGE_FOLDER, type Target } from '../target.ts';

/** One function in its repository. Building puts it into its module, and the program is the task's own driver. */
export function python(task: Task, target: TargetFunction): Target {
  const { driver } = task;
  const image = functionRecipe(task, target);
  return {
    guide: { language: 'Python', rules: [] },
    images: { workspace: image, judge: image },
    isCompiled: false,
    entryNames: CANDIDATE_FILE,
    hasEntry: ({ files }) => files.has(CANDIDATE_FILE),
    build: (port, sandboxes) =>
      buildCandidate(
        port,
        target.name,
        (text) => sandboxes.use(pythonRecipe(task), { role: 'build', memoryMb: 1024 }, (box) => syntaxError(box, text)),
        (candidate) => ({ [MODULE_FILE]: splice(target.site, candidate), [driver.name]: driver.code }),
      ),
    program: () => ({ argv: [PYTHON_PATH, `${JUDGE_FOLDER}/${driver.name}`], env: conditionsEnv(RECORDING) }),
    outOfMemory: /^MemoryError\b/m,
  };
}
