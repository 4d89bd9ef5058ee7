import { listPatterns } from './expansion.mjs';
import { NamePattern } from './name-pattern.mjs';
import { PathPattern } from './path-pattern.mjs';

const FOLDER_PATH = /\/$|(?:^|\/)\.\.?$/;

function compile(text, settings) {
  return settings.isPath ? new PathPattern(text, settings) : NamePattern.parse(text, settings);
}

/** The compiled inclusions and exclusions of one call. */
export class Matcher {
  constructor(patterns, settings, options, inclusionSettings = settings) {
    const { inclusions, exclusions, includesAll } = listPatterns(patterns, settings, options);
    this.settings = settings;
    this.inclusions = includesAll
      ? [compile('**', { ...inclusionSettings, globstar: true })]
      : inclusions.map((text) => compile(text, inclusionSettings));
    this.exclusions = exclusions.map((text) => compile(text, { ...settings, matchHidden: true }));
  }

  excludes(name) {
    return (
      (this.settings.noFolders && FOLDER_PATH.test(name)) || this.exclusions.some((pattern) => pattern.matches(name))
    );
  }

  matches(name, tree) {
    const slashed = this.settings.windows ? name.replaceAll('\\', '/') : name;
    return name !== '' && this.inclusions.some((pattern) => pattern.matches(slashed, tree)) && !this.excludes(slashed);
  }

  matchesInTree(name, tree) {
    const entry = tree.find(name);
    return Boolean(entry) && this.matches(entry.children ? `${name}/` : name, tree);
  }
}
