import { readFileSync } from 'node:fs';

const ESCAPE_OR_CODE = /\\[|`\\]|(`+)(?!`)(.+?)(?<!`)\1(?!`)|`+/gs;
const CELL_TOKEN = new RegExp(`${ESCAPE_OR_CODE.source}|.`, 'gs');
const BORDER = /^\||(?<!\\)\|$/g;

const useAlignAttribute = process.argv[2] === 'align';

const hasBorder = (line) => line.search(BORDER) >= 0;

function renderText(text) {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('>', '&gt;')
    .replace(ESCAPE_OR_CODE, (written, fence, code) =>
      fence ? `<code>${code.trim()}</code>` : written.replace(/^\\/, ''),
    );
}

function splitCells(line, isBordered) {
  const cells = [''];
  for (const [token] of (isBordered ? line.replace(BORDER, '') : line).matchAll(CELL_TOKEN)) {
    if (token === '|') cells.push('');
    else cells[cells.length - 1] += token;
  }
  return cells.map((cell) => cell.trim());
}

function alignmentAttribute(rule) {
  const [atStart, atEnd] = [rule.startsWith(':'), rule.endsWith(':')];
  if (!atStart && !atEnd) return '';
  const side = atStart ? 'left' : 'right';
  const alignment = atStart && atEnd ? 'center' : side;
  return useAlignAttribute ? ` align="${alignment}"` : ` style="text-align: ${alignment};"`;
}

function renderRow(tag, cells, attributes) {
  const rendered = attributes.map(
    (attribute, column) => `<${tag}${attribute}>${renderText(cells[column] ?? '')}</${tag}>`,
  );
  return ['<tr>', ...rendered, '</tr>'].join('\n');
}

function renderBlock(block) {
  const lines = block.split('\n').map((line) => line.trim());
  const [header, rules, ...rows] = lines.map((line) => splitCells(line, hasBorder(lines[0])));
  const isTable =
    rules?.length === header.length &&
    (header.length > 1 || lines.every(hasBorder)) &&
    rules.every((rule) => /^[-: ]*$/.test(rule));
  if (!isTable) return `<p>${renderText(block)}</p>`;
  const attributes = rules.map(alignmentAttribute);
  const body =
    rows.length > 0
      ? rows.map((cells) => renderRow('td', cells, attributes))
      : [
          renderRow(
            'td',
            [],
            rules.map(() => ''),
          ),
        ];
  return [
    '<table>',
    '<thead>',
    renderRow('th', header, attributes),
    '</thead>',
    '<tbody>',
    ...body,
    '</tbody>',
    '</table>',
  ].join('\n');
}

const blocks = readFileSync(0, 'utf8').match(/.+(?:\n.+)*/g) ?? [];
console.log(blocks.map(renderBlock).join('\n'));
