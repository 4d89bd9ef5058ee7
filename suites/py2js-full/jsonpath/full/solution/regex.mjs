const TOKEN = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{\d*,\d*\}|\{\d+\}|./gsu;

const codePointEscape = (character) => `\\u{${character.codePointAt(0).toString(16)}}`;

function translateClass(token) {
  const opening = token.startsWith('[^') ? '[^' : '[';
  const body = token
    .slice(opening.length, -1)
    .replace(/\\([^a-zA-Z0-9])|(\])/gu, (_, escaped, bracket) => codePointEscape(escaped ?? bracket));
  // An empty class is malformed, so it becomes an unclosed group that the compiler rejects.
  return body === '' ? '(' : `${opening}${body}]`;
}

function translateToken(token) {
  if (token === '.') return '[^\\n]';
  if (token === '{' || token === '}' || token === ']') return codePointEscape(token);
  if (token.startsWith('{,')) return `{0${token.slice(1)}`;
  if (token.startsWith('[') && token.length > 1) return translateClass(token);
  return /^\\[^a-zA-Z0-9]/.test(token) ? codePointEscape(token.slice(1)) : token;
}

/** Compiles a pattern to a RegExp on code points, or gives null if it is malformed. */
export function compileRegex(pattern, { entire, flags = '' }) {
  try {
    const regex = new RegExp(pattern.replace(TOKEN, translateToken), `u${flags}`);
    return entire ? new RegExp(`^(?:${regex.source})$`, regex.flags) : regex;
  } catch (error) {
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}
