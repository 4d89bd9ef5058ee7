const anyWord = (words) => new RegExp(`(?:${words.split(', ').join('|').replaceAll(' ', '\\s+')})\\b`, 'iy');

const RULES = [
  [/--[^\n]*\n?/y, 'Comment.Single'],
  [/\/\*[^]*?\*\//y, 'Comment.Multiline'],
  [/\r?\n/y, 'Text.Whitespace.Newline'],
  [/[ \t]/y, 'Text.Whitespace'],
  [/\*/y, 'Wildcard'],
  [/`[^`]*`/y, 'Name'],
  [/\?/y, 'Name.Placeholder'],
  [/::/y, 'Punctuation'],
  [anyWord('CASE, IN, VALUES, FROM, AS'), 'Keyword'],
  [/[a-z]\w*(?=[(.])|(?<=\.)[a-z]\w*/iy, 'Name'],
  [/-?\d+\.\d+/y, 'Literal.Number.Float'],
  [/-?\d+/y, 'Literal.Number.Integer'],
  [/'(?:''|\\'|[^'])*'/y, 'Literal.String.Single'],
  [/"[^"]*"/y, 'Literal.String.Symbol'],
  [/(?<![\w\])])\[[^[\]]+\]/y, 'Name'],
  [anyWord('LEFT JOIN, INNER JOIN, LEFT OUTER JOIN, GROUP BY, ORDER BY, UNION ALL, NOT NULL'), 'Keyword'],
  [anyWord('ASC, DESC'), 'Keyword.Order'],
  [anyWord('LIKE, NOT LIKE'), 'Operator.Comparison'],
  [anyWord('SELECT, INSERT, UPDATE, DELETE'), 'Keyword.DML'],
  [anyWord('AND, BETWEEN, DISTINCT, ELSE, END, EXCEPT, GO, HAVING, INTO, IS, JOIN, LIMIT, NOT, NULL'), 'Keyword'],
  [anyWord('OFFSET, ON, OR, SET, THEN, UNION, WHEN, WHERE'), 'Keyword'],
  [/[a-z]\w*/iy, 'Name'],
  [/[;:()[\],.]/y, 'Punctuation'],
  [/[<>=!]+/y, 'Operator.Comparison'],
  [/-|[+/|]+/y, 'Operator'],
  [/[^]/y, 'Error'],
];

export const isSpace = (node) => Boolean(node?.type.startsWith('Text.Whitespace'));
export const textOf = (node) => (node.children ? node.children.map(textOf).join('') : node.text);

// Only keywords and punctuation get a symbol, because a name may be spelled like a keyword.
function* tokenize(source) {
  for (let position = 0; position < source.length;) {
    const [pattern, type] = RULES.find(([candidate]) => {
      candidate.lastIndex = position;
      return candidate.test(source);
    });
    const text = source.slice(position, pattern.lastIndex);
    const symbol = type === 'Keyword' || type === 'Punctuation' ? text.toUpperCase().replace(/\s+/g, ' ') : null;
    position += text.length;
    yield { type, text, symbol };
  }
}

export function splitStatements(source) {
  const statements = [[]];
  let level = 0;
  let ended = false;
  for (const token of tokenize(source)) {
    if (ended && token.type !== 'Text.Whitespace' && token.type !== 'Comment.Single') {
      statements.push([]);
      level = 0;
      ended = false;
    }
    statements.at(-1).push(token);
    if (token.symbol === '(') level++;
    if (token.symbol === ')' || token.symbol === 'END') level--;
    if ((token.symbol === ';' && level <= 0) || (token.symbol === 'GO' && token.text === 'GO')) ended = true;
  }
  if (statements.at(-1).every(isSpace)) statements.pop();
  return statements;
}
