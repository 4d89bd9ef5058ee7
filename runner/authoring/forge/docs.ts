import type { Documentation, Surveyed } from '../../../oracle/survey/survey.ts';
import { filesWhere } from '../../../oracle/survey/forger.ts';
import type { Files } from '../../../specs/files/folder.ts';

const README = /^readme(\.(md|markdown|rst|txt))?$/i;
const PAGE = /^docs?\/.*\.(md|rst)$/;

/** Adds the README and the pages of a source tree to what its survey found. They are kept in `src/`. */
export function withTreeDocs(surveyed: Surveyed, tree: Files): Surveyed {
  const filled = (pattern: RegExp): Files =>
    filesWhere(tree, (path) => pattern.test(path) && tree.get(path)?.toString().trim() !== '');
  const adding = ({ named, files }: Documentation, more: Files): Documentation => {
    const globs = [...more.keys()].map((path) => path.replace(/[*?[]/g, '[$&]'));
    const src = [...globs, ...(named.src ?? [])];
    return { named: { ...named, ...(src.length > 0 && { src }) }, files: new Map([...(files ?? []), ...more]) };
  };
  const { short, whole } = surveyed.docs;
  const docs = {
    short: adding(short, filled(README)),
    whole: adding(whole, new Map([...filled(README), ...filled(PAGE)])),
  };
  return { ...surveyed, docs };
}
