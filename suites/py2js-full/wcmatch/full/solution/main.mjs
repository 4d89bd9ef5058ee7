import { readFileSync } from 'node:fs';
import { PatternLimitError } from './expansion.mjs';
import { Matcher } from './matcher.mjs';
import { searchTree, toRelativePath } from './search.mjs';
import { parseFlags, resolveSettings } from './settings.mjs';
import { escapeText, isMagic } from './syntax.mjs';
import { buildTree } from './tree.mjs';
import { walkTree } from './walker.mjs';

function toPurePath(name) {
  const segments = name.split('/').filter((segment) => segment !== '' && segment !== '.');
  return (name.startsWith('/') ? '/' : '') + segments.join('/') || '.';
}

function answer(names, tree, [functionName, patterns, flagNames = '', givenOptions]) {
  const flags = parseFlags(flagNames);
  const options = givenOptions ?? {};
  const settings = resolveSettings(flags, {
    isPath: !functionName.startsWith('fnmatch.'),
    allowWindows: functionName.endsWith('filter'),
  });
  switch (functionName) {
    case 'fnmatch.filter':
    case 'glob.globfilter': {
      const matcher = new Matcher(patterns, settings, options);
      return names.filter((name) =>
        flags.has('REALPATH') ? matcher.matchesInTree(name, tree) : matcher.matches(name),
      );
    }
    case 'fnmatch.escape':
    case 'glob.escape':
      return escapeText(patterns);
    case 'fnmatch.is_magic':
    case 'glob.is_magic':
      return isMagic(patterns, settings);
    case 'glob.glob':
      return searchTree(new Matcher(patterns, settings, options), tree);
    case 'path.match': {
      const matcher = new Matcher(patterns, { ...settings, anyDepth: true }, options);
      return names.filter((name) => matcher.matches(toPurePath(name)));
    }
    case 'path.glob':
    case 'path.rglob': {
      const inclusionSettings = { ...settings, anyDepth: functionName === 'path.rglob' };
      return searchTree(new Matcher(patterns, settings, options, inclusionSettings), tree, toRelativePath);
    }
    case 'WcMatch':
      return walkTree(tree, patterns, flags, options);
    default:
      throw new Error(`Unknown function: ${functionName}`);
  }
}

const request = JSON.parse(readFileSync(0, 'utf8'));
const root = buildTree(request.tree ?? []);
for (const call of request.calls) {
  try {
    console.log(JSON.stringify(answer(request.names, root, call)));
  } catch (error) {
    if (!(error instanceof PatternLimitError)) throw error;
    console.log('error');
  }
}
