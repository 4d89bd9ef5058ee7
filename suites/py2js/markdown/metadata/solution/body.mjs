const INDENT = '    ';
const RULE = /^ {0,3}-( {0,2}-){2,} *$/;

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Gives the elements of a block, which is an array of lines. */
function parseBlock(lines) {
  if (lines.length === 0) return [];
  const around = (index, element) => [
    ...parseBlock(lines.slice(0, index)),
    element,
    ...parseBlock(lines.slice(index + 1)),
  ];

  if (lines[0].startsWith(INDENT)) {
    const end = [...lines, ''].findIndex((line) => !line.startsWith(INDENT));
    const code = lines.slice(0, end).map((line) => line.slice(INDENT.length));
    return [{ tag: 'pre', text: code.join('\n').trimEnd() }, ...parseBlock(lines.slice(end))];
  }
  const heading = lines.findIndex((line) => line.startsWith('#'));
  if (heading >= 0) {
    const [, hashes, text] = /^(#{1,6})(.*?)#*$/.exec(lines[heading]);
    return around(heading, { tag: `h${hashes.length}`, text: text.trim() });
  }
  if (/^(=+|-+) *$/.test(lines[1] ?? '')) {
    return [{ tag: lines[1].startsWith('=') ? 'h1' : 'h2', text: lines[0].trim() }, ...parseBlock(lines.slice(2))];
  }
  const rule = lines.findIndex((line) => RULE.test(line));
  return rule >= 0 ? around(rule, { tag: 'hr' }) : [{ tag: 'p', text: lines.join('\n').trimStart() }];
}

function markup({ tag, text }) {
  if (tag === 'hr') return '<hr />';
  if (tag === 'pre') return `<pre><code>${escape(text)}\n</code></pre>`;
  return `<${tag}>${escape(text).replaceAll('  \n', '<br />\n')}</${tag}>`;
}

export function toHtml(body) {
  const elements = [];
  for (const [, gap, block] of body.matchAll(/(\n*)(.+(?:\n.+)*)/g)) {
    const parsed = parseBlock(block.split('\n'));
    const last = elements.at(-1);
    if (last?.tag === 'pre' && parsed[0].tag === 'pre') last.text += gap + parsed.shift().text;
    elements.push(...parsed);
  }
  return elements.map(markup).join('\n');
}
