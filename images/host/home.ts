import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The folder of caches and of the private engine. */
export function defaultHome(): string {
  const { PORTJUDGE_HOME, XDG_CACHE_HOME } = process.env;
  return resolve(PORTJUDGE_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'portjudge'));
}
