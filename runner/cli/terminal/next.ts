import { shellWord } from '../../../images/recipes/recipe.ts';
import { plainText } from '../../../specs/visible.ts';

/** A `portjudge` command that can be pasted into a shell. */
export function commandLine(words: string[]): string {
  return plainText(['portjudge', ...words.map(shellWord)].join(' '));
}
