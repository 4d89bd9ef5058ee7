const KEYWORDS =
  'AND BETWEEN DISTINCT ELSE END EXCEPT HAVING INTO IS JOIN LIMIT NOT NULL OFFSET ON OR SET THEN UNION WHEN WHERE';

/** Makes a pattern for any of the phrases as whole words, in any case and with any white space inside. */
export function anyPhrase(...phrases) {
  return new RegExp(`(?:${phrases.join('|').replaceAll(' ', '\\s+')})\\b`, 'iy');
}

const COMMON_RULES = [
  [/--.*\n?/y, 'Comment.Single'],
  [/\/\*.*?\*\//sy, 'Comment.Multiline'],
  [/\n/y, 'Text.Whitespace.Newline'],
  [/[ \t]/y, 'Text.Whitespace'],
  [/\*/y, 'Wildcard'],
  [/`[^`]*`/y, 'Name'],
  [/\?/y, 'Name.Placeholder'],
  [anyPhrase('CASE', 'IN', 'VALUES', 'FROM', 'AS'), 'Keyword'],
  [/[a-z]\w*(?=[(.])|(?<=\.)[a-z]\w*/iy, 'Name'],
  [/-?\d+\.\d+/y, 'Literal.Number.Float'],
  [/-?\d+/y, 'Literal.Number.Integer'],
  [/'(?:''|\\'|[^'])*'/y, 'Literal.String.Single'],
  [/"[^"]*"/y, 'Literal.String.Symbol'],
  [anyPhrase('LEFT JOIN', 'INNER JOIN', 'LEFT OUTER JOIN', 'GROUP BY', 'ORDER BY', 'UNION ALL', 'NOT NULL'), 'Keyword'],
  [anyPhrase('ASC', 'DESC'), 'Keyword.Order'],
  [anyPhrase('LIKE', 'NOT LIKE'), 'Operator.Comparison'],
  [anyPhrase('SELECT', 'INSERT', 'UPDATE', 'DELETE'), 'Keyword.DML'],
  [anyPhrase(...KEYWORDS.split(' ')), 'Keyword'],
  [/[a-z]\w*/iy, 'Name'],
  [/[;(),.]/y, 'Punctuation'],
  [/[<>=!]+/y, 'Operator.Comparison'],
  [/-|[+/|]+/y, 'Operator'],
  [/./sy, 'Error'],
];

/** Cuts text into tokens. Extra rules pair a sticky pattern with a type, and are tried first. */
export function tokenize(source, extraRules = []) {
  const rules = [...extraRules, ...COMMON_RULES];
  const tokens = [];
  let position = 0;
  while (position < source.length) {
    for (const [pattern, type] of rules) {
      pattern.lastIndex = position;
      const match = pattern.exec(source);
      if (match) {
        tokens.push({ type, text: match[0] });
        position = pattern.lastIndex;
        break;
      }
    }
  }
  return tokens;
}
