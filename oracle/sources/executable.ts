import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256 } from '../../specs/digest.ts';
import { LastingError } from '../../specs/errors.ts';
import type { Executable } from '../../specs/suite/task.ts';
import { architectureOf, isProgram, withSystemLoader } from './elf.ts';
import { ORACLE_FOLDER } from './library.ts';
import type { Source } from './source.ts';

/** A ready-built original. It runs in the bare image of its language, which has the shared libraries that it needs. */
export function shipped(source: Source, executable: Executable): Source {
  return {
    ...source,
    runInForks: undefined,

    async build({ sandboxes, sandbox, task }) {
      const file = join(task.folder, executable.file);
      const bytes = await readFile(file);
      if (sha256(bytes) !== executable.sha256) {
        throw new LastingError(`${file} does not have the SHA-256 digest that task.json gives; import the task again`);
      }
      if (!isProgram(bytes)) throw new LastingError(`${file} is not a Linux program`);
      const architecture = architectureOf(bytes) ?? sandboxes.architecture;
      if (architecture !== sandboxes.architecture) {
        throw new LastingError(
          `${file} is built for ${architecture}, and the engine runs ${sandboxes.architecture}; ` +
            'use another engine, or import the suite with --from-source',
        );
      }
      const files = new Map([[executable.file, withSystemLoader(bytes)]]);
      await sandbox.put(ORACLE_FOLDER, files, { executable: true, asRoot: true });
      return { argv: [`${ORACLE_FOLDER}/${executable.file}`] };
    },
  };
}
