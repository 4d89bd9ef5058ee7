/** A comment, a literal, a whole preprocessor line, a word, or any other character. */
const TOKEN =
  /\/\*[^]*?\*\/|\/\/.*|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|^[ \t]*#(?:\/\*[^]*?\*\/|\\\n|.)*|\w+|[^]/gm;

const MACRO_FUNCTION = /^[ \t]*#[ \t]*define[ \t]+\w+\([^)]*\)/;
const ATTRIBUTE = /\b(__attribute__\s*\(\(.*?\)\)|(alignas|__declspec)\s*\(.*?\))/gs;
const OMITTED = '/* omitted */';

/** Whether a brace after this text opens a function's body or a table, as against a type or a namespace. */
function opensCode(declaration: string): boolean {
  const text = declaration.replace(ATTRIBUTE, '').trim();
  const afterParameters = /\)([^)]*)$/.exec(text)?.[1];
  if (text.endsWith('=') || text.endsWith(']')) return true;
  return afterParameters !== undefined && !/\b(struct|class|union|enum|namespace|extern)\b/.test(afterParameters);
}

/** A C or C++ header with its comments and declarations, but without the bodies of functions, tables and macro functions. */
export function withoutBodies(header: string): string {
  let [kept, declaration, depth] = ['', '', 0];
  let followsBody = false;
  for (const [token] of header.matchAll(TOKEN)) {
    if (depth > 0) {
      depth += token === '{' ? 1 : token === '}' ? -1 : 0;
    } else if (/^([ \t]*#|\/[*/])/.test(token)) {
      const macro = MACRO_FUNCTION.exec(token)?.[0];
      kept += macro === undefined ? token : `${macro} ${OMITTED}`;
      // In a constructor such as `A() : a{1}, b{2} {…}`, what looked like the body is followed by the real one.
    } else if (token === '{' && (opensCode(declaration) || (followsBody && /^\s*(,|$)/.test(declaration)))) {
      [kept, declaration, depth, followsBody] = [`${kept}{ ${OMITTED} }`, '', 1, true];
    } else {
      kept += token;
      if (/^[;{}]$/.test(token)) [declaration, followsBody] = ['', false];
      else declaration += token;
    }
  }
  return kept;
}
