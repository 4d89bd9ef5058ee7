import { lstatSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { InputError } from '../../specs/errors.ts';
import { writeAtomically } from '../../specs/files/folder.ts';
import { realPath, requireOutFile } from '../../specs/files/output.ts';

/** How each kind of report starts, by its flag. A file that starts otherwise is not ours to replace. */
const OURS = {
  html: /<title>portjudge report</,
  markdown: /^# (portjudge report|.* against .*)\n/,
  csv: /^run,complete,agent,/,
  'scores-csv': /^run,complete,agent,/,
  junit: /<testsuites name="portjudge"/,
};

/** A file that the user may have asked for with a flag. */
export interface Output {
  flag: keyof typeof OURS;
  file: string | undefined;
  render: () => string | Buffer;
}

/** Throws unless a report of this kind may be written there. `named` is the flag that the user gave. */
export function requireReportFile(kind: Output['flag'], file: string, named = `--${kind}`): void {
  if (file === '') throw new InputError(`${named}: expected the name of a file`);
  requireOutFile(file, named, OURS[kind]);
}

/** Checks all the names before it writes any file. */
export async function writeOutputs(outputs: Output[]): Promise<void> {
  const wanted = outputs.filter((output): output is Output & { file: string } => output.file !== undefined);
  for (const [index, { flag, file }] of wanted.entries()) {
    requireReportFile(flag, file);
    const rival = wanted.slice(0, index).find((other) => realPath(other.file) === realPath(file));
    if (rival) throw new InputError([{ file, message: `expected different files for --${rival.flag} and --${flag}` }]);
  }
  for (const { file, render } of wanted) {
    // A rename would replace a link or a device, such as /dev/stdout, instead of writing to it.
    const isSpecial = lstatSync(file, { throwIfNoEntry: false })?.isFile() === false;
    await (isSpecial ? writeFile : writeAtomically)(file, render());
  }
}
