import type { Files } from './files/folder.ts';

/** The most that an agent's shell shows of one output. */
export const MAX_SHOWN_BYTES = 30_000;

/** A part leaves room for the line numbers that an agent's tools may add. */
const PART_BYTES = 24_000;

/** Where a part may end, the best kind of place first: before a heading, a paragraph, a line or a character. */
const BREAKS = [/(?<=\n\n)(?=#+ |.+\n[=~^-]{3,}\n|[A-Z][A-Z ]+\n)/, /(?<=\n\n)/, /(?<=\n)/, /(?:)/u];

function pieces(text: string, [next, ...finer]: RegExp[]): string[] {
  if (next === undefined || Buffer.byteLength(text) <= PART_BYTES) return [text];
  return text.split(next).flatMap((piece) => pieces(piece, finer));
}

function partsOf(text: string): string[] {
  const parts: string[] = [];
  let size = Infinity;
  for (const piece of pieces(text, BREAKS)) {
    size += Buffer.byteLength(piece);
    if (size <= PART_BYTES) parts.push(`${parts.pop()}${piece}`);
    else {
      parts.push(piece);
      size = Buffer.byteLength(piece);
    }
  }
  return parts;
}

/** Cuts each page that a shell could not show whole into parts, as `syntax.md` into `syntax.part-1.md` and so on. */
export function inParts(pages: Files): Files {
  return new Map(
    [...pages].flatMap(([path, bytes]): [string, Buffer][] => {
      if (bytes.length <= MAX_SHOWN_BYTES) return [[path, bytes]];
      return partsOf(bytes.toString()).map((part, index) => [
        path.replace(/(\.\w+)?$/, `.part-${index + 1}$1`),
        Buffer.from(part),
      ]);
    }),
  );
}

/** A page's first heading. Outside Markdown, a line that starts with `#` is code. */
export function titleOf(path: string, page: Buffer): string | undefined {
  const heading = /\.(md|mdx|markdown)$/.test(path)
    ? /^#+ +(.{1,100})|^(\w.{0,99})\n={3,}$/m
    : /^(\w.{0,99})\n[=~^-]{3,}$/m;
  return heading.exec(page.toString())?.findLast((text) => text !== undefined);
}
