import type { Rule } from '../../specs/results/attempt.ts';

/** Where a port sits when it runs. Absolute paths in its source and in its errors are read against this. */
export const PORT_ROOT = '/port';

export interface Place {
  file: string;
  line?: number;
}

export interface Named extends Place {
  name: string;
}

/** A use of something that is not the port's own. */
export interface Use extends Named {
  /** `builtin` is named `node:fs` or `std::process::exit`. `unknown` fails to load and names no package. */
  origin: 'builtin' | 'package' | 'unknown' | 'url';
  /** The names that the code takes from it. They are given only where the code can reach no others. */
  members?: string[];
}

/** Something that a port may not hold, whatever it imports: an `extern` block, say. */
export interface ConstructKind {
  rule: Rule;
  /** Follows "the port", as in "uses WebAssembly". */
  detail: string;
}

export interface Construct extends Place {
  kind: ConstructKind;
}

export interface ExternalGraph {
  used: Use[];
  /** Dependencies in a manifest. */
  declared: Named[];
  /** Packages that the port carries with it. */
  vendored: Named[];
  /** Links, imports and includes that point out of the port. */
  outside: Named[];
}

export interface Edge extends Place {
  to: string;
  /** `contains` nests one file in another, as Rust's `mod` does, and so is part of no cycle of imports. */
  kind: 'imports' | 'contains';
}

export interface Unresolved extends Named {
  kind: 'file' | 'export' | 'name';
  /** For an export: the file that lacks it. */
  from?: string;
  /** The names or files that do exist, among which the intended one is sought. */
  candidates: string[];
}

export interface ParseError extends Place {
  message: string;
}

export interface InternalGraph {
  /** The files that the entry reaches, itself included, and the names that each offers. */
  modules: Map<string, string[]>;
  edges: Edge[];
  /** References that lead nowhere. They are only likely faults, since a macro or a global may supply a name. */
  unresolved: Unresolved[];
  /** These too are only likely faults, since our parser may lag behind its language. */
  parseErrors: ParseError[];
  /** Reached files that are too large or too deep to be read in full. */
  unread: string[];
}

/** What is known about a port without running it. Code counts only if the entry reaches it. */
export interface PortGraph {
  /** The file to start from. It is among the modules if it exists. */
  entry: string;
  /** Every source file, reached or not, and its number of lines. */
  sources: Map<string, number>;
  external: ExternalGraph;
  internal: InternalGraph;
  constructs: Construct[];
  /** Uses of the language's way around its own checks. They are allowed, and only counted. */
  unsafeBlocks: number;
}
