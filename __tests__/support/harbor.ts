import { Machine } from '../../images/machine.ts';
import { pipInstall, PYTHON_ORACLE, PYTHON_PATH } from '../../images/recipes/oracles.ts';
import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Files } from '../../specs/files/folder.ts';

/** Harbor, with only what its models of trajectories and tasks import. */
const PINS = [
  'harbor==0.26.0',
  'annotated-types==0.8.0',
  'pathspec==1.1.1',
  'pydantic==2.14.4',
  'pydantic-core==2.50.5',
  'toml==0.10.2',
  'typing-extensions==4.16.0',
  'typing-inspection==0.4.5',
];

export const HARBOR: Recipe = {
  name: 'test-harbor',
  from: PYTHON_ORACLE,
  script: pipInstall(['--no-deps', '--no-compile', ...PINS]),
};

/** Runs Python beside Harbor and the files, which are in the working folder. Gives its stdout, or rejects with its stderr. */
export function withHarbor(code: string, files: Files): Promise<string> {
  return Machine.use({}, (machine) =>
    machine.use(HARBOR, { role: 'test', memoryMb: 512 }, async (sandbox) => {
      await sandbox.put('/tmp', files);
      return (await sandbox.expect({ argv: [PYTHON_PATH, '-c', code] })).toString();
    }),
  );
}

const VALIDATE = `
from pathlib import Path
from harbor.models.trajectories import Trajectory
print(len([Trajectory.model_validate_json(file.read_text()) for file in Path().glob("*.json")]))`;

/** How many trajectories Harbor's own model accepted. It rejects if one is invalid. */
export async function validateTrajectories(trajectories: unknown[]): Promise<number> {
  const files = new Map(trajectories.map((one, index) => [`${index}.json`, Buffer.from(JSON.stringify(one))]));
  return Number(await withHarbor(VALIDATE, files));
}
