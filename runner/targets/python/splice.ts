import { definitionsOf, ownName } from './definitions.ts';
import { type LogicalLine, logicalLines, reindent } from './mask.ts';
import type { Definition, Site, TargetFunction } from '../../../specs/suite/function.ts';

/** The original as it is judged: in its check script, if it has one. */
export function originalSite({ check, site }: TargetFunction): Site {
  return check?.opening ?? site;
}

/** The definition as a candidate would write it: at the margin, without decorators. */
export function sourceAt({ text, definition: { start, end, indent } }: Site): string {
  return `${reindent(text.slice(start, end), indent, '')}\n`;
}

/** The signature and the docstring. */
export function promptAt({ text, definition: { start, promptEnd, indent } }: Site): string {
  return `${text.slice(start, promptEnd).replace(new RegExp(`^${indent}`, 'gm'), '')}\n`;
}

export function bodyAt({ text, definition: { promptEnd, end } }: Site): string {
  return text.slice(promptEnd, end);
}

export function sameBody(one: Site, other: Site): boolean {
  return bodyAt(one).replace(/\s+/g, '') === bodyAt(other).replace(/\s+/g, '');
}

/** The whole text, with `statement` for all of the definition from `from` on. */
export function withBody({ text, definition }: Site, statement: string, from = definition.promptEnd): string {
  const { signatureEnd, end, indent } = definition;
  const inner = /^[^\n]*\n(?:[ \t]*(?:#[^\n]*)?\n)*([ \t]+)/.exec(text.slice(signatureEnd, end))?.[1];
  return `${text.slice(0, from)}\n${inner ?? `${indent}    `}${statement}${text.slice(end)}`;
}

/** Source as Python reads it: without a byte order mark, and with LF line ends. */
export function pythonText(source: Buffer | string): string {
  return source
    .toString()
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n');
}

/** A candidate's file as Python reads it, moved to the margin if it is indented as a whole. */
export function candidateText(bytes: Buffer): string {
  const text = pythonText(bytes);
  return reindent(text, logicalLines(text)[0]?.indent ?? '', '');
}

/** A candidate's definition of `name`. A method may come alone or inside its class. */
export function siteIn(text: string, name: string): Site | undefined {
  const definition = definitionsOf(text).findLast((entry) => [name, ownName(name)].includes(entry.name));
  return definition && { text, definition };
}

function decoratorsOf(text: string, { decoratedStart, start, indent }: Definition): string {
  return reindent(text.slice(decoratedStart, start), indent, '');
}

function inPlace(target: Site, candidate: Site): string {
  const [{ text, definition: old }, { definition: fresh }] = [target, candidate];
  const isMethod = fresh.name.includes('.');
  const [above, below] = [text.slice(0, old.decoratedStart), text.slice(old.end)];
  // A definition under an `if` or a `try` cannot be lifted out of it, so the whole candidate is put in.
  if (fresh.indent !== '' && !isMethod) return above + reindent(candidate.text, '', old.indent) + below;

  const before = candidate.text.slice(0, isMethod ? fresh.outerStart : fresh.decoratedStart);
  const after = isMethod ? '' : candidate.text.slice(fresh.end);
  const decorators = decoratorsOf(candidate.text, fresh) || decoratorsOf(text, old);
  const placed = reindent(decorators + sourceAt(candidate), '', old.indent).slice(0, -1);
  if (old.indent === '') return above + before + placed + after.trimEnd() + below;
  const hoisted = (before + after).trim() === '' ? '' : `${before}${after}\n`;
  return above.slice(0, old.outerStart) + hoisted + above.slice(old.outerStart) + placed + below;
}

/** Python takes an import from `__future__` only before all other code. */
function withFuturesFirst(text: string): string {
  const lines = logicalLines(text);
  const isFuture = ({ code }: LogicalLine): boolean => /^from\s+__future__\s/.test(code);
  const first = lines.find((line, index) => !isFuture(line) && !(index === 0 && /^[\s"]+$/.test(line.code)));
  const late = lines.filter((line) => first && line.start > first.start && isFuture(line));
  const rest = late.reduceRight((left, { start, end }) => left.slice(0, start) + left.slice(end + 1), text);
  const moved = late.map(({ start, end }) => `${text.slice(start, end)}\n`).join('');
  return first ? rest.slice(0, first.start) + moved + rest.slice(first.start) : text;
}

/**
 * Puts a candidate in the target's place. The target keeps its decorators unless the candidate brings its own. The
 * candidate's imports and helpers stay at the margin: around the target, or above the class of a method.
 */
export function splice(target: Site, candidate: Site): string {
  return withFuturesFirst(inPlace(target, candidate));
}
