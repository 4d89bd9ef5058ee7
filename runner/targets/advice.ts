import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { Cause, Diagnosis } from '../../specs/results/attempt.ts';
import type { Place, Unresolved } from './graph.ts';
import { quoted } from './quoted.ts';

export function diagnosis(cause: Cause, place: Partial<Place> | undefined, instruction: string): Diagnosis {
  const { file, line } = place ?? {};
  return { cause, ...(file !== undefined && { file }), ...(line !== undefined && { line }), instruction };
}

/** The candidate that `name` is most likely a slip for. `key` picks the part of each that is compared. */
export function likelyMeant(name: string, candidates: string[], key = (text: string) => text): string | undefined {
  const [wanted = '', ...others] = [name, ...candidates].map((text) => key(text).toLowerCase().slice(0, 200));
  const letters = (text: string): string => [...text].sort().join('');
  const editsTo = (other: string): number =>
    Math.min(distance(wanted, other), letters(other) === letters(wanted) ? 1 : Infinity);
  const [best] = others
    .map((other, index) => ({ candidate: candidates[index], edits: editsTo(other) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.max(1, wanted.length / 3) ? best.candidate : undefined;
}

/** A module's name: that of its file, or of its folder where the file only stands for the folder. */
export function stemOf(path: string): string {
  return posix.parse(path.replace(/\/(mod|index)\.\w+$/, '')).name;
}

export function missingFile(reference: Unresolved): Diagnosis {
  const meant = likelyMeant(reference.name, reference.candidates, stemOf);
  const advice = meant
    ? `The port has ${quoted(meant)}: name it by its exact relative path, or move it.`
    : 'Create it, or correct the path.';
  return diagnosis(
    'internal-reference',
    reference,
    `${quoted(reference.name)} leads to no file of the port. ${advice}`,
  );
}

export function missingExport(reference: Unresolved): Diagnosis {
  const { name, from = '', candidates } = reference;
  const meant = likelyMeant(name, candidates);
  const advice = meant ? `Did you mean ${quoted(meant)}?` : 'Define and export it there, or correct the name.';
  return diagnosis('internal-reference', reference, `${quoted(from)} does not export ${quoted(name)}. ${advice}`);
}

export function unavailable(name: string, place: Place): Diagnosis {
  const advice = 'Nothing can be installed: remove it and write what you need from it yourself.';
  return diagnosis('external-dependency', place, `${quoted(name)} is not available. ${advice}`);
}

/** A build that a limit stopped leaves no message to go by. */
export function unfinishedBuild(): Diagnosis {
  return diagnosis(
    'compile',
    undefined,
    'The build did not finish. Keep macros, constants and types small enough for its limits.',
  );
}
