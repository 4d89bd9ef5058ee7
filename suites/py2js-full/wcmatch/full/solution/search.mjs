import { posix } from 'node:path';
import { isGlobstar } from './path-pattern.mjs';

function* descend(globstar, folder, prefix) {
  for (const [name, entry] of folder.children) {
    if (!globstar.matches(name)) continue;
    const isEntered = Boolean(entry.children) && (globstar.followsLinks || !entry.isLink);
    yield { path: prefix + name, entry, isEntered };
    if (isEntered) yield* descend(globstar, entry, `${prefix}${name}/`);
  }
}

function* findEntries([segment, ...rest], folder, prefix, settings) {
  if (!segment) return;
  if (!isGlobstar(segment)) {
    const dotFolders = segment.isLiteral || settings.scanDotFolders ? ['.', '..'] : [];
    for (const name of [...dotFolders, ...folder.children.keys()]) {
      const entry = folder.child(name);
      if (!entry || !segment.matches(name)) continue;
      if (rest.length === 0) yield { path: prefix + name, entry };
      else if (entry.children) yield* findEntries(rest, entry, `${prefix}${name}/`, settings);
    }
  } else if (rest.length === 0) {
    if (prefix) yield { path: prefix, entry: folder };
    yield* descend(segment, folder, prefix);
  } else {
    yield* findEntries(rest, folder, prefix, settings);
    for (const { path, entry, isEntered } of descend(segment, folder, prefix)) {
      if (isEntered) yield* findEntries(rest, entry, `${path}/`, settings);
    }
  }
}

function* findPaths(pattern, matcher, tree) {
  for (const { path, entry } of findEntries(pattern.segments, tree, '', matcher.settings)) {
    if (pattern.needsFolder && !entry.children) continue;
    const marked = entry.children && !path.endsWith('/') ? `${path}/` : path;
    if (!matcher.excludes(marked)) yield pattern.needsFolder || matcher.settings.markFolders ? marked : path;
  }
}

export function toRelativePath(path) {
  return posix.normalize(path).replace(/\/$/, '');
}

/** Returns the sorted paths that the matcher finds, each written by `spell`. */
export function searchTree(matcher, tree, spell = (path) => path) {
  const paths = matcher.inclusions.flatMap((pattern) => [
    ...new Set(Array.from(findPaths(pattern, matcher, tree), spell)),
  ]);
  return (matcher.settings.keepRepeats ? paths : [...new Set(paths)]).sort();
}
