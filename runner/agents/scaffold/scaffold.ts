import type { Files } from '../../../specs/files/folder.ts';
import type { Recipe } from '../../../images/recipes/recipe.ts';

/** Where a scaffold's own files are in its container, read-only. */
export const SCAFFOLD_FOLDER = '/agent';

/** A program that works on tasks from a container of its own. */
export interface Scaffold {
  name: string;
  version: string;
  recipe: Recipe;
  files: Files;
  /** Run once for each round. */
  argv: string[];
  env: Record<string, string>;
  memoryMb: number;
}
