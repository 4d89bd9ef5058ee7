const MAX_CHARACTERS = 120;

/** Text from a port's source as one short line, with nothing in it that a terminal would act on. */
export function plain(text: string, limit = MAX_CHARACTERS): string {
  const line = text
    .slice(0, limit)
    .toWellFormed()
    .replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, ' ');
  return text.length > limit ? `${line}…` : line;
}

export function quoted(name: string): string {
  return `\`${plain(name).replaceAll('`', "'")}\``;
}
