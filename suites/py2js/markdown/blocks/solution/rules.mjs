import { INDENT, dedent, findLine } from './lines.mjs';

export function empty(block, parent) {
  if (block && !block.startsWith('\n')) return false;
  if (parent.last?.tag === 'pre') parent.last.text += block ? '\n' : '\n\n';
  return block.slice(1);
}

export function code(block, parent) {
  if (!block.startsWith(INDENT)) return false;
  const lines = block.split('\n');
  const end = lines.findIndex((line) => line.trim() && !line.startsWith(INDENT));
  const text = dedent(lines.splice(0, end < 0 ? lines.length : end).join('\n')).trimEnd();
  if (parent.last?.tag === 'pre') parent.last.text += `\n${text}\n`;
  else parent.add('pre', `${text}\n`);
  return lines.join('\n');
}

export function hashHeading(block, parent, parser) {
  const found = findLine(block, /^#/);
  if (!found) return false;
  if (found.before) parser.parse(parent, found.before);
  const [, hashes, text] = /^(#{1,6})(.*?)#*$/.exec(found.line);
  parent.add(`h${hashes.length}`, text.trim());
  return parser.mode === 'looselist' ? dedent(found.after) : found.after;
}

export function underlinedHeading(block, parent) {
  const [title, underline = '', ...rest] = block.split('\n');
  if (!/^(=+|-+)$/.test(underline)) return false;
  parent.add(underline.startsWith('=') ? 'h1' : 'h2', title.trim());
  return rest.join('\n');
}

export function thematicBreak(block, parent, parser) {
  const found = findLine(block, /^ {0,3}([-_*])( {0,2}\1){2,}$/);
  if (!found) return false;
  const before = found.before.replace(/\n+$/, '');
  if (before) parser.parse(parent, before);
  parent.add('hr');
  return found.after.replace(/^\n+/, '');
}

const unquote = (line) => (line.trim() === '>' ? '' : line.replace(/^ {0,3}> ?/, ''));

export function quote(block, parent, parser) {
  const start = block.search(/(^|\n) {0,3}>/);
  if (start < 0) return false;
  parser.parse(parent, block.slice(0, start));
  const target = parent.last?.tag === 'blockquote' ? parent.last : parent.add('blockquote');
  parser.inMode('blockquote').parseChunk(target, block.slice(start).split('\n').map(unquote).join('\n'));
  return '';
}

export function paragraph(block, parent, parser) {
  if (!block.trim()) return '';
  if (parser.mode !== 'list') parent.add('p', block.trimStart());
  else if (parent.last) parent.last.tail += `\n${block}`;
  else parent.text += parent.text ? `\n${block}` : block.trimStart();
  return '';
}
