import { type Token, tokensOf } from './tokens.ts';

export interface Import {
  path: string;
  offset: number;
  /** The names that the file takes from the package, each with the offset of its first use. */
  members: Map<string, number>;
}

/** What one Go file says by itself. */
export interface Facts {
  /** Whether a build constraint keeps the file out of every build on Linux. */
  isExcluded: boolean;
  imports: Import[];
  /** The functions, types, variables and constants that it declares one by one. */
  declared: string[];
  /** The offsets of its `//go:linkname` directives. */
  linknames: number[];
}

/** Any other constraint may hold, so a file that has one is audited. */
const NEVER_BUILT = /^\/\/go:build[ \t]+(ignore|windows|darwin|cgo|!linux|!unix)$/;

/** `math/rand/v2` is called `rand`. */
function defaultName(path: string): string {
  return (
    path
      .replace(/\/v\d+$/, '')
      .split('/')
      .at(-1) ?? ''
  );
}

function startsLine(source: string, offset: number): boolean {
  return offset === 0 || source[offset - 1] === '\n';
}

export function factsOf(source: string): Facts {
  const facts: Facts = { isExcluded: false, imports: [], declared: [], linknames: [] };
  const byName = new Map<string, Import>();
  const dotted = new Map<string, Import>();
  const use = (from: Import | undefined, { text, offset }: Token): void => {
    if (from && !from.members.has(text)) from.members.set(text, offset);
  };
  let importing: 'one' | 'group' | undefined;
  // These are the three tokens before the current one, the nearest first.
  let before: (Token | undefined)[] = [];

  for (const token of tokensOf(source)) {
    const { kind, text, offset } = token;
    const [last, second, third] = before;
    if (kind === 'comment') {
      if (text.startsWith('//go:linkname')) facts.linknames.push(offset);
      if (last === undefined && startsLine(source, offset) && NEVER_BUILT.test(text)) facts.isExcluded = true;
      continue;
    }
    before = [token, last, second];
    if (kind === 'word' && text === 'import') importing = 'one';
    else if (importing && kind === 'string') {
      const found: Import = { path: text, offset, members: new Map() };
      facts.imports.push(found);
      if (last?.kind === 'mark' && last.text === '.') dotted.set(text, found);
      else byName.set(last?.kind === 'word' && last.text !== 'import' ? last.text : defaultName(text), found);
      if (importing === 'one') importing = undefined;
    } else if (importing) {
      if (kind === 'mark' && text === '(') importing = 'group';
      if (kind === 'mark' && text === ')') importing = undefined;
    } else if (kind === 'word') {
      const isAfterDot = last?.kind === 'mark' && last.text === '.';
      // In `a.net.Dial` the word `net` is a field, but in `...net.Dialer` it is the package.
      const isField = third?.kind === 'mark' && third.text === '.' && source[third.offset - 1] !== '.';
      if (isAfterDot && second?.kind === 'word' && !isField) use(byName.get(second.text), token);
      // An exported name without a package may come from any package that is imported with a dot.
      else if (!isAfterDot && /^\p{Lu}/u.test(text)) for (const from of dotted.values()) use(from, token);
      if (last?.kind === 'word' && /^(func|type|var|const)$/.test(last.text)) facts.declared.push(text);
    }
  }
  return facts;
}
