import { PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { describeExit, succeeded } from '../../../images/sandbox/command.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { CANDIDATE_FILE, type Site } from '../../../specs/suite/function.ts';
import { candidateText, siteIn } from './splice.ts';
import { EMPTY_PORT, type Port } from '../../../specs/port.ts';
import { ownName } from './definitions.ts';
import type { Build } from '../target.ts';

/** A candidate is parsed on the main thread, where a longer one would hold up every other attempt. */
const MAX_CANDIDATE_BYTES = 256 * 1024;

const COMPILE = `import sys
sys.tracebacklimit = 0
compile(sys.stdin.buffer.read().decode(), "${CANDIDATE_FILE}", "exec")`;

export function portOf(text: string): Port {
  return { ...EMPTY_PORT, files: filesOf({ [CANDIDATE_FILE]: text }) };
}

/** The candidate's text. It is empty if there is no candidate, or one that is too long. */
export function textOf({ files }: Port): string {
  const bytes = files.get(CANDIDATE_FILE);
  return bytes === undefined || bytes.length > MAX_CANDIDATE_BYTES ? '' : candidateText(bytes);
}

/** Python's complaint about a text, or an empty string. Nothing of the text is run. */
export async function syntaxError(sandbox: Sandbox, text: string): Promise<string> {
  const limits = { cpuSeconds: 20, memoryMb: 512, stderrBytes: 8192 };
  const python = await sandbox.run({ argv: [PYTHON_PATH, '-I', '-S', '-c', COMPILE], limits }, Buffer.from(text));
  return succeeded(python) ? '' : python.stderr.toString() || `Compiling it failed (${describeExit(python)}).`;
}

/** A candidate builds if it compiles and defines the target. `assemble` then gives the files of the judge's folder. */
export async function buildCandidate(
  port: Port,
  name: string,
  compile: (text: string) => Promise<string>,
  assemble: (candidate: Site) => Record<string, Buffer | string>,
): Promise<Build> {
  const failed = (log: string): Build => ({ log, diagnostics: log });
  if ((port.files.get(CANDIDATE_FILE)?.length ?? 0) > MAX_CANDIDATE_BYTES) {
    return failed(`${CANDIDATE_FILE} is larger than ${MAX_CANDIDATE_BYTES / 1024} KB.`);
  }
  const text = textOf(port);
  const complaint = await compile(text);
  if (complaint !== '') return failed(complaint);
  const candidate = siteIn(text, name);
  if (candidate === undefined) return failed(`${CANDIDATE_FILE} has no \`def ${ownName(name)}\`.`);
  return { product: { ...EMPTY_PORT, files: filesOf(assemble(candidate)) }, log: '', diagnostics: '' };
}
