import type { Files } from '../../../specs/files/folder.ts';
import type { Recipe } from '../../../images/recipes/recipe.ts';

/** Where a scaffold's own files are in its container, read-only. */
export const SCAFFOLD_FOLDER = '/agent';

/** A program that works on tasks from a container of its own, or from the workspace. Its digest is part of a run's identity. */
export interface Scaffold {
  name: string;
  version: string;
  /** The image of its container, or the image that holds the program to copy into the workspace. */
  recipe: Recipe;
  files: Files;
  /** Run once for each round. */
  argv: string[];
  env: Record<string, string>;
  memoryMb: number;
  isInWorkspace?: true;
  hasNpmPackages?: true;
  /** The model APIs that it speaks, if it says so. */
  protocols?: string[];
}
