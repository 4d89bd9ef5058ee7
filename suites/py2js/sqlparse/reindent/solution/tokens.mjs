const ROWS = [
  ['Space', /\s/],
  ['Wildcard', /\*/],
  ['Name', /`[^`]*`/],
  ['Placeholder', /\?/],
  ['Keyword', /(CASE|IN|VALUES|FROM|AS)\b/],
  ['Name', /[a-z]\w*(?=[(.])|(?<=\.)[a-z]\w*/],
  ['Number', /-?\d+(\.\d+)?/],
  ['String', /'(''|\\'|[^'])*'/],
  ['Symbol', /"[^"]*"/],
  ['Keyword', /((LEFT|INNER|LEFT\s+OUTER)\s+JOIN|(GROUP|ORDER)\s+BY|UNION\s+ALL|NOT\s+NULL)\b/],
  ['Order', /(ASC|DESC)\b/],
  ['Comparator', /(NOT\s+)?LIKE\b/],
  ['DML', /(SELECT|INSERT|UPDATE|DELETE)\b/],
  ['Keyword', /(AND|BETWEEN|DISTINCT|ELSE|END|EXCEPT|HAVING|INTO|IS|JOIN|LIMIT)\b/],
  ['Keyword', /(NOT|NULL|OFFSET|ON|OR|SET|THEN|UNION|WHEN|WHERE)\b/],
  ['Name', /[a-z]\w*/],
  ['Punctuation', /[;(),.]/],
  ['Comparator', /[<>=!]+/],
  ['Operator', /-|[+/|]+/],
].map(([kind, pattern]) => [kind, new RegExp(pattern, 'iy')]);

function tokenAt(sql, position) {
  for (const [kind, pattern] of ROWS) {
    pattern.lastIndex = position;
    const match = pattern.exec(sql);
    if (match) return { kind, text: match[0] };
  }
  throw new SyntaxError(`no token at offset ${position}`);
}

export function tokenize(sql) {
  const tokens = [];
  for (let position = 0; position < sql.length; position += tokens.at(-1).text.length) {
    tokens.push(tokenAt(sql, position));
  }
  return tokens;
}

/** A test for a token or group of one of these kinds. */
export const ofKind =
  (...kinds) =>
  (node) =>
    kinds.includes(node?.kind);

/** A test for one of these keywords or punctuation marks. */
export const spelled =
  (...texts) =>
  (node) =>
    ofKind('Keyword', 'DML', 'Punctuation')(node) && texts.includes(node.text.toUpperCase());
