import { Matcher } from './matcher.mjs';
import { resolveSettings } from './settings.mjs';

const IMPLIED_FLAGS = ['SPLIT', 'NEGATE', 'NEGATEALL', 'DOTMATCH'];

function createTest(pattern, flags, pathFlag, limit) {
  const isPath = flags.has('PATHNAME') || flags.has(pathFlag);
  const settings = resolveSettings(new Set([...flags, ...IMPLIED_FLAGS]), { isPath });
  const matcher = new Matcher(pattern, { ...settings, dropsRoot: true }, { limit });
  return (name, path) => matcher.matches(isPath ? path : name);
}

/** Runs a `WcMatch` search, returning the sorted files found and the number skipped. */
export function walkTree(tree, filePattern, flags, { exclude_pattern: folderPattern, limit }) {
  const isWanted = filePattern ? createTest(filePattern, flags, 'FILEPATHNAME', limit) : () => true;
  const isExcluded = folderPattern ? createTest(folderPattern, flags, 'DIRPATHNAME', limit) : () => false;
  const found = [];
  let skipped = 0;
  const visit = (folder, prefix) => {
    for (const [name, entry] of folder.children) {
      const path = prefix + name;
      const isVisible = flags.has('HIDDEN') || !name.startsWith('.');
      if (entry.children) {
        const mayEnter = flags.has('RECURSIVE') && isVisible && (flags.has('SYMLINKS') || !entry.isLink);
        if (mayEnter && !isExcluded(name, `${path}/`)) visit(entry, `${path}/`);
      } else if (isVisible && isWanted(name, path)) {
        found.push(path);
      } else {
        skipped++;
      }
    }
  };
  visit(tree, '');
  return [found.sort(), skipped];
}
