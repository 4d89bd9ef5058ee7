import type { Recipe } from '../../images/recipes/recipe.ts';
import type { SourceName, DriverTask } from '../../specs/suite/task.ts';
import { c, cpp } from './c/c.ts';
import { shipped } from './executable.ts';
import { libraryRecipe } from './library.ts';
import { python } from './python/python.ts';
import type { Source } from './source.ts';

export const SOURCES: Record<SourceName, Source> = { python, c, cpp };

export function sourceOf(task: DriverTask): Source {
  const source = SOURCES[task.driver.language];
  return task.executable ? shipped(source, task.executable) : source;
}

export function oracleRecipe(task: DriverTask): Recipe {
  const { base } = sourceOf(task);
  return task.executable ? base : libraryRecipe(base, task.library);
}
