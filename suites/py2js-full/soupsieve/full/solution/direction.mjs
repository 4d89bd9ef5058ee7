import { isText } from './tree.mjs';

const STRONG = /[\p{L}\u200e\u200f]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/;

const hasDir = (element) => ['ltr', 'rtl', 'auto'].includes(element.keyword('dir'));

function textDirection(text) {
  const character = STRONG.exec(text)?.[0];
  return character && (RIGHT_TO_LEFT.test(character) ? 'rtl' : 'ltr');
}

function directionalText(element) {
  const isIsolated = (child) => child.is('bdi', 'script', 'style', 'textarea') || hasDir(child);
  return element.contents
    .filter((node) => isText(node) || !isIsolated(node))
    .map((node) => (isText(node) ? node : directionalText(node)))
    .join('');
}

function editableText(element) {
  if (element.is('textarea')) return element.text;
  return element.isInput('text', 'search', 'tel', 'url', 'email') ? element.attribute('value') : undefined;
}

function ownDirection(element) {
  if (!hasDir(element)) {
    if (!element.parent || element.isInput('tel')) return 'ltr';
    return element.is('bdi') ? textDirection(directionalText(element)) : undefined;
  }
  const dir = element.keyword('dir');
  if (dir !== 'auto') return dir;
  const value = editableText(element);
  return value ? (textDirection(value) ?? 'ltr') : textDirection(directionalText(element));
}

export const directionOf = (element) => ownDirection(element) ?? (element.parent ? directionOf(element.parent) : 'ltr');
