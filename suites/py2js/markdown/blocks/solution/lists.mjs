import { INDENT, dedent } from './lines.mjs';

const ITEM = /^ {0,3}([*+-]|\d+\.) +/;
const INDENTED_ITEM = /^ {4,7}([*+-]|\d+\.) +/;

/** The list or item that an indented block belongs to, and how many lists deep it lies. */
function findOwner(block, parent, mode) {
  const depth = Math.floor(/^ */.exec(block)[0].length / INDENT.length);
  let level = mode === 'list' ? 1 : 0;
  let node = parent;
  while (depth > level && (node.last?.isList || node.last?.tag === 'li')) {
    node = node.last;
    if (node.isList) level++;
  }
  return { node, level };
}

export function listContent(block, parent, parser) {
  if (!block.startsWith(INDENT) || parser.mode === 'detabbed') return false;
  if (parent.tag !== 'li' && !parent.last?.isList) return false;

  const { node, level } = findOwner(block, parent, parser.mode);
  const content = dedent(block, level);
  const inner = parser.inMode('detabbed');
  if (parent.tag === 'li') inner.parse(parent.last?.isList ? parent.last : parent, content);
  else if (node.tag === 'li') inner.parse(node, content);
  else if (node.last?.tag === 'li') {
    node.last.wrap();
    inner.parseChunk(node.last, content);
  } else inner.parse(node.add('li'), content);
  return '';
}

function splitItems(block) {
  const items = [];
  for (const line of block.split('\n')) {
    if (ITEM.test(line)) items.push({ text: line.replace(ITEM, ''), indented: false });
    else if (INDENTED_ITEM.test(line) && !items.at(-1).indented) items.push({ text: line, indented: true });
    else items.at(-1).text += `\n${line}`;
  }
  return items;
}

/** Turns an item's bare text into paragraphs. */
function loosen(item) {
  item.wrap();
  const { last } = item;
  if (!last?.tail) return;
  item.add('p', last.tail.trimStart());
  last.tail = '';
}

export function list(block, parent, parser) {
  if (!ITEM.test(block)) return false;
  const items = splitItems(block);
  let target = parent;
  if (parent.last?.isList) {
    target = parent.last;
    loosen(target.last);
    parser.inMode('looselist').parse(target.add('li'), items.shift().text);
  } else if (!parent.isList) {
    target = parent.add(/^ *\d/.test(block) ? 'ol' : 'ul');
  }
  for (const { text, indented } of items) parser.inMode('list').parse(indented ? target.last : target.add('li'), text);
  return '';
}
