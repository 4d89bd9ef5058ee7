import { join } from 'node:path';
import { sha256 } from '../../specs/digest.ts';
import { LastingError } from '../../specs/errors.ts';
import type { Alterations } from '../../specs/formats/suite.ts';
import { ALTERATIONS_FILE } from '../../specs/suite/read.ts';
import { withChanges } from '../mutants/mutant.ts';
import type { Source } from './source.ts';

/** An original with `alter`'s changes. They are made to the installed library's source each time that it is built. */
export function altered(source: Source, { files: digests, changes }: Alterations): Source {
  return {
    ...source,

    async build(place) {
      const names = [...new Set(changes.map(({ file }) => file))];
      const files = await source.mutator.read(place, names);
      // The message names no file, since errors are kept with an attempt and can be published.
      if (!names.every((name) => sha256(files.get(name) ?? '') === digests[name])) {
        const file = join(place.task.folder, ALTERATIONS_FILE);
        throw new LastingError(`${file} was made for another version of the library; run \`portjudge alter\` again`);
      }
      return source.mutator.build(place, withChanges(files, changes), 'plain');
    },
  };
}
