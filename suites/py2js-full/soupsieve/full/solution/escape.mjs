function escapeCharacter(character, index, characters) {
  const code = character.codePointAt(0);
  if (code === 0) return '\ufffd';
  const isLeading = index === 0 || (index === 1 && characters[0] === '-');
  if (code < 0x20 || code === 0x7f || (isLeading && /\d/.test(character))) return `\\${code.toString(16)} `;
  return code >= 0x80 || /[\w-]/.test(character) ? character : `\\${character}`;
}

/** Writes text as a CSS identifier. */
export const escapeIdentifier = (text) => (text === '-' ? '\\-' : [...text].map(escapeCharacter).join(''));
