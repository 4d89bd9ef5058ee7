const DECODABLE = /^([\p{L}\d_\-.~:@!$&'()*+,;=]|%[\da-fA-F]{2})*$/u;

const split = (text) => text.split('/').map((part) => (DECODABLE.test(part) ? decodeURIComponent(part) : part));
const encode = (segment) => segment.replace(/[^\w\-.~:@!$&'()*+,;=]/gu, encodeURIComponent);
const same = (a, b) => a.length === b.length && a.every((item, index) => item === b[index]);
const isOneEmpty = (list) => same(list, ['']);
const isBlank = (list) => list.length === 0 || isOneEmpty(list);

const isDirectory = ({ segments }) => !segments.at(-1);
const format = ({ absolute, segments }) => (absolute ? '/' : '') + segments.map(encode).join('/');

function load(list) {
  const absolute = list[0] === '';
  return { absolute, segments: absolute && list.length > 1 ? list.slice(1) : list };
}

function add({ absolute, segments }, items) {
  const added = isOneEmpty(segments) && items[0] !== '' ? ['', ...items] : items;
  const old = absolute && segments[0] !== '' ? ['', ...segments] : segments;
  if (isBlank(old)) return load(isBlank(added) ? [] : added);
  if (isBlank(added)) return load(old);
  if (old.at(-1) === '') return load([...old.slice(0, -1), ...added]);
  return load([...old, ...(added[0] === '' ? added.slice(1) : added)]);
}

function remove({ absolute, segments }, items) {
  const [old, cut] = [absolute ? ['', ...segments] : segments, items].map((list) =>
    isOneEmpty(list) ? ['', ''] : list,
  );
  if (same(old, cut)) return load([]);
  const rooted = cut[0] === '';
  const ending = rooted ? cut.slice(1) : cut;
  if (cut.length > old.length || !same(old.slice(-ending.length), ending)) return load(old);
  const rest = old.slice(0, -ending.length);
  return load(!rooted && rest.length > 0 ? [...rest, ''] : rest);
}

function normalize(path) {
  if (format(path) === '') return path;
  const { absolute } = path;
  const segments = [];
  for (const segment of path.segments) {
    if (segment === '' || segment === '.') continue;
    if (segment !== '..') segments.push(segment);
    else if (segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (!absolute) segments.push(segment);
  }
  if (segments.length === 0 && absolute) return { absolute, segments: [''] };
  if (segments.length === 0) segments.push('.');
  if (isDirectory(path)) segments.push('');
  return { absolute, segments };
}

const STEPS = {
  add: (path, text) => add(path, split(text)),
  append: (path, text) => add(path, [text]),
  remove: (path, text) => remove(path, split(text)),
  normalize,
};

function show(path) {
  const kind = `${path.absolute ? 'absolute' : 'relative'} ${isDirectory(path) ? 'dir' : 'file'}`;
  console.log(`<${format(path)}> ${kind} [${path.segments.map((segment) => JSON.stringify(segment)).join(', ')}]`);
}

const [first, ...steps] = process.argv.slice(2);
let path = load(first === '' ? [] : split(first));
show(path);
for (const step of steps) {
  const [command, ...text] = step.split(':');
  path = STEPS[command](path, text.join(':'));
  show(path);
}
