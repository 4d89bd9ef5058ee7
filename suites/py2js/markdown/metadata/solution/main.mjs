import { readFileSync } from 'node:fs';

const INDENT = '    ';

function cleanLine(line) {
  const expanded = line.split('\t').reduce((done, part) => done + ' '.repeat(4 - (done.length % 4)) + part);
  return /^ *$/.test(expanded) ? '' : expanded;
}

function splitHeader(lines) {
  const metadata = new Map();
  let values = null;
  let index = lines[0].startsWith('---') ? 1 : 0;
  for (; index < lines.length; index++) {
    const line = lines[index];
    if (/^($|---|\.\.\.)/.test(line)) return { metadata, body: lines.slice(index + 1) };
    const match = /^ {0,3}([\w-]+):(.*)$/.exec(line);
    if (match) {
      const key = match[1].toLowerCase();
      values = metadata.get(key) ?? [];
      metadata.set(key, values);
      values.push(match[2].trim());
    } else if (values && line.startsWith(INDENT)) {
      values.push(line.trim());
    } else {
      break;
    }
  }
  return { metadata, body: lines.slice(index) };
}

function parseBlock(elements, lines, blanksBefore = 0) {
  if (lines.length === 0) return;
  const hashIndex = lines.findIndex((line) => line.startsWith('#'));
  const ruleIndex = lines.findIndex((line) => /^ {0,3}-( {0,2}-){2,} *$/.test(line));
  const addBetween = (index, element) => {
    parseBlock(elements, lines.slice(0, index));
    elements.push(element);
    parseBlock(elements, lines.slice(index + 1));
  };
  if (lines[0].startsWith(INDENT)) {
    const firstOther = lines.findIndex((line) => !line.startsWith(INDENT));
    const end = firstOther < 0 ? lines.length : firstOther;
    const text = lines
      .slice(0, end)
      .map((line) => line.slice(INDENT.length))
      .join('\n')
      .trimEnd();
    if (elements.at(-1)?.tag === 'pre') elements.at(-1).text += '\n'.repeat(blanksBefore + 1) + text;
    else elements.push({ tag: 'pre', text });
    parseBlock(elements, lines.slice(end));
  } else if (hashIndex >= 0) {
    const level = /^#{1,6}/.exec(lines[hashIndex])[0].length;
    addBetween(hashIndex, { tag: `h${level}`, text: lines[hashIndex].slice(level).replace(/#+$/, '').trim() });
  } else if (/^(=+|-+) *$/.test(lines[1] ?? '')) {
    elements.push({ tag: lines[1][0] === '=' ? 'h1' : 'h2', text: lines[0].trim() });
    parseBlock(elements, lines.slice(2));
  } else if (ruleIndex >= 0) {
    addBetween(ruleIndex, { tag: 'hr', text: '' });
  } else {
    elements.push({ tag: 'p', text: lines.join('\n').trimStart() });
  }
}

function parseBody(lines) {
  const elements = [];
  for (const [, lineFeeds, block] of lines.join('\n').matchAll(/(\n*)(.+(?:\n.+)*)/g)) {
    parseBlock(elements, block.split('\n'), Math.max(lineFeeds.length - 1, 0));
  }
  return elements;
}

function write({ tag, text }) {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  if (tag === 'hr') return '<hr />';
  if (tag === 'pre') return `<pre><code>${escaped}\n</code></pre>`;
  return `<${tag}>${escaped.replaceAll('  \n', '<br />\n')}</${tag}>`;
}

const quote = (text) => JSON.stringify(text).replaceAll('\x7f', '\\u007f');

const { metadata, body } = splitHeader(
  readFileSync(0, 'utf8')
    .split(/\r\n|\r|\n/)
    .map(cleanLine),
);
for (const [key, values] of metadata) console.log(`${key} = [${values.map(quote).join(', ')}]`);
console.log(`body: ${parseBody(body).map(write).join('\n')}`);
