import type { Sandboxes } from '../../../../images/sandboxes.ts';
import { LastingError } from '../../../../specs/errors.ts';
import type { LibraryReport } from '../report.ts';
import { surveyApt } from './apt.ts';
import { surveyCTree } from './c-tree.ts';
import { gitAddress, type Origin } from './origin.ts';
import { surveyPip, surveyPythonTree } from './python.ts';
import type { Surveyed } from './surveyed.ts';
import { fetchTree, languageOf } from './tree.ts';

export interface Fetched {
  start: LibraryReport;
  /** Unknown if its files could not be had. `survey` then throws the reason. */
  language?: 'python' | 'c';
  survey: (sandboxes: Sandboxes) => Promise<Surveyed>;
}

/** A suite gets published, so it names neither a path of this machine nor a password in a URL. */
function publicName({ kind, value, name }: Origin): string {
  if (kind !== 'source') return `${kind} ${value}`;
  return `source ${gitAddress(value) && !value.includes('file://') ? value.replace(/\/\/[^/]*@/, '//') : name}`;
}

/** Does as much as needs no container, which is enough to know the library's language. */
export async function fetchLibrary(origin: Origin, signal?: AbortSignal): Promise<Fetched> {
  const start = { name: origin.name, origin: publicName(origin), problems: [], functions: [] };
  if (origin.kind === 'pip') return { start, language: 'python', survey: (sandboxes) => surveyPip(sandboxes, origin) };
  if (origin.kind === 'apt') return { start, language: 'c', survey: (sandboxes) => surveyApt(sandboxes, origin) };
  try {
    const { files, commit } = await fetchTree(origin.value, signal);
    const language = languageOf(files);
    const survey = (sandboxes: Sandboxes): Promise<Surveyed> =>
      language === 'c' ? surveyCTree(sandboxes, files) : surveyPythonTree(sandboxes, origin, files);
    return { start: { ...start, commit }, language, survey };
  } catch (error) {
    if (error instanceof LastingError) return { start, survey: () => Promise.reject(error) };
    throw error;
  }
}
