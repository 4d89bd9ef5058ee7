// Rewrites texts in snake case, in camel case and as slugs.

const WORD_START = /(?<=[a-z0-9])(?=[A-Z])|(?<=.)(?=[A-Z][a-z])/g;

function toSnake(text) {
  return text.replace(WORD_START, '_').toLowerCase();
}

function capitalise(piece) {
  return piece[0].toUpperCase() + piece.slice(1).toLowerCase();
}

function toCamel(text) {
  return text
    .split('_')
    .map((piece) => (piece === '' ? '_' : capitalise(piece)))
    .join('');
}

function toSlug(text, delimiter) {
  if (text === '') return '';
  const words = text.match(/[A-Za-z0-9\\]+/g);
  return words ? words.join(delimiter) : delimiter;
}

const [delimiter, ...texts] = process.argv.slice(2);
for (const text of texts) {
  const slug = toSlug(text, delimiter);
  console.log(`snake: ${toSnake(text)}`);
  console.log(`camel: ${toCamel(text)}`);
  console.log(`slug: ${slug.toLowerCase()}`);
  console.log(`cased slug: ${slug}`);
}
