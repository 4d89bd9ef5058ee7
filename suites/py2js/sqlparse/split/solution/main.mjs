import { readFileSync } from 'node:fs';

const TOKEN = new RegExp(
  [
    /--.*\n?|\/\*[^]*?\*\//,
    /'(?:''|[^'])*'|"[^"]*"|`[^`]*`|(\$(?:[a-z_]\w*)?\$)[^]*?\1/,
    /(?:END\s+(?:IF|LOOP|WHILE|CASE)|IF\s+EXISTS)\b/,
    /\.?\w+|[^]/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gi',
);

const CLOSABLE_BLOCKS = new Map([
  ['END IF', ['IF']],
  ['END WHILE', ['WHILE']],
  ['END CASE', ['CASE']],
  ['END LOOP', ['LOOP', 'FOR', 'WHILE']],
]);

class Statement {
  tokens = [];
  isEnded = false;
  #level = 0;
  #stack = [];
  #pending = null;
  #hasCreate = false;
  #previous = null;

  append(token) {
    this.tokens.push(token);
    if (/^(?:\s|--|\/\*)/.test(token)) return;
    const word = token.toUpperCase().replace(/\s+/, ' ');
    this.#track(word);
    if (this.#stack.includes('BEGIN')) this.#trackInsideBlock(word);
    if (word === ';') {
      this.#pending = null;
      this.isEnded = this.#level <= 0 && !this.#stack.includes('BEGIN');
    }
    this.#previous = word;
  }

  #push(word) {
    this.#stack.push(word);
    this.#level++;
  }

  #pop() {
    this.#stack.pop();
    this.#level--;
  }

  #track(word) {
    const top = this.#stack.at(-1);
    const isTransaction = this.#previous === 'BEGIN' && ['TRANSACTION', 'WORK', ';'].includes(word);
    if (word === '(') {
      this.#level++;
    } else if (word === ')') {
      this.#level--;
    } else if (word === 'CREATE') {
      this.#hasCreate = true;
    } else if (word === 'DECLARE' && this.#hasCreate && top === undefined) {
      this.#push(word);
    } else if (word === 'BEGIN') {
      if (top === 'DECLARE') this.#pop();
      this.#push(word);
    } else if (isTransaction || word === 'END' || CLOSABLE_BLOCKS.get(word)?.includes(top)) {
      this.#pop();
    }
  }

  #trackInsideBlock(word) {
    if (word === 'FOR' || word === 'WHILE') {
      this.#pending = word;
    } else if (this.#pending && (word === 'LOOP' || word === 'DO')) {
      this.#push(this.#pending);
      this.#pending = null;
    } else if (['IF', 'CASE', 'LOOP'].includes(word)) {
      this.#push(word);
    }
  }
}

const statements = [new Statement()];
for (const [token] of readFileSync(0, 'utf8').matchAll(TOKEN)) {
  if (statements.at(-1).isEnded && !/^(?:[ \t]|--)/.test(token)) statements.push(new Statement());
  statements.at(-1).append(token);
}

for (const { tokens } of statements) {
  if (tokens.join('').trim() === '') continue;
  const end = process.argv[2] === 'strip' ? tokens.findLastIndex((token) => !/^[\s;]$/.test(token)) + 1 : tokens.length;
  console.log(JSON.stringify(tokens.slice(0, end).join('').trim()));
}
