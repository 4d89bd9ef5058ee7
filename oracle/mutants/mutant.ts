import type { Files } from '../../specs/files/folder.ts';
import type { Change } from '../../specs/formats/suite.ts';

/**
 * How a build that holds many mutants turns one on. All but `always` and `statement` can tell, without turning the
 * mutant on, whether it would have changed a value. That spares most runs.
 */
export type Switch = 'always' | 'if-different' | 'force-true' | 'force-false' | 'statement';

/** A faulty original: the library with one small change. */
export interface Mutant extends Change {
  /** Its number in the build that holds it. */
  id: number;
  switch: Switch;
  /** The numbers and strings on its line, which an input that exposes it is likely to involve. */
  constants: (number | string)[];
}

/** An expression in three forms: as it is, with a mutant's change, and with the switches of the mutants inside it. */
export interface Forms {
  original: string;
  changed: string;
  inner: string;
}

/** Source is read as Latin-1, so that a character's index is its byte offset whatever the file's encoding. */
export const SOURCE_ENCODING = 'latin1';

function changedText(
  text: string,
  { expression: { start: from, end: to }, edit: { start, end }, replacement }: Change,
): string {
  return `(${text.slice(from, start)}${replacement.split('$&').join(text.slice(start, end))}${text.slice(end, to)})`;
}

function rewriteFiles<C extends Change>(
  files: Files,
  changes: C[],
  rewrite: (text: string, own: C[]) => string,
): Files {
  const changed = [...files].flatMap(([name, bytes]): [string, Buffer][] => {
    const own = changes.filter(({ file }) => file === name);
    return own.length === 0
      ? []
      : [[name, Buffer.from(rewrite(bytes.toString(SOURCE_ENCODING), own), SOURCE_ENCODING)]];
  });
  return new Map(changed);
}

/** The files that the changes touch, with the changes made. No two may share a line. */
export function withChanges(files: Files, changes: Change[]): Files {
  const apply = (text: string, change: Change): string =>
    text.slice(0, change.expression.start) + changedText(text, change) + text.slice(change.expression.end);
  return rewriteFiles(files, changes, (text, own) =>
    own.toSorted((a, b) => b.expression.start - a.expression.start).reduce(apply, text),
  );
}

/** The files that the mutants touch, with each mutant behind a switch. Every line keeps its number. */
export function withSwitches(
  files: Files,
  mutants: Mutant[],
  switched: (mutant: Mutant, forms: Forms) => string,
): Files {
  return rewriteFiles(files, mutants, (text, own) => {
    const isStatement = (mutant: Mutant): number => Number(mutant.switch === 'statement');
    const outermostFirst = own.toSorted(
      (a, b) =>
        a.expression.start - b.expression.start ||
        b.expression.end - a.expression.end ||
        isStatement(b) - isStatement(a),
    );
    let next = 0;
    const render = (start: number, end: number): string => {
      let [rendered, at] = ['', start];
      for (let mutant; (mutant = outermostFirst[next]) && mutant.expression.start < end;) {
        next += 1;
        const { start: from, end: to } = mutant.expression;
        const forms = { original: text.slice(from, to), changed: changedText(text, mutant), inner: render(from, to) };
        rendered += text.slice(at, from) + switched(mutant, forms);
        at = to;
      }
      return rendered + text.slice(at, end);
    };
    return render(0, text.length);
  });
}

/** What the operators that most languages have may become. */
export const SHARED_OPERATORS: Record<string, string[]> = {
  ...{ '<': ['<='], '<=': ['<'], '>': ['>='], '>=': ['>'], '==': ['!='], '!=': ['=='] },
  ...{ '+': ['-'], '-': ['+'], '*': ['+'], '<<': ['>>'], '>>': ['<<'], '&': ['|'], '|': ['&'], '^': ['|'] },
};
