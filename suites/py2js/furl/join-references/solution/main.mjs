import { parseAuthority, splitUrl, writeNetloc } from './authority.mjs';
import { reportingErrors } from './text.mjs';

function listSegments(currentPath, referencePath) {
  if (referencePath.startsWith('/')) return referencePath.split('/');
  const folders = currentPath === '' ? [''] : currentPath.split('/').slice(0, -1);
  const segments = [...folders, ...referencePath.split('/')];
  return segments.filter((segment, index) => segment !== '' || index === 0 || index === segments.length - 1);
}

function mergePaths(currentPath, referencePath) {
  const segments = listSegments(currentPath, referencePath);
  const kept = [];
  for (const segment of segments) {
    if (segment === '..') kept.pop();
    else if (segment !== '.') kept.push(segment);
  }
  if (['.', '..'].includes(segments.at(-1))) kept.push('');
  const path = kept.join('/');
  return path.startsWith('/') ? path : `/${path}`;
}

function resolve(currentText, referenceText) {
  if (referenceText === '') return currentText;
  const current = splitUrl(currentText);
  const reference = splitUrl(referenceText);
  if (reference.authority !== null) return normalize({ ...reference, scheme: reference.scheme ?? current.scheme });
  if (reference.scheme !== null) return referenceText;
  const { path, query, fragment } = reference;
  if (path === '') return normalize({ ...current, query: query || current.query, fragment });
  return normalize({ ...current, path: mergePaths(current.path, path), query, fragment });
}

function normalize({ scheme, authority, path, query, fragment }) {
  const netloc = writeNetloc({ scheme, ...parseAuthority(authority) });
  return `${scheme}://${netloc}${path}${query && `?${query}`}${fragment && `#${fragment}`}`.replaceAll(' ', '%20');
}

const [base, ...references] = process.argv.slice(2);
reportingErrors(() => {
  let current = normalize(splitUrl(base));
  for (const reference of references) {
    current = resolve(current, reference);
    console.log(current);
  }
});
