import { readFileSync } from 'node:fs';

const DEFINITION = /^ {0,3}\[([^[\]]*)\]: *(\S+)(?: +(?:"(.*)"|'(.*)'|\((.*)\)))? *$/;
const ESCAPE_OR_CODE = /\\([\\`*_{}[\]()>#+.!-])|(`+)(?!`)(.+?)(?<!`)\2(?!`)/gs;
const DESTINATION_END = /^(?:\s+(["'])(.*?)\1)?\s*\)/s;
const STAR_EMPHASIS = /(?<!\*)(\*{1,3})(?!\*)(.+?)(?<!\*)\1(?!\*)/gs;
const UNDERSCORE_EMPHASIS = /(?<!\w)(_{1,3})(?!_)(.+?)(?<!_)\1(?!\w)/gs;

// A finished span is replaced by one private-use character, which hides it from weaker markup.
const PLACEHOLDER = /[\u{f0000}-\u{ffffd}]/gu;
const FIRST_PLACEHOLDER = 0xf0000;
const finishedSpans = [];
const definitions = new Map();

function finish(source, html) {
  finishedSpans.push({ source, html });
  return String.fromCodePoint(FIRST_PLACEHOLDER + finishedSpans.length - 1);
}

/** Replaces placeholders by their spans, in the form 'source' or 'html'. */
function restore(text, form) {
  return text.replace(PLACEHOLDER, (mark) =>
    restore(finishedSpans[mark.codePointAt(0) - FIRST_PLACEHOLDER][form], form),
  );
}

const escapeAngles = (text) => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const escapeText = (text) => escapeAngles(text.replace(/&(?!(?:[a-z0-9]+|#\d+);)/gi, '&amp;'));
const attribute = (name, value) => ` ${name}="${escapeText(restore(value, 'source')).replaceAll('"', '&quot;')}"`;
const toCharacterCodes = (text) => Array.from(text, (character) => `&#${character.codePointAt(0)};`).join('');
const unwrap = (url) => url.replace(/^<(.*)>$/, '$1');
const findDefinition = (label) => definitions.get(restore(label, 'source').toLowerCase().replace(/\s+/g, ' '));

/** Finds the bracket that closes the one at the start of the text, or gives -1. */
function closingBracket(text) {
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    if (text[index] === '[') depth++;
    if (text[index] === ']' && --depth === 0) return index;
  }
  return -1;
}

// Each reader looks at what follows the bracketed text, and gives the target and the length that it used.
function readDestination(rest) {
  if (!rest.startsWith('(')) return null;
  let depth = 0;
  for (let index = /^\((?:<[^<>]*>)?/.exec(rest)[0].length; index < rest.length; index++) {
    const end = depth === 0 && DESTINATION_END.exec(rest.slice(index));
    if (end)
      return { target: { url: unwrap(rest.slice(1, index).trim()), title: end[2] }, length: index + end[0].length };
    if (rest[index] === '(') depth++;
    if (rest[index] === ')') depth--;
  }
  return null;
}

function readLabel(rest, text) {
  const match = /^\s?\[([^\]]*)\]/.exec(rest);
  return match && { target: findDefinition(match[1] || text), length: match[0].length };
}

function readShortcut(rest, text) {
  const target = findDefinition(text);
  return target && { target, length: 0 };
}

function linkHtml(isImage, text, { url, title }) {
  const titleAttribute = title === undefined ? '' : attribute('title', title);
  return isImage
    ? `<img${attribute('alt', text)}${attribute('src', url)}${titleAttribute} />`
    : `<a${attribute('href', url)}${titleAttribute}>${renderSpans(text)}</a>`;
}

function replaceLinks(source, readTarget) {
  const opening = /!?\[/.exec(source);
  if (!opening) return source;
  const textStart = opening.index + opening[0].length;
  const textEnd = textStart - 1 + closingBracket(source.slice(textStart - 1));
  const text = source.slice(textStart, textEnd);
  const link = textEnd >= textStart && readTarget(source.slice(textEnd + 1), text);
  const end = link ? textEnd + 1 + link.length : textStart;
  const written = source.slice(opening.index, end);
  const replacement = link?.target ? finish(written, linkHtml(opening[0] === '![', text, link.target)) : written;
  return source.slice(0, opening.index) + replacement + replaceLinks(source.slice(end), readTarget);
}

function emphasize(written, run, content) {
  const [open, close] = [
    ['<em>', '</em>'],
    ['<strong>', '</strong>'],
    ['<strong><em>', '</em></strong>'],
  ][run.length - 1];
  return finish(written, open + renderEmphasis(content) + close);
}

function renderEmphasis(text) {
  return escapeText(text.replace(STAR_EMPHASIS, emphasize).replace(UNDERSCORE_EMPHASIS, emphasize));
}

function renderSpans(source) {
  const text = [readDestination, readLabel, readShortcut]
    .reduce(replaceLinks, source)
    .replace(/<(https?:\/\/[^<>]*)>/g, (written, url) =>
      finish(written, `<a${attribute('href', url)}>${escapeText(restore(url, 'source'))}</a>`),
    )
    .replace(/<([^<>\s]+@[^@<>\s]+)>/g, (written, address) =>
      finish(written, `<a href="${toCharacterCodes(`mailto:${address}`)}">${toCharacterCodes(address)}</a>`),
    )
    .replace(/(?<!\S)(?:\*+|_+)(?!\S)/g, (written) => finish(written, written))
    .replace(/ {2}(?=\n)/g, (written) => finish(written, '<br />'));
  return renderEmphasis(text);
}

function renderParagraph(source) {
  const text = source
    .trimStart()
    .replace(ESCAPE_OR_CODE, (written, escaped, fence, code) =>
      finish(
        written,
        fence ? `<code>${escapeAngles(code.trim().replaceAll('&', '&amp;'))}</code>` : escapeText(escaped),
      ),
    );
  return `<p>${restore(renderSpans(text), 'html')}</p>`;
}

const paragraphs = [];
for (const block of readFileSync(0, 'utf8')
  .replace(/^\n+|\n+$/g, '')
  .split(/\n{2,}/)) {
  const definition = DEFINITION.exec(block);
  if (definition) {
    const [, label, url, ...titles] = definition;
    definitions.set(label.toLowerCase(), { url: unwrap(url), title: titles.find(Boolean) });
  } else if (block !== '') {
    paragraphs.push(block);
  }
}
console.log(paragraphs.map(renderParagraph).join('\n'));
