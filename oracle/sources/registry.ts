import type { Recipe } from '../../images/recipes/recipe.ts';
import type { SourceName, Task } from '../../specs/suite/task.ts';
import { c } from './c.ts';
import { libraryRecipe } from './library.ts';
import { python } from './python.ts';
import type { Source } from './source.ts';

export const SOURCES: Record<SourceName, Source> = { python, c, cpp: c };

export function sourceOf(task: Task): Source {
  return SOURCES[task.driver.language];
}

export function oracleRecipe(task: Task): Recipe {
  return libraryRecipe(sourceOf(task).base, task.library);
}
