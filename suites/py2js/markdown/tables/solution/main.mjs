import { readFileSync } from 'node:fs';

const INLINE_TOKEN = /\\(?<escaped>[|`\\])|(?<ticks>`+)(?!`)(?<code>[^]*?[^`])\k<ticks>(?!`)|`+|[^]/g;

const useAlignAttribute = process.argv[2] === 'align';

const escapeHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('>', '&gt;');

function writeInline(text) {
  return [...text.matchAll(INLINE_TOKEN)]
    .map(({ 0: token, groups: { escaped, code } }) =>
      code === undefined ? escapeHtml(escaped ?? token) : `<code>${escapeHtml(code.trim())}</code>`,
    )
    .join('');
}

const hasEndBorder = (line) => /(?<!\\)(\\\\)*\|$/.test(line);
const hasBorder = (line) => line.startsWith('|') || hasEndBorder(line);

function dropBorders(line) {
  const rest = line.replace(/^\|/, '');
  return hasEndBorder(rest) ? rest.slice(0, -1) : rest;
}

function splitCells(line) {
  const cells = [''];
  for (const [token] of line.matchAll(INLINE_TOKEN)) {
    if (token === '|') cells.push('');
    else cells[cells.length - 1] += token;
  }
  return cells.map((cell) => cell.trim());
}

function alignmentAttribute(cell) {
  const [left, right] = [cell.startsWith(':'), cell.endsWith(':')];
  if (!left && !right) return '';
  const side = left ? 'left' : 'right';
  const alignment = left && right ? 'center' : side;
  return useAlignAttribute ? ` align="${alignment}"` : ` style="text-align: ${alignment};"`;
}

function writeRow(tag, cells, attributes) {
  const written = attributes.map(
    (attribute, index) => `<${tag}${attribute}>${writeInline(cells[index] ?? '')}</${tag}>`,
  );
  return ['<tr>', ...written, '</tr>'].join('\n');
}

function writeTable(lines) {
  if (lines.length < 2) return null;
  const [header, separator, ...body] = (hasBorder(lines[0]) ? lines.map(dropBorders) : lines).map(splitCells);
  if (header.length === 1 && !lines.every(hasBorder)) return null;
  if (separator.length !== header.length || separator.some((cell) => /[^-: ]/.test(cell))) return null;
  const attributes = separator.map(alignmentAttribute);
  const rows = body.map((cells) => writeRow('td', cells, attributes));
  if (rows.length === 0)
    rows.push(
      writeRow(
        'td',
        [],
        attributes.map(() => ''),
      ),
    );
  return [
    '<table>',
    '<thead>',
    writeRow('th', header, attributes),
    '</thead>',
    '<tbody>',
    ...rows,
    '</tbody>',
    '</table>',
  ].join('\n');
}

function writeBlock(block) {
  return writeTable(block.split('\n').map((line) => line.trim())) ?? `<p>${writeInline(block.trimStart())}</p>`;
}

const source = readFileSync(0, 'utf8').replace(/\r\n?/g, '\n').replace(/^ +$/gm, '');
console.log((source.match(/.+(?:\n.+)*/g) ?? []).map(writeBlock).join('\n'));
