import { TableError } from '../errors.mjs';
import { displayWidth, truncate } from './measure.mjs';

/** A hyphen is a break point only between letters, so that dates and negative numbers stay whole. */
const AFTER_HYPHEN = /(?<=\p{L}-?\p{L}-)(?=\p{L}-?\p{L})/u;

const isBlank = (chunk) => chunk.startsWith(' ');

function splitIntoChunks(line, breakOnHyphens) {
  const chunks = line.match(/ +|[^ ]+/g);
  return breakOnHyphens ? chunks.flatMap((chunk) => chunk.split(AFTER_HYPHEN)) : chunks;
}

/** Returns the part of an overlong word that goes into the room left on a line. */
function leadingPiece(word, room, breakOnHyphens) {
  const piece = truncate(word, room);
  const throughLastHyphen = breakOnHyphens && /^.*[^-].*-/.exec(piece);
  return throughLastHyphen ? throughLastHyphen[0] : piece;
}

/** Removes one line's worth of text from the front of the chunks and returns it. */
function takeLine(chunks, width, breakOnHyphens) {
  let line = '';
  while (chunks.length > 0 && displayWidth(line + chunks[0]) <= width) line += chunks.shift();
  if (chunks.length > 0 && displayWidth(chunks[0]) > width) {
    const word = chunks.shift();
    let piece = leadingPiece(word, width - displayWidth(line), breakOnHyphens);
    // A double-width character has to overflow a column of width one.
    if (line === '' && piece === '') [piece] = word;
    if (piece !== word) chunks.unshift(word.slice(piece.length));
    line += piece;
  }
  return line.replace(/ +$/, '');
}

export function wrapLine(line, width, breakOnHyphens) {
  if (displayWidth(line) <= width) return [line];
  if (width === 0) throw new TableError('Text cannot be wrapped to a width of zero.');
  const chunks = splitIntoChunks(line, breakOnHyphens);
  const lines = [];
  while (chunks.length > 0) {
    if (lines.length > 0 && isBlank(chunks[0])) chunks.shift();
    const wrapped = takeLine(chunks, width, breakOnHyphens);
    if (wrapped !== '') lines.push(wrapped);
  }
  return lines.length > 0 ? lines : [''];
}
