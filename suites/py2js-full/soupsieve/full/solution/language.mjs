function documentLanguage(root) {
  if (root.isXml || !root.is('html')) return undefined;
  const isPragma = (element) =>
    element.is('meta') && element.keyword('http-equiv') === 'content-language' && element.attribute('content');
  return root.children
    .find((child) => child.is('head'))
    ?.children.find(isPragma)
    ?.attribute('content');
}

const languageOf = (element) =>
  element.declaredLanguage ?? (element.parent ? languageOf(element.parent) : documentLanguage(element));

/** Implements the extended filtering of RFC 4647. */
function matchesRange(language, range) {
  if (language === '') return range === '';
  const [primaryTag, ...subtags] = language.toLowerCase().split('-');
  const [primaryRange, ...subranges] = range.toLowerCase().split('-');
  if (primaryRange !== '*' && primaryRange !== primaryTag) return false;
  const pending = subranges.filter((subrange) => subrange !== '*');
  for (const subtag of subtags) {
    if (subtag === pending[0]) pending.shift();
    else if (subtag.length === 1) break;
  }
  return pending.length === 0;
}

export function hasLanguage(element, ranges) {
  const language = languageOf(element);
  return language !== undefined && ranges.some((range) => matchesRange(language, range));
}
