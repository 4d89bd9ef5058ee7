import { isUtf8 } from 'node:buffer';

const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };

/** Controls, marks that take no room, and every kind of space but the plain one. */
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\\]|(?! )\p{Z}/gu;

/** What can move a terminal's cursor, change its state or reorder a line. */
const UNSAFE = /(?![\n\t])\p{Cc}|\p{Bidi_Control}/gu;

function escape(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const digits = code.toString(16).padStart(2, '0');
  return NAMED[character] ?? (code < 0x80 ? `\\x${digits}` : `\\u{${digits}}`);
}

function escapeBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString().replace(INVISIBLE, escape);
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const length = [1, 2, 3, 4].find((size) => isUtf8(bytes.subarray(at, at + size)));
    text +=
      length === undefined ? `\\x${bytes.toString('hex', at, at + 1)}` : escapeBytes(bytes.subarray(at, at + length));
    at += length ?? 1;
  }
  return text;
}

/** Bytes as one line of text in which every byte can be seen. A space at the end of a line shows as `·`. */
export function showBytes(bytes: Buffer): string {
  return escapeBytes(bytes).replace(/(?<! ) +(?=(\\r)?\\n|$)/g, (spaces) => '·'.repeat(spaces.length));
}

/** Text from a user, an agent or a port, made safe to print in a terminal. Lines and tabs stay. */
export function plainText(text: string): string {
  return text.replace(UNSAFE, escape);
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}

/** An image's id as `docker images` shows it. */
export function shortId(id: string): string {
  return id.replace('sha256:', '').slice(0, 12);
}

/** Where a traceback or a failed program gives its cause. */
export function lastLine(text: string): string {
  return text.trim().split('\n').at(-1) ?? '';
}

/** "1 case", "2 cases" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
