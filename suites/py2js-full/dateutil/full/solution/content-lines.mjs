/** Splits iCalendar text into non-blank lines, joining each that starts with a space to the one before. */
export function unfoldLines(text) {
  const lines = [];
  for (const line of text.split(/\r\n|\r|\n/).filter((each) => each.trim() !== '')) {
    lines.push(line.startsWith(' ') && lines.length > 0 ? lines.pop() + line.slice(1) : line);
  }
  return lines.map((line) => line.trimEnd());
}

/** Splits `NAME;PARAMETER:value`; the name is null if the line has no colon. */
export function splitContentLine(line) {
  const colon = line.indexOf(':');
  if (colon < 0) return { name: null, parameters: [], value: line };
  const [name, ...parameters] = line.slice(0, colon).toUpperCase().split(';');
  return { name, parameters, value: line.slice(colon + 1) };
}
