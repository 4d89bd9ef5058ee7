import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { packagePath } from '../specs/package.ts';

const FILES = ['specs', 'images', 'oracle', 'runner'].flatMap((folder) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => `${folder}/${path}`),
);

/** Imports of types count too, since a reader must follow them just the same. */
function importsOf(file: string): string[] {
  const found = readFileSync(packagePath(file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g);
  return [...found].map(([, path]) => posix.join(posix.dirname(file), path));
}

test('no files import one another in a circle', () => {
  const [circles, finished] = [[] as string[], new Set<string>()];
  const visit = (file: string, trail: string[]): void => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' -> '));
    else if (!finished.has(file)) {
      for (const next of importsOf(file)) visit(next, [...trail, file]);
      finished.add(file);
    }
  };
  for (const file of FILES) visit(file, []);
  expect(finished.size).toBeGreaterThan(100);
  expect(circles).toEqual([]);
});
