import type { Files } from '../../specs/files/folder.ts';

/** Where an image starts. `debian` and `node` are pulled where a registry answers, and made locally otherwise. */
export type Root = OfficialRoot | { root: 'empty' } | { root: 'pulled'; reference: string };
export type OfficialRoot = { root: 'debian' } | { root: 'node'; version: string };

export interface Copy {
  from: Recipe | Root;
  path: string;
  /** A second path, which is copied too if the image has it. */
  beside?: string;
  into: string;
}

/** How to make an image. It is tagged by a hash of all this, so a change anywhere makes a new one. */
export interface Recipe {
  /** The name in the image's tag: lower-case words with dashes. */
  name: string;
  from: Recipe | Root;
  /** Files or folders of other images, laid into this one before the script runs. */
  copy?: Copy[];
  /** These files lie in the script's working folder, and do not stay in the image. */
  files?: Files;
  /** `sh -e` runs this as root, with the network and the host's settings for reaching package indexes. */
  script?: string;
  /** A command that prints the version of the image's interpreter or compiler. */
  toolchain?: string[];
}

export const DEBIAN: OfficialRoot = { root: 'debian' };
export const EMPTY: Root = { root: 'empty' };

export const NODE_PATH = '/usr/local/bin/node';

/** Quotes text as one word of a shell command. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** The lines of a recipe's script that install Debian packages. */
export function aptInstall(packages: readonly string[]): string {
  return [
    'apt-get update -qq',
    `apt-get install -y -q --no-install-recommends ${packages.map(shellWord).join(' ')}`,
    'rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /var/cache/apt/*.bin',
  ].join('\n');
}

/** Turns any text into a valid part of an image's name. */
export function imageName(text: string): string {
  return (
    text
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 60)
      .replace(/-$/, '') ?? 'library'
  );
}
