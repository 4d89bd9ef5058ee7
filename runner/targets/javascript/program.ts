import { NODE_PATH } from '../../../images/recipes/recipe.ts';
import type { Program } from '../../../oracle/execute.ts';
import type { Port } from '../../../specs/port.ts';
import { PORT_ROOT } from '../graph.ts';
import { isBuiltin } from './builtins.ts';
import { GUARD_PATH } from './images.ts';

/** Matches the ways by which an ES module gets at the global object or at new code, and the escapes that could hide them. */
const REFLECTION = new RegExp(
  [
    /\b(globalThis|global|eval|Function|getBuiltinModule|vm|worker_threads|repl|inspector)\b/,
    /\bconstructor\b(?!\()|\.\s*constructor|\bimport\s*[(/]|\bprocess\s*(\?\.)?\[|module['"`]|data:/,
    /\\(x|u00|u\{0*)[4-7]/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** A CommonJS file has the global object as `this`, so only ES modules are told apart by their text. */
function mayComputeGlobals({ files, links }: Port): boolean {
  return (
    links.size > 0 ||
    [...files].some(([path, code]) => /\.c?js$/.test(path) || REFLECTION.test(code.toString('latin1')))
  );
}

/** The guard adds about a tenth to Node's start, so a port is spared it if it shows no way to what the guard removes. */
export function nodeProgram(port: Port, entry: string, forbid: string[], flags: string[] = []): Program {
  const modules = forbid.map((name) => name.replace(/^node:/, '')).filter(isBuiltin);
  const guard = modules.length > 0 || mayComputeGlobals(port) ? [`--require=${GUARD_PATH}`] : [];
  return {
    argv: [NODE_PATH, '--no-addons', ...flags, ...guard, `${PORT_ROOT}/${entry}`],
    env: { PORTJUDGE_FORBID: modules.join(' ') },
  };
}
