import { readFileSync } from 'node:fs';

const [base, depth, separator, links] = process.argv.slice(2);
const [topLevel, bottomLevel] = (depth.includes('-') ? depth.split('-') : [1, depth]).map(Number);
const usedIds = new Set();
const contents = { level: 0, children: [] };

const escapeText = (text) => text.replaceAll('&', '&amp;').replaceAll('>', '&gt;');

function renderTitle(title) {
  // Stars inside code are hidden as character references until the emphasis is done.
  return escapeText(title)
    .replace(/`([^`]+)`/g, (written, code) => `<code>${code.trim().replaceAll('*', '&#42;')}</code>`)
    .replace(/\*\*(?!\s)(.+?)\*\*/g, '<strong>$1</strong>')
    .replace(/\*(?!\s)([^*]+)\*/g, '<em>$1</em>')
    .replaceAll('&#42;', '*');
}

function uniqueId(name) {
  let id = name
    .replace(/&(?:amp|gt);/g, '')
    .normalize('NFD')
    .replace(/[^\w -]/g, '')
    .trim()
    .toLowerCase()
    .replace(new RegExp(`[ ${separator}]+`, 'g'), separator);
  while (id === '' || usedIds.has(id)) {
    id = /_\d+$/.test(id) ? id.replace(/\d+$/, (digits) => String(BigInt(digits) + 1n)) : `${id}_1`;
  }
  usedIds.add(id);
  return id;
}

function addEntry(parent, entry) {
  const latest = parent.children.at(-1);
  if (latest && latest.level < entry.level) addEntry(latest, entry);
  else parent.children.push(entry);
}

function renderHeading(hashes, title) {
  const level = Math.min(hashes.length + Number(base) - 1, 6);
  let content = renderTitle(title.trim());
  const name = content.replace(/<\/?(?:em|strong|code)>/g, '');
  const id = uniqueId(name);
  if (level >= topLevel && level <= bottomLevel) addEntry(contents, { level, id, name, children: [] });
  if (links === 'anchor') content = `<a class="toclink" href="#${id}">${content}</a>`;
  if (links === 'permalink') content += `<a class="headerlink" href="#${id}" title="Permanent link">&para;</a>`;
  return `<h${level} id="${id}">${content}</h${level}>`;
}

function renderList(entries) {
  if (entries.length === 0) return '<ul></ul>';
  const items = entries.map(
    ({ id, name, children }) =>
      `<li><a href="#${id}">${name}</a>${children.length > 0 ? `${renderList(children)}\n` : ''}</li>\n`,
  );
  return `<ul>\n${items.join('')}</ul>`;
}

const blocks = readFileSync(0, 'utf8')
  .split('\n')
  .filter((line) => line.trim() !== '')
  .map((line) => {
    const heading = /^(#{1,6}) (.*)$/.exec(line);
    return heading ? renderHeading(heading[1], heading[2]) : `<p>${escapeText(line)}</p>`;
  });
const table = `<div class="toc">\n${renderList(contents.children)}\n</div>`;
console.log(blocks.map((html) => (html === '<p>[TOC]</p>' ? table : html)).join('\n'));
