import { definitionsOf, ownName } from './definitions.ts';
import { identifiersOf, logicalLines } from './mask.ts';
import type { Definition, Site, TargetFunction } from '../../../specs/suite/function.ts';
import { bodyAt, sameBody, siteIn, withBody } from './splice.ts';

/** The functions and methods that no function holds. They come last first, so that editing one does not move the rest. */
function outermost(text: string): Definition[] {
  const all = definitionsOf(text);
  return all.filter(({ start }) => !all.some((other) => other.start < start && start < other.end)).reverse();
}

function withoutClassDocstrings(text: string): string {
  const lines = logicalLines(text);
  return lines.reduceRight((rest, { start, end, indent, code }, index) => {
    if (!/^[\s"]+$/.test(code) || !/^\s*class\s/.test(lines[index - 1]?.code ?? '')) return rest;
    const isAlone = (lines[index + 1]?.indent.length ?? 0) < indent.length;
    return rest.slice(0, start) + (isAlone ? `${indent}...\n` : '') + rest.slice(end + 1);
  }, text);
}

/** `medium` keeps signatures and docstrings, and `small` signatures. Imports and variables always stay. */
export function abridge(context: string, level: 'medium' | 'small'): string {
  const cut = level === 'medium' ? 'promptEnd' : 'signatureEnd';
  const abridged = outermost(context).reduce(
    (text, definition) => withBody({ text, definition }, '...', definition[cut]),
    context,
  );
  return level === 'medium' ? abridged : withoutClassDocstrings(abridged);
}

/** Removes the body of the function to write, which its context may hold as part of its class or through recursion. */
export function withoutTarget(context: string, target: Site): string {
  const { name } = target.definition;
  const isTarget = (definition: Definition): boolean =>
    definition.name === name ||
    (ownName(definition.name) === ownName(name) && sameBody({ text: context, definition }, target));
  return outermost(context)
    .filter(isTarget)
    .reduce((text, definition) => withBody({ text, definition }, '...'), context);
}

function topLevelNames(context: string): string[] {
  const statements = logicalLines(context).filter(({ indent, code }) => indent === '' && !code.startsWith('@'));
  return statements.flatMap(({ code }) => {
    const names = [...identifiersOf(code)].filter((name) => !/^(from|import|as|async|def|class)$/.test(name));
    if (/^(if|elif|else|try|except|finally|for|while|with)\b/.test(code)) return [];
    return /^(from|import)\s/.test(code) ? names : names.slice(0, 1);
  });
}

/** RepoExec's Dependency Invocation Rate: the share of the original's dependencies that a candidate names. */
export function dependencyInvocationRate({ name, site, contexts }: TargetFunction, text: string): number | undefined {
  const original = identifiersOf(bodyAt(site));
  const needed = [...new Set(topLevelNames(contexts.full))].filter((one) => original.has(one) && one !== ownName(name));
  if (needed.length === 0) return undefined;
  const candidate = siteIn(text, name);
  const used = identifiersOf(candidate ? bodyAt(candidate) : '');
  return needed.filter((one) => used.has(one)).length / needed.length;
}
