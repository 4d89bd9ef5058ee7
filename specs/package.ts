import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const codeRoot = dirname(dirname(fileURLToPath(import.meta.url)));
const packageRoot = basename(codeRoot) === 'dist' ? dirname(codeRoot) : codeRoot;

/** A file or folder that ships with portjudge, by its path in the repository. */
export function packagePath(...parts: string[]): string {
  return join(packageRoot, ...parts);
}

let version: string | undefined;

export function packageVersion(): string {
  return (version ??= (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version);
}
