import type { Recipe } from '../../images/recipes/recipe.ts';
import type { DriverTask, SourceName } from '../../specs/suite/task.ts';
import { altered } from './altered.ts';
import { c, cpp } from './c/c.ts';
import { shipped } from './executable.ts';
import { libraryRecipe } from './library.ts';
import { python } from './python/python.ts';
import type { Source } from './source.ts';

export const SOURCES: Record<SourceName, Source> = { python, c, cpp };

export function sourceOf(task: DriverTask): Source {
  const source = SOURCES[task.driver.language];
  if (task.executable) return shipped(source, task.executable);
  return task.alterations ? altered(source, task.alterations) : source;
}

export function oracleRecipe(task: DriverTask): Recipe {
  const { base, mutator } = sourceOf(task);
  if (task.executable) return base;
  return task.alterations ? mutator.recipe(task.library) : libraryRecipe(base, task.library);
}
