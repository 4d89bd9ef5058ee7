const NUMBER_RANGE = /^(-?\d+)\.\.(-?\d+)(?:\.\.(-?\d+))?$/;
const LETTER_RANGE = /^([a-z])\.\.([a-z])(?:\.\.(-?\d+))?$/i;

function* sequence(first, last, stepText, format) {
  const step = (Math.abs(Number(stepText)) || 1) * (first <= last ? 1 : -1);
  for (let value = first; step > 0 ? value <= last : value >= last; value += step) {
    yield format(value);
  }
}

function padNumber(value, width) {
  return value < 0 ? `-${String(-value).padStart(width - 1, '0')}` : String(value).padStart(width, '0');
}

function expandRange(body) {
  const numbers = NUMBER_RANGE.exec(body);
  if (numbers) {
    const [, first, last, step] = numbers;
    const isPadded = [first, last].some((bound) => /^-?0\d/.test(bound));
    const width = isPadded ? Math.max(first.length, last.length) : 0;
    return sequence(Number(first), Number(last), step, (value) => padNumber(value, width));
  }
  const letters = LETTER_RANGE.exec(body);
  return letters && sequence(letters[1].charCodeAt(0), letters[2].charCodeAt(0), letters[3], String.fromCharCode);
}

/** Reads the items of the group that opens at `start`, or returns null if it never closes. */
function readGroup(text, start) {
  const items = [];
  let itemStart = start + 1;
  let depth = 0;
  for (let index = itemStart; index < text.length; index++) {
    const char = text[index];
    if (char === '\\') index++;
    else if (char === '{') depth++;
    else if (char === '}' && depth > 0) depth--;
    else if (depth === 0 && (char === ',' || char === '}')) {
      items.push(text.slice(itemStart, index));
      itemStart = index + 1;
      if (char === '}') return { items, end: itemStart };
    }
  }
  return null;
}

function* expandEach(items) {
  for (const item of items) yield* expandText(item);
}

function* expandText(text) {
  for (let index = 0; index < text.length; index++) {
    if (text[index] === '\\') {
      index++;
      continue;
    }
    const group = text[index] === '{' && readGroup(text, index);
    if (!group) continue;
    if (text[index - 1] === '$') {
      index = group.end - 1;
      continue;
    }
    const choices = group.items.length > 1 ? expandEach(group.items) : expandRange(group.items[0]);
    if (!choices) continue;
    for (const choice of choices) {
      for (const rest of expandText(text.slice(group.end))) yield text.slice(0, index) + choice + rest;
    }
    return;
  }
  yield text;
}

/** Expands braces lazily, dropping empty results as Bash does. */
export function* expandBraces(pattern) {
  for (const result of expandText(pattern)) {
    if (result) yield result;
  }
}
